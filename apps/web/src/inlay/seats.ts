import type { SeatInfo } from '@turnsmith/core';
import type { InlayBotLevel } from '@turnsmith/inlay/bots';

export const MAX_SEATS = 5;

export type Occupant = 'human' | InlayBotLevel;

export const OCCUPANTS: Readonly<Record<Occupant, string>> = {
  human: 'Person',
  easy: 'Easy bot',
  medium: 'Medium bot',
  hard: 'Hard bot',
};

export function isOccupant(name: string): name is Occupant {
  return Object.hasOwn(OCCUPANTS, name);
}

export function isBotLevel(name: string): name is InlayBotLevel {
  return name !== 'human' && isOccupant(name);
}

/** Seats with default names, which are numbered only where two would be alike. */
export function seatsOf(occupants: readonly Occupant[]): SeatInfo[] {
  return occupants.map((occupant, seat) => {
    const countIn = (list: readonly Occupant[]): number => list.filter((each) => each === occupant).length;
    const isAlone = countIn(occupants) === 1;
    if (occupant === 'human') return { name: isAlone ? 'You' : `Player ${seat + 1}` };
    const number = isAlone ? '' : ` ${countIn(occupants.slice(0, seat + 1))}`;
    return { name: OCCUPANTS[occupant] + number, bot: occupant };
  });
}
