import { createRandom, InputError, phrase } from '@turnsmith/core';
import { isFor, optionsFrom, setupFrom } from '../games/choices.js';
import type { GameEntry, NewGame } from '../games/game-entry.js';
import { cutName, HUMAN, seatCounts, seatsOf, tidyName, usualOccupants } from '../games/seats.js';
import type { OptionValue } from '../games/setup-description.js';

export interface SeatChoice {
  /** Empty for the default name. */
  readonly name: string;
  readonly occupant: string;
}

export interface SetupForm {
  readonly players: number;
  /** As many as the game can have, so that a smaller count forgets nothing. */
  readonly seats: readonly SeatChoice[];
  /** Those that were changed. A number is kept as it was typed. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly randomOrder: boolean;
  readonly extra?: unknown;
}

/** The form as it was left. Whatever in it is damaged, or no longer offered, gets its first value. */
export function readForm(entry: GameEntry, stored: unknown): SetupForm {
  const { players, seats, options, randomOrder, extra } = Object(stored) as Record<string, unknown>;
  const { min, max, usual = min } = entry.players;
  const occupants = [HUMAN, ...Object.keys(entry.bots ?? {})];
  return {
    players: seatCounts(entry).find((count) => count === players) ?? usual,
    seats: usualOccupants(entry, max).map((first, seat) => {
      const { name, occupant } = Object((Object(seats) as unknown[])[seat]) as Record<string, unknown>;
      return {
        name: typeof name === 'string' ? cutName(name) : '',
        occupant: occupants.find((each) => each === occupant) ?? first,
      };
    }),
    options: { ...(Object(options) as object) },
    randomOrder: randomOrder === true,
    extra,
  };
}

export function occupantsOf({ players, seats }: SetupForm): string[] {
  return players === 1 ? [HUMAN] : seats.slice(0, players).map(({ occupant }) => occupant);
}

function typedOptions(entry: GameEntry, { options, players }: SetupForm): Record<string, unknown> {
  const values = { ...options };
  for (const [name, option] of Object.entries(entry.options ?? {})) {
    const typed = values[name];
    if (typeof option.default !== 'number' || typeof typed !== 'string' || !isFor(option, players)) continue;
    if (!/^-?\d{1,15}$/.test(typed.trim()))
      throw new InputError(
        'bad-setup',
        phrase('{label} must be a whole number.', { label: phrase(option.label) }),
      );
    values[name] = Number(typed);
  }
  return values;
}

/** Every option's value. Throws an `InputError` if a number is mistyped. */
export function optionsOf(entry: GameEntry, form: SetupForm): Record<string, OptionValue> {
  return optionsFrom(entry, form.players, typedOptions(entry, form));
}

/** Throws an `InputError` that says what is wrong with the form. */
export function gameOf(entry: GameEntry, form: SetupForm, seed: number): NewGame {
  const { players, randomOrder, extra } = form;
  const seats = seatsOf(entry, occupantsOf(form)).map((seat, index) => ({
    ...seat,
    name: tidyName(form.seats[index]!.name) || seat.name,
  }));
  const names = seats.map(({ name }) => name.normalize().toLowerCase());
  const twin = seats.find((_, seat) => names.indexOf(names[seat]!) !== seat);
  if (twin)
    throw new InputError(
      'bad-setup',
      phrase('Two seats are named “{name}”. Give each a name of its own.', { name: twin.name }),
    );

  const options = optionsOf(entry, form);
  return {
    setup: setupFrom(entry, { players, seed, options, extra }),
    seats: randomOrder ? createRandom(seed + 1).shuffle(seats) : seats,
  };
}
