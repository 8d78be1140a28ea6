// For the open action's choices that no zone on the table offers: a seat, a number, one of a list, or goods of a supply.
import type { Face } from '@turnsmith/rules';
import type { ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { PickGroup } from '../input/pick-group.js';
import { useInput } from '../input/use-input.js';
import { labelOf, type AnyConstructor, type ZonePlan } from '../plan.js';
import { PickButton } from '../zones/piece.js';
import { Stacks } from '../zones/piles.js';

type Choice = AnyConstructor['choices'][number];

/** More numbers than this are typed. */
const MOST_NUMBERS = 12;

function Picker({
  type,
  choice: { name, kind, zone: zoneName },
}: {
  readonly type: string;
  readonly choice: Choice;
}): ReactNode {
  const zone = usePlan().zones[zoneName ?? ''];
  const names = useNames();
  const controls = hooks.useControls();
  const input = useInput({ choice: name }, false);
  const label = labelOf(name);
  if (zone?.declared.kind === 'supply')
    return <Stacks zone={zone} pieces={[]} label={label} spot={zone.name} input={input} />;

  const options = [...new Set([...input.targets, ...input.chosen])] as (Face | boolean)[];
  if (options.every((option) => typeof option === 'number'))
    options.sort((one, other) => Number(one) - Number(other));
  if (kind === 'number' && (options.length > MOST_NUMBERS || input.targets.length === 0)) {
    const onChange = (typed: number): void => {
      const [chosen] = input.chosen;
      if (chosen !== undefined) controls.modify(type, { [name]: chosen });
      controls.modify(type, { [name]: typed });
    };
    return (
      <input
        type="number"
        className="tk-number"
        aria-label={label}
        defaultValue={input.chosen[0] as number}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    );
  }
  const textOf = (option: Face | boolean): string => {
    if (kind === 'seat') return names[option as number]!;
    if (typeof option === 'boolean') return option ? 'Yes' : 'No';
    return zone?.declared.shape?.nameOf(option as number) ?? zone?.nameOf(option) ?? String(option);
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
          {textOf(option)}
        </PickButton>
      ))}
    </PickGroup>
  );
}

export function Pickers(): ReactNode {
  const { constructors, zones } = usePlan();
  const type = hooks.useActionState(({ actionType }) => actionType);
  // A value is drawn as text, so only a component of the game's own can offer its choices.
  const offers = (zone?: ZonePlan): boolean =>
    Boolean(zone?.isShown && (zone.declared.kind !== 'value' || zone.Zone));
  const choices = constructors[type ?? '']?.choices.filter(({ zone }) => !offers(zones[zone ?? ''])) ?? [];
  return choices.map((choice) => (
    <div key={`${type} ${choice.name}`} className="tk-zone tk-picker">
      <span className="tk-zone-label">{labelOf(choice.name)}</span>
      <Picker type={type!} choice={choice} />
    </div>
  ));
}
