import { InputError, type GameRecord } from '@turnsmith/core';
import { MODEL } from '../bots/expert/model.js';
import { unpack } from '../bots/expert/packing.js';
import { leadIn } from './evaluator.js';
import type { Knowledge } from './expert-evaluator.js';
import { forecastScores } from './forecast.js';
import { judge, roundOf, type JudgedTurn } from './judge.js';
import { toTenth, type InlayForecast, type InlayReview, type InlayTurnReview } from './results.js';
import { swingBetween } from './swings.js';
import { watch, type SeenGame } from './turns.js';

export type {
  InlayBetterTurn,
  InlayForecast,
  InlayReason,
  InlayReview,
  InlaySwing,
  InlayTurnReview,
} from './results.js';

/** Options of `reviewInlayGame`. */
export interface InlayReviewOptions {
  /** Stops the review, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called before the first turn is judged, and after each. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Called after each turn is judged, with the review of the game up to there. */
  readonly onPartial?: (review: InlayReview) => void;
}

const MOST_LISTED = 5;

function createKnowledge(): Knowledge {
  return { weights: unpack(MODEL), book: new Map() };
}

function forecastAt(
  { moveCount, table }: SeenGame['stages'][number],
  judged: readonly JudgedTurn[],
  knowledge: Knowledge,
): InlayForecast {
  const next = judged.find(({ review }) => review.moveCount === moveCount);
  const scores = forecastScores(table, next?.best ?? [], knowledge).map(toTenth);
  return {
    moveCount,
    round: roundOf(table),
    scores: scores.slice(0, table.players.length),
    opponentScore: table.solo && scores[1]!,
    leads: table.players.map((_, seat) => toTenth(leadIn(scores, seat))),
  };
}

function summarize(turns: readonly InlayTurnReview[]): InlayReview['seats'][number] {
  const mistakes = turns.filter(({ better }) => better).sort((a, b) => b.loss - a.loss);
  const lost = mistakes.reduce((sum, { loss }) => sum + loss, 0);
  const meanLoss = lost / Math.max(1, turns.filter(({ round }) => round !== null).length);
  return { meanLoss: Math.round(100 * meanLoss) / 100, costliest: mistakes.slice(0, MOST_LISTED) };
}

function reviewOf(forecasts: readonly InlayForecast[], judged: readonly JudgedTurn[]): InlayReview {
  const turns = judged.map(({ review }) => review).sort((a, b) => a.moveCount - b.moveCount);
  const swings = forecasts.slice(1).flatMap((after, at) => swingBetween(forecasts[at]!, after, judged) ?? []);
  const seats = forecasts[0]!.scores.map((_, seat) => summarize(turns.filter((turn) => turn.seat === seat)));
  return { forecasts: [...forecasts], turns, swings, seats };
}

/**
 * Judges each turn of a finished game by what its player could see, and forecasts the scores along the way. A record
 * always gets the same review. It thinks on the caller's thread, and lets other tasks run between turns. It rejects
 * with an `InputError` for a record that is unfinished, illegal or of another game.
 * @example
 * const { seats } = await reviewInlayGame(session.record);
 * for (const { round, loss, better } of seats[0].costliest) console.log(round, loss, better?.why);
 */
export async function reviewInlayGame(
  record: GameRecord,
  { signal, onProgress, onPartial }: InlayReviewOptions = {},
): Promise<InlayReview> {
  signal?.throwIfAborted();
  const game = watch(record);
  if (!game.isOver) {
    throw new InputError(
      'unfinished-game',
      'Only a finished game can be reviewed, and this one is not over.',
    );
  }
  const knowledge = createKnowledge();
  const judged: JudgedTurn[] = [];
  const forecasts: InlayForecast[] = [];
  const forecastUpTo = (moves: number): void => {
    const due = game.stages.slice(forecasts.length).filter(({ moveCount }) => moveCount <= moves);
    forecasts.push(...due.map((stage) => forecastAt(stage, judged, knowledge)));
  };
  onProgress?.(0, game.turns.length);
  for (const turn of game.turns) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    judged.push(judge(turn, knowledge));
    forecastUpTo(turn[0]!.index);
    onProgress?.(judged.length, game.turns.length);
    onPartial?.(reviewOf(forecasts, judged));
  }
  forecastUpTo(Infinity);
  return reviewOf(forecasts, judged);
}

/**
 * Judges the last whole turn of `seat` in a record, just as `reviewInlayGame` would. The game need not be over, so
 * this can judge a second try at a turn. It throws an `InputError` if the seat has ended no turn.
 */
export function reviewInlayTurn(record: GameRecord, seat: number): InlayTurnReview {
  const turn = watch(record).turns.findLast(([first]) => first!.view.seat === seat);
  if (!turn) throw new InputError('no-turn', `Seat ${seat} has not ended a turn in this record.`);
  return judge(turn, createKnowledge()).review;
}
