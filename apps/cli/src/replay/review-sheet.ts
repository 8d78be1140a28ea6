import { Replay, type GameRecord } from '@turnsmith/core';
import { describeInlayEvent, inlay } from '@turnsmith/inlay';
import { reviewInlayGame, type InlayReview, type InlayTurnReview } from '@turnsmith/inlay/bots';
import { progressBar } from '../runner/progress-bar.js';
import { tabulate, wrap } from '../terminal/text.js';
import { seatNames } from './record-file.js';

const COLUMNS = 80;
const LABEL_COLUMNS = 12;

export async function reviewWithProgress(record: GameRecord): Promise<InlayReview> {
  const onProgress = (done: number, total: number): void => {
    const bar = progressBar(total, process.stderr, 'turns');
    if (done < total) bar.show(done);
    else bar.clear();
  };
  return reviewInlayGame(record, { onProgress });
}

function labelled(label: string, text: string): string[] {
  return wrap(text, COLUMNS - LABEL_COLUMNS).map(
    (line, index) => (index === 0 ? `    ${label}` : '').padEnd(LABEL_COLUMNS) + line,
  );
}

/** What a seat does in a record from move `from` on, such as "takes a single, passes". */
function deeds(record: GameRecord, seat: number, from: number): string {
  const events = new Replay(inlay, record).logFor(seat, from).flatMap((entry) => entry.events);
  const own = events.filter((event) => 'seat' in event && event.seat === seat && event.type !== 'turn');
  const nameless = Array<string>(seat + 1).fill('');
  return own.map((event) => describeInlayEvent(event, nameless)!.slice(1, -1)).join('; ');
}

function mistakeLines(record: GameRecord, turn: InlayTurnReview): string[] {
  const { seat, round, moveCount, moveIndexes, loss, noise } = turn;
  const better = turn.better!;
  const cut = (length: number, more: readonly unknown[] = []): GameRecord => ({
    ...record,
    moves: [...record.moves.slice(0, length), ...more],
    movers: record.movers && [...record.movers.slice(0, length), ...more.map(() => seat)],
  });
  const when = round === null ? 'Finishing touches' : `Round ${round}`;
  return [
    `  ${when}, from move ${moveCount + 1}: ${loss.toFixed(1)} points lost (noise ${noise.toFixed(1)})`,
    ...labelled('Played', deeds(cut(moveIndexes.at(-1)! + 1), seat, moveCount)),
    ...labelled('Better', deeds(cut(better.moveCount, better.moves), seat, moveCount)),
    ...labelled('Why', better.why),
  ];
}

function forecastLines({ forecasts }: InlayReview, names: readonly string[]): string[] {
  const starts = forecasts.filter(
    ({ round }, index) => round !== null && round !== forecasts[index - 1]?.round,
  );
  const rows = [...starts, forecasts.at(-1)!].map(({ round, scores, opponentScore }) => [
    round === null ? 'Result' : `Round ${round}`,
    ...[...scores, ...(opponentScore === null ? [] : [opponentScore])].map((score) => score.toFixed(1)),
  ]);
  const opponent = forecasts[0]!.opponentScore === null ? [] : ['Opponent'];
  return [
    'Expected final score as each round began:',
    ...tabulate([['', ...names, ...opponent], ...rows], 1),
  ];
}

/** The forecasts, and each seat's costliest turns. */
export function reviewSheet(given: GameRecord, review: InlayReview): string[] {
  const { record } = new Replay(inlay, given);
  const names = seatNames(record.seats, review.seats.length);
  const seats = review.seats.flatMap(({ meanLoss, costliest }, seat) => [
    '',
    costliest.length === 0
      ? `${names[seat]}: a clean game. No turn lost more than the review's own noise.`
      : `${names[seat]}: ${meanLoss.toFixed(2)} points lost a turn. The costliest:`,
    ...costliest.flatMap((turn) => mistakeLines(record, turn)),
  ]);
  return ['', ...forecastLines(review, names), ...seats];
}
