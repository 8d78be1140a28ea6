import { Replay, type GameRecord } from 'turnsmith';
import { describeInlayEvent, inlay, type InlayEvent, type InlayMove } from 'turnsmith/inlay';
import type { InlayTurnReview } from 'turnsmith/inlay/bots';

/** An action with its rewards. */
export interface LineAction {
  readonly text: string;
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

/** As an instruction, such as “Take a single.”, which suits a turn that was never played as well as one that was. */
function instruction(event: InlayEvent, seat: number): string[] {
  if (!('seat' in event) || event.seat !== seat || event.type === 'turn') return [];
  const sentence = describeInlayEvent(event, Array<string>(seat + 1).fill('You'))!.slice('You '.length);
  return [sentence[0]!.toUpperCase() + sentence.slice(1)];
}

export function lineOf(record: GameRecord, { seat, moveCount }: InlayTurnReview): Line {
  const steps: LineAction[] = [];
  for (const entry of new Replay(inlay, record).logFor(seat, moveCount)) {
    if (entry.seat !== seat) continue;
    // Master's own sentence counts its pieces, and the table shows which they are.
    const told = entry.events.filter((event) => event.type !== 'place' || event.by !== 'master');
    const earlier = entry.events[0]?.type === 'reward' ? [steps.pop()!.text] : [];
    const text = [...earlier, ...told.flatMap((event) => instruction(event, seat))].join(' ');
    steps.push({ text, moveCount: entry.index + 1 });
  }
  return { record, steps };
}

export function playedLine(record: GameRecord, turn: InlayTurnReview): Line {
  return lineOf(branch(record, turn.moveIndexes.at(-1)! + 1), turn);
}

export function betterLine(record: GameRecord, turn: InlayTurnReview): Line {
  const { moveCount, moves } = turn.better!;
  return lineOf(branch(record, moveCount, turn.seat, moves), turn);
}
