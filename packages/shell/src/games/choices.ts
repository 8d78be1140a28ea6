import type { GameRecord } from '@turnsmith/core';
import type { GameEntry, NewGame } from './game-entry.js';
import type { GameOption, OptionValue, SetupChoices } from './setup-description.js';

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function isFor(option: GameOption, players: number): boolean {
  return option.players?.includes(players) ?? true;
}

export function isRequired(option: GameOption, players: number): boolean {
  return 'requiredFor' in option && option.requiredFor?.includes(players) === true;
}

export function fits(option: GameOption, value: unknown): value is OptionValue {
  if (typeof value !== typeof option.default) return false;
  return !('choices' in option) || Object.hasOwn(option.choices, value as string);
}

/** Every option's value: the one in `given` if it is of its kind and for that many players, or else its default. */
export function optionsFrom(entry: GameEntry, players: number, given: unknown): Record<string, OptionValue> {
  const values = Object.entries(entry.options ?? {}).map(([name, option]) => {
    const value = isRequired(option, players) || (Object(given) as Record<string, unknown>)[name];
    return [name, isFor(option, players) && fits(option, value) ? value : option.default] as const;
  });
  return Object.fromEntries(values);
}

/** Throws an `InputError` if the entry or the game refuses the choices. */
export function setupFrom({ game, setupOf }: GameEntry, choices: SetupChoices): unknown {
  const { players, seed, options } = choices;
  const setup = setupOf ? setupOf(choices) : { players, seed, ...options };
  return game.parseSetup?.(setup) ?? setup;
}

/** The same seats and options, with a new deal. */
export function rematchOf(entry: GameEntry, record: GameRecord, extra: unknown, seed: number): NewGame {
  const { setup: last, seats = [] } = record;
  const players = seats.length;
  const options = optionsFrom(entry, players, last);
  return { setup: setupFrom(entry, { players, seed, options, extra, last }), seats };
}
