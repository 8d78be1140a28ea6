import type { Refusal } from '@turnsmith/core';
import type { Limits } from '../limits.js';
import { refusalOf } from '../refusals.js';
import { isGameStep, isHousekeeping, type Change, type Entry } from './entry.js';

interface Amount {
  entries: number;
  characters: number;
}

/** With the largest setup and one more move, it keeps a record under the 5 MB that a reader takes. */
const MAX_CHARACTERS = 1_100_000;
const MAX_SEATINGS = 500;
/** Undo and taking the seat back may use this much of a seat's share, which leaves the rest for its moves. */
const SHARE_FOR_ASIDES = 0.5;

const TOO_MANY_SEATINGS = refusalOf(
  'table-limit',
  'The seats of this table have changed too often. Set up a new one.',
);
const TOO_MANY_ASIDES = refusalOf(
  'table-limit',
  'Your seat has undone, or come and gone, too often at this table.',
);
const SHARE_USED = refusalOf(
  'table-limit',
  'Your seat has sent more than a table can keep. Leave, and a bot carries on.',
);

/** The seat of the person who asked for a change during the game, if any did. */
function askerOf(change: Change): number | null {
  return change.type === 'back' || (isGameStep(change) && change.id !== undefined) ? change.seat : null;
}

function isSeating(change: Change): boolean {
  return change.type === 'seated' || (change.type === 'listed' && change.isListed);
}

function fullnessOf({ entries, characters }: Amount, limits: Limits): number {
  return Math.max(entries / limits.movesPerTable, characters / MAX_CHARACTERS);
}

/** How full a table's log is. Each person has an equal share of it, so that none can stop the table by filling it. */
export class Usage {
  readonly #total: Amount = { entries: 0, characters: 0 };
  readonly #bySeat: readonly Amount[];
  #seatings = 0;

  constructor(seats: number) {
    this.#bySeat = Array.from({ length: seats }, () => ({ entries: 0, characters: 0 }));
  }

  add(entry: Entry, length: number): void {
    if (isSeating(entry)) this.#seatings++;
    if (isSeating(entry) || entry.type === 'created' || entry.type === 'started' || isHousekeeping(entry))
      return;
    const characters = entry.migrated ? JSON.stringify({ ...entry, migrated: null }).length : length;
    const asker = askerOf(entry);
    for (const amount of asker === null ? [this.#total] : [this.#total, this.#bySeat[asker]!]) {
      amount.entries++;
      amount.characters += characters;
    }
  }

  isFull(limits: Limits): boolean {
    return fullnessOf(this.#total, limits) >= 1;
  }

  /** Why there is no room for `change`, or `null` if there is. */
  refusalOf(change: Change, limits: Limits, seats: number): Refusal | null {
    if (isSeating(change)) return this.#seatings < MAX_SEATINGS ? null : TOO_MANY_SEATINGS;
    const asker = askerOf(change);
    if (asker === null) return null;
    const used = fullnessOf(this.#bySeat[asker]!, limits) * seats;
    if (change.type === 'move') return used < 1 ? null : SHARE_USED;
    return used < SHARE_FOR_ASIDES ? null : TOO_MANY_ASIDES;
  }
}
