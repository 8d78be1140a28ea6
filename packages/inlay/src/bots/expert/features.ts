import type { Puzzle } from '../../board/puzzle.js';
import { opponentTarget } from '../../rules/solo.js';
import type { InlayView, SoloView } from '../../rules/view.js';

/** Gives the number of the feature for some values. A value out of its range counts as the nearest within it. */
type Field = (...values: number[]) => number;

/** Each field's ranges. `whose` is 0 for the seat to move, and 1 for its rivals. Any change needs a new training. */
const RANGES = {
  // whose, placements left, pieces lying on other puzzles, actions to fetch the pieces lacking
  jobWork: [2, 6, 3, 4],
  // whose, points, placements left, whether all pieces are at hand
  jobPoints: [2, 6, 5, 2],
  // whose, reward, actions left
  jobReward: [2, 9, 4],
  // whose, pieces on it, placements left
  jobPieces: [2, 4, 3],
  // whose, now or with the rewards to come, kind, which copy
  piece: [2, 2, 9, 3],
  // whose, now or with the rewards to come, pieces
  pieceCount: [2, 2, 14],
  // whose, now or with the rewards to come, level, pieces of at least that level
  levelCount: [2, 2, 3, 9],
  // whose, level, pieces that no puzzle in hand needs
  spare: [2, 4, 4],
  // whose, puzzles, those that can take a piece now
  hand: [2, 5, 5],
  // whose, puzzles one placement from full, and two
  nearlyFull: [2, 5, 5],
  // whose, actions that all puzzles still need
  backlog: [2, 18],
  // whose, points, actions to fill it
  cardPoints: [2, 6, 7],
  // whose, colour, level of the reward, actions to fill it
  cardReward: [2, 2, 4, 5],
  // colour, cards to be turned up
  unseen: [2, 4],
  // seats
  seats: [5],
  // 0 for the last turn, 1 for the one before, and from there by the cards left
  stage: [10],
  // two seats or more, place in the round, stage
  clock: [2, 3, 10],
  // actions left, Master used
  actions: [4, 2],
  // actions left, stage
  lateActions: [4, 3],
  blackTaken: [1],
  // 0 for the last turn, and then one more than the cards left
  soloClock: [18],
  // locks, the most points in the column, whether a card is to be turned up there
  column: [4, 6, 2],
  // the points that the opponent takes next, cards to be turned up within its reach, whether those are black
  target: [7, 3, 2],
  // the points that it would take the turn after
  nextTarget: [7],
  opponentLocks: [5],
} as const;

function layOut(): [Record<keyof typeof RANGES, Field>, number] {
  let count = 0;
  const fields = Object.entries(RANGES).map(([name, ranges]: [string, readonly number[]]) => {
    const first = count;
    count += ranges.reduce((product, range) => product * range);
    const field: Field = (...values) => {
      let index = 0;
      for (let at = 0; at < ranges.length; at++) {
        index = index * ranges[at]! + Math.max(0, Math.min(ranges[at]! - 1, values[at]!));
      }
      return first + index;
    };
    return [name, field];
  });
  return [Object.fromEntries(fields), count];
}

const [fields, count] = layOut();

export const FEATURE: Readonly<Record<keyof typeof RANGES, Field>> = fields;
/** The features from `seats` to `soloClock` also have a row in the gate, this many rows further on. */
export const GATE_OFFSET: number = count - FEATURE.seats(0);
export const ROWS: number = FEATURE.column(0, 0, 0) + GATE_OFFSET;

/** What the solo opponent threatens once the player has taken these cards. */
export function soloFeatures({ deckSizes }: InlayView, solo: SoloView, taken: readonly Puzzle[]): number[] {
  const grid = solo.grid.map((card) => (card && taken.some(({ id }) => id === card.id) ? null : card));
  const locks = [...solo.locks];
  const unseen = locks.map(() => 0);
  const best = locks.map(() => 0);
  let { opponentLocks } = solo;
  let cards = deckSizes.white + deckSizes.black;
  grid.forEach((card, slot) => {
    const column = slot % locks.length;
    best[column] = Math.max(best[column]!, card?.points ?? 0);
    if (card === solo.grid[slot]) return;
    if (cards-- > 0) unseen[column]!++;
    if (locks[column] === 0) return;
    locks[column]!--;
    opponentLocks++;
  });

  const target = opponentTarget({ grid, locks });
  const inReach = unseen.reduce((sum, count, column) => sum + (locks[column] === 0 ? count : 0), 0);
  const later = locks.map((count) => Math.max(0, count - 1));
  if (target >= 0) later[target % locks.length] = opponentLocks + locks.filter((count) => count > 0).length;
  const rest = target >= 0 ? grid.with(target, null) : grid;
  return [
    ...locks.map((count, column) => FEATURE.column(count, best[column]!, unseen[column]!)),
    FEATURE.target((grid[target]?.points ?? -1) + 1, inReach, Number(taken.length > deckSizes.white)),
    FEATURE.nextTarget((rest[opponentTarget({ grid: rest, locks: later })]?.points ?? -1) + 1),
    FEATURE.opponentLocks(opponentLocks),
  ];
}
