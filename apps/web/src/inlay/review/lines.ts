import { Replay, type GameRecord, type Phrase } from 'turnsmith';
import { inlay, type InlayMove } from 'turnsmith/inlay';
import type { InlayTurnReview } from 'turnsmith/inlay/bots';

/** An action with its rewards. */
export interface LineAction {
  readonly sentences: readonly Phrase[];
  /** The position after it. */
  readonly moveCount: number;
}

/** One way to play a turn: a record that ends with it. */
export interface Line {
  readonly record: GameRecord;
  readonly steps: readonly LineAction[];
}

/** The first `length` moves of a record, and then `moves` by one seat. */
export function branch(
  record: GameRecord,
  length: number,
  seat = 0,
  moves: readonly InlayMove[] = [],
): GameRecord {
  return {
    ...record,
    moves: [...record.moves.slice(0, length), ...moves],
    ...(record.movers && { movers: [...record.movers.slice(0, length), ...moves.map(() => seat)] }),
  };
}

function lineOf(
  record: GameRecord,
  { seat, moveCount }: InlayTurnReview,
  actions: readonly (readonly Phrase[])[],
): Line {
  const own = new Replay(inlay, record).logFor(seat, moveCount).filter((entry) => entry.seat === seat);
  // An action ends with its last reward.
  const ends = own.filter((_, at) => own[at + 1]?.events[0]?.type !== 'reward');
  return { record, steps: ends.map(({ index }, at) => ({ sentences: actions[at]!, moveCount: index + 1 })) };
}

export function playedLine(record: GameRecord, turn: InlayTurnReview): Line {
  return lineOf(branch(record, turn.moveIndexes.at(-1)! + 1), turn, turn.better!.phrases.played);
}

export function betterLine(record: GameRecord, turn: InlayTurnReview): Line {
  const { moveCount, moves, phrases } = turn.better!;
  return lineOf(branch(record, moveCount, turn.seat, moves), turn, phrases.better);
}
