// For the open action's choices that no zone on the table offers: a seat, a number, one of a list, or goods of a supply.
import { useTranslate } from '@turnsmith/react';
import type { Face } from '@turnsmith/rules';
import { useState, type ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { seatColour } from '../faces/faces.js';
import { PickGroup } from '../input/pick-group.js';
import { useInput, useOfferedZones, type ZoneInput } from '../input/use-input.js';
import { labelOf, type AnyConstructor, type ZonePlan } from '../plan.js';
import { PickButton } from '../zones/piece.js';
import { Stacks } from '../zones/piles.js';

interface PickerProps {
  readonly type: string;
  readonly choice: AnyConstructor['choices'][number];
}

/** More numbers than this are typed, or stepped through. */
const MOST_NUMBERS = 8;

function NumberPicker({
  type,
  choice: { name },
  input,
}: PickerProps & { readonly input: ZoneInput }): ReactNode {
  const t = useTranslate();
  const controls = hooks.useControls();
  const [chosen] = input.chosen as readonly (number | undefined)[];
  /** What is being typed, which need not be a choice yet: 1 on the way to 15, where the least is 10. */
  const [typed, setTyped] = useState<string | null>(null);
  const label = t(labelOf(name));
  const choose = (number: number): void => {
    // A pick that is made again is taken back, so a number that is no choice leaves none behind.
    if (chosen !== undefined) controls.modify(type, { [name]: chosen });
    controls.modify(type, { [name]: number });
  };
  const step = (way: 1 | -1): void => {
    const offered = (input.targets as readonly number[]).toSorted((one, other) => one - other);
    const onward = way > 0 ? offered : offered.toReversed();
    // A very wide range lists no targets, and the rules then say whether the next number is one of it.
    const unlisted = offered.length === 0 ? (chosen ?? 0) + way : undefined;
    const next = chosen === undefined ? offered[0] : onward.find((number) => (number - chosen) * way > 0);
    if ((next ?? unlisted) !== undefined) input.pick(next ?? unlisted);
  };
  return (
    <div className="tk-stepper">
      <button
        type="button"
        className="tk-button"
        aria-label={t('{label}: less', { label })}
        onClick={() => step(-1)}
      >
        −
      </button>
      <input
        type="number"
        className="tk-number"
        aria-label={label}
        value={typed ?? chosen ?? ''}
        onChange={({ target }) => {
          setTyped(target.value);
          choose(target.valueAsNumber);
        }}
        onBlur={() => setTyped(null)}
      />
      <button
        type="button"
        className="tk-button"
        aria-label={t('{label}: more', { label })}
        onClick={() => step(1)}
      >
        +
      </button>
    </div>
  );
}

/** In the order in which they first came, since a picked option is no target any more and must still keep its place. */
function useOptions({ targets, chosen }: ZoneInput): (Face | boolean)[] {
  const [seen, setSeen] = useState<readonly unknown[]>([]);
  const present = [...targets, ...chosen];
  if (present.some((option) => !seen.includes(option))) setSeen([...new Set([...seen, ...present])]);
  const options = seen.filter((option) => present.includes(option)) as (Face | boolean)[];
  const areNumbers = options.every((option) => typeof option === 'number');
  return areNumbers ? options.sort((one, other) => Number(one) - Number(other)) : options;
}

function Picker({ type, choice }: PickerProps): ReactNode {
  const t = useTranslate();
  const { name, kind } = choice;
  const zone = usePlan().zones[choice.zone ?? ''];
  const [view, names] = [hooks.useView(), useNames()];
  const input = useInput({ choice: name }, false);
  const options = useOptions(input);
  const [isUnlisted] = useState(input.targets.length === 0);
  const label = t(labelOf(name));
  if (zone?.declared.kind === 'supply')
    return <Stacks zone={zone} pieces={[]} label={label} spot={zone.name} input={input} />;

  if (kind === 'number' && (options.length > MOST_NUMBERS || isUnlisted))
    return <NumberPicker type={type} choice={choice} input={input} />;

  const textOf = (option: Face | boolean): string => {
    if (kind === 'seat') return names[option as number]!;
    if (typeof option === 'boolean') return option ? t('Yes') : t('No');
    if (zone?.declared.shape) return zone.nameOfPlace(option as number, view);
    return zone?.nameOf(option) ?? t(String(option));
  };
  return (
    <PickGroup label={label} className="tk-chips">
      {options.map((option) => (
        <PickButton
          key={String(option)}
          className="tk-button"
          label={textOf(option)}
          isTarget={input.targets.includes(option)}
          isChosen={input.chosen.includes(option)}
          onClick={() => input.pick(option)}
        >
          {kind === 'seat' && (
            <span className="tk-chip-seat" style={{ background: seatColour(Number(option)) }} />
          )}
          {textOf(option)}
        </PickButton>
      ))}
    </PickGroup>
  );
}

export function Pickers(): ReactNode {
  const t = useTranslate();
  const { constructors, zones } = usePlan();
  const type = hooks.useActionState(({ actionType }) => actionType);
  const offered = useOfferedZones();
  // A value is drawn as text, so only a component of the game's own can offer its choices.
  const offers = (zone?: ZonePlan): boolean =>
    zone !== undefined && (offered.includes(zone.name) || (zone.isShown && zone.declared.kind !== 'value'));
  const choices = constructors[type ?? '']?.choices.filter(({ zone }) => !offers(zones[zone ?? ''])) ?? [];
  return choices.map((choice) => (
    <div key={`${type} ${choice.name}`} className="tk-zone tk-picker">
      <span className="tk-zone-label">{t(labelOf(choice.name))}</span>
      <Picker type={type!} choice={choice} />
    </div>
  ));
}
