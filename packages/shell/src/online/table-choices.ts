// What the host chose, as everyone with the invite is told of it. The setup itself stays on the server.
import type { Choices, TableInfo } from '@turnsmith/client';
import { english, type Translate } from '@turnsmith/core';
import { fits, isFor } from '../games/choices.js';
import type { GameEntry } from '../games/game-entry.js';
import type { GameOption, OptionValue } from '../games/setup-description.js';
import { optionsOf, type SetupForm } from '../setup/setup-form.js';

const MOST_CHOICES = 16;
const LONGEST_WORD = 40;
/** Stands for the value of the entry's `SetupPanel`, which may be secret. */
const HAS_EXTRA = '+extra';

/** As many as the server takes, with those first that are not as usual. */
export function choicesOf(entry: GameEntry, form: SetupForm): Choices {
  const optionOf = (name: string): GameOption => entry.options![name]!;
  const isUsual = ([name, value]: [string, OptionValue]): number => Number(value === optionOf(name).default);
  const chosen = Object.entries(optionsOf(entry, form))
    .filter(([name]) => isFor(optionOf(name), form.players))
    .filter((pair) => pair.every((word) => String(word).length <= LONGEST_WORD))
    .toSorted((one, other) => isUsual(one) - isUsual(other));
  const extra = form.extra && entry.extraLabel ? [[HAS_EXTRA, true] as const] : [];
  return Object.fromEntries([...extra, ...chosen].slice(0, MOST_CHOICES));
}

function describeOption(option: GameOption, value: OptionValue, t: Translate): string | null {
  const label = t(option.label);
  if ('choices' in option) return `${label}: ${t(option.choices[String(value)]!)}`;
  if (typeof value !== 'boolean') return `${label}: ${value}`;
  if (value) return label;
  return option.default ? t('{label}: off', { label }) : null;
}

/** A stranger may have sent the choices, so only the entry's own words are shown. */
export function describeChoices(
  entry: GameEntry,
  { choices = {}, seats }: Pick<TableInfo, 'choices' | 'seats'>,
  t: Translate = english,
): string[] {
  const options = Object.entries(entry.options ?? {}).flatMap(([name, option]) => {
    const value = choices[name];
    return (fits(option, value) && isFor(option, seats.length) && describeOption(option, value, t)) || [];
  });
  return choices[HAS_EXTRA] === true && entry.extraLabel ? [...options, t(entry.extraLabel)] : options;
}
