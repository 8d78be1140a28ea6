import type { GameRecord } from '@turnsmith/core';
import type { InlayReview, InlaySwing, InlayTurnReview } from '@turnsmith/inlay/bots';
import { tabulate, wrap } from '../terminal/text.js';
import { seatNames } from './record-file.js';

const COLUMNS = 80;
const LABEL_COLUMNS = 12;
const CAUSES: Readonly<Record<InlaySwing['cause'], string>> = {
  mistake: 'a mistake',
  'strong-turn': 'a strong turn',
  luck: 'luck with the cards',
  unclear: 'a change of estimate',
};

function labelled(label: string, text: string): string[] {
  return wrap(text, COLUMNS - LABEL_COLUMNS).map(
    (line, index) => (index === 0 ? `    ${label}` : '').padEnd(LABEL_COLUMNS) + line,
  );
}

function stageName(round: number | null): string {
  return round === null ? 'Finishing touches' : `Round ${round}`;
}

function mistakeLines({ round, moveCount, loss, noise, better }: InlayTurnReview): string[] {
  const { actions, why } = better!;
  return [
    `  ${stageName(round)}, from move ${moveCount + 1}: ${loss.toFixed(1)} points lost (noise ${noise.toFixed(1)})`,
    ...labelled('Played', actions.played.join(' ')),
    ...labelled('Better', actions.better.join(' ')),
    ...labelled('Why', why),
  ];
}

function praiseLines({ round, moveCount, strong }: InlayTurnReview): string[] {
  if (!strong) return [];
  const gain = strong.gain.toFixed(1);
  return [
    `  ${stageName(round)}, from move ${moveCount + 1}: a strong turn, ${gain} points better than the hard bot's`,
  ];
}

/** A line on a mistake or a strong turn, and none on any other. */
export function findingLines(turn: InlayTurnReview, names: readonly string[]): string[] {
  const { round, seat, loss, better, strong } = turn;
  if (!better && !strong) return [];
  return [
    `  ${stageName(round)}, ${names[seat]}: ${better ? `${loss.toFixed(1)} points lost` : 'a strong turn'}`,
  ];
}

function swingLines({ swings }: InlayReview, names: readonly string[]): string[] {
  if (swings.length === 0) return [];
  const rows = swings.map(({ round, seat, changes, cause }) => [
    stageName(round),
    names[seat]!,
    CAUSES[cause],
    `${changes[seat]! > 0 ? '+' : ''}${changes[seat]!.toFixed(1)}`,
  ]);
  return ['', 'Swings:', ...tabulate([['', 'Turn of', 'Cause', 'Their lead'], ...rows], 3)];
}

function forecastLines({ forecasts }: InlayReview, names: readonly string[]): string[] {
  const starts = forecasts.filter(
    ({ round }, index) => round !== null && round !== forecasts[index - 1]?.round,
  );
  const rows = [...new Set([...starts, forecasts.at(-1)!])].map(({ round, scores, opponentScore }) => [
    round === null ? 'Result' : `Round ${round}`,
    ...[...scores, ...(opponentScore === null ? [] : [opponentScore])].map((score) => score.toFixed(1)),
  ]);
  const opponent = forecasts[0]!.opponentScore === null ? [] : ['Opponent'];
  return [
    'Expected final score as each round began:',
    ...tabulate([['', ...names, ...opponent], ...rows], 1),
  ];
}

/** The forecasts, their swings, and each seat's costliest and strong turns. */
export function reviewSheet(record: GameRecord, review: InlayReview): string[] {
  const names = seatNames(record.seats, review.seats.length);
  const seats = review.seats.flatMap(({ meanLoss, costliest }, seat) => [
    '',
    costliest.length === 0
      ? `${names[seat]}: a clean game. No turn lost more than the review's own noise.`
      : `${names[seat]}: ${meanLoss.toFixed(2)} points lost a turn. The costliest:`,
    ...costliest.flatMap(mistakeLines),
    ...review.turns.filter((turn) => turn.seat === seat).flatMap(praiseLines),
  ]);
  return ['', ...forecastLines(review, names), ...swingLines(review, names), ...seats];
}
