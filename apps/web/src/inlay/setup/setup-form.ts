import { createRandom, printable } from '@turnsmith/core';
import type { Inlay, Puzzle, SoloLevel } from '@turnsmith/inlay';
import type { NewGame } from '../../games/game-entry.js';
import { seatsOf, type Occupant } from '../seats.js';

export interface SeatChoice {
  /** Empty for the default name. */
  readonly name: string;
  readonly occupant: Occupant;
}

export interface OwnDeck {
  readonly fileName: string;
  readonly cards: readonly Puzzle[];
}

export interface SetupForm {
  readonly players: number;
  /** All five, so that a smaller count forgets nothing. */
  readonly seats: readonly SeatChoice[];
  readonly level: SoloLevel;
  readonly piecesPerShape: string;
  readonly randomOrder: boolean;
  readonly deck: OwnDeck | null;
}

export const FIRST_FORM: SetupForm = {
  players: 2,
  seats: (['human', 'easy', 'easy', 'easy', 'easy'] as const).map((occupant) => ({ name: '', occupant })),
  level: 'normal',
  piecesPerShape: '15',
  randomOrder: false,
  deck: null,
};

export function occupantsOf({ players, seats }: SetupForm): Occupant[] {
  return players === 1 ? ['human'] : seats.slice(0, players).map(({ occupant }) => occupant);
}

export function gameOf(form: SetupForm, seed: number): NewGame<Inlay> {
  const { players, level, piecesPerShape, randomOrder, deck } = form;
  const seats = seatsOf(occupantsOf(form)).map((seat, index) => ({
    ...seat,
    name: printable(form.seats[index]!.name.trim()) || seat.name,
  }));
  return {
    setup: { players, seed, level, piecesPerShape: Number(piecesPerShape), deck: deck?.cards },
    seats: randomOrder ? createRandom(seed + 1).shuffle(seats) : seats,
  };
}
