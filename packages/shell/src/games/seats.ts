import { isVisible, printable, type SeatInfo, type Translate } from '@turnsmith/core';
import type { SetupDescription } from './setup-description.js';

/** Who plays a seat is `HUMAN`, or the name of a bot. */
export const HUMAN = 'human';
const LONGEST_NAME = 60;

/** The labels that most games give their bots, for a list that has no entry at hand. @translate */
export const USUAL_BOTS: readonly string[] = ['Easy bot', 'Medium bot', 'Hard bot', 'Expert bot'];

/** Cuts a name to the one limit that all names have, between two characters as a reader sees them. */
export function cutName(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const head = name.slice(0, 2 * LONGEST_NAME);
  const last = 'Segmenter' in Intl ? new Intl.Segmenter().segment(head).containing(LONGEST_NAME) : undefined;
  return head.slice(0, last?.index ?? LONGEST_NAME).replace(/[\ud800-\udbff]$/, '');
}

/** Names in a row. `t` isolates each one that runs in the other direction. */
export function rowOfNames(t: Translate, names: readonly string[]): string {
  return names.map((name) => t('{name}', { name })).join(', ');
}

/** Empty for a name that would show as nothing. */
export function tidyName(name: string): string {
  const cut = cutName(name.trim());
  return isVisible(cut) ? printable(cut) : '';
}

export function seatCounts({ players: { min, max } }: SetupDescription): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** One person, against the first bot if the game has any. */
export function usualOccupants({ bots = {} }: SetupDescription, players: number): string[] {
  return Array.from({ length: players }, (_, seat) => (seat > 0 && Object.keys(bots)[0]) || HUMAN);
}

/** Seats with default names, which are numbered only where two would be alike. */
export function seatsOf({ bots = {} }: SetupDescription, occupants: readonly string[]): SeatInfo[] {
  return occupants.map((occupant, seat) => {
    const countIn = (list: readonly string[]): number => list.filter((each) => each === occupant).length;
    const isAlone = countIn(occupants) === 1;
    if (occupant === HUMAN) return { name: isAlone ? 'You' : `Player ${seat + 1}` };
    const number = isAlone ? '' : ` ${countIn(occupants.slice(0, seat + 1))}`;
    return { name: `${bots[occupant]}${number}`, bot: occupant };
  });
}
