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
