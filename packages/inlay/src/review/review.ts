import { InputError, type GameRecord } from '@turnsmith/core';
import type { RecipeBook } from '../bots/recipes.js';
import { expectedOpponentScore, expectedScores } from './forecast.js';
import { judge, roundOf } from './judge.js';
import { toTenth, type InlayForecast, type InlayReview, type InlayTurnReview } from './results.js';
import { watch, type SeenGame } from './turns.js';

export type { InlayBetterTurn, InlayForecast, InlayReview, InlayTurnReview } from './results.js';

/** Options of `reviewInlayGame`. */
export interface InlayReviewOptions {
  /** Stops the review, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called before the first turn is judged, and after each. */
  readonly onProgress?: (done: number, total: number) => void;
}

const MOST_LISTED = 5;

function forecastAt({ moveCount, table }: SeenGame['stages'][number], book: RecipeBook): InlayForecast {
  return {
    moveCount,
    round: roundOf(table),
    scores: expectedScores(table, book).map(toTenth),
    opponentScore: table.solo && toTenth(expectedOpponentScore(table, book)),
  };
}

function summarize(turns: readonly InlayTurnReview[]): InlayReview['seats'][number] {
  const mistakes = turns.filter(({ better }) => better).sort((a, b) => b.loss - a.loss);
  const lost = mistakes.reduce((sum, { loss }) => sum + loss, 0);
  const meanLoss = lost / turns.filter(({ round }) => round !== null).length;
  return { meanLoss: Math.round(100 * meanLoss) / 100, costliest: mistakes.slice(0, MOST_LISTED) };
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
  { signal, onProgress }: InlayReviewOptions = {},
): Promise<InlayReview> {
  signal?.throwIfAborted();
  const game = watch(record);
  const { phase, players } = game.stages.at(-1)!.table;
  if (phase !== 'finished') {
    throw new InputError(
      'unfinished-game',
      'Only a finished game can be reviewed, and this one is not over.',
    );
  }
  const book: RecipeBook = new Map();
  const turns: InlayTurnReview[] = [];
  const forecasts: InlayForecast[] = [];
  onProgress?.(0, game.turns.length);
  for (const turn of game.turns) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    turns.push(judge(turn, book));
    const due = game.stages
      .slice(forecasts.length)
      .filter(({ moveCount }) => moveCount <= turn.at(-1)!.index + 1);
    forecasts.push(...due.map((stage) => forecastAt(stage, book)));
    onProgress?.(turns.length, game.turns.length);
  }
  turns.sort((a, b) => a.moveCount - b.moveCount);
  const seats = players.map((_, seat) => summarize(turns.filter((turn) => turn.seat === seat)));
  return { forecasts, turns, seats };
}

/**
 * Judges the last whole turn of `seat` in a record, just as `reviewInlayGame` would. The game need not be over, so
 * this can judge a second try at a turn. It throws an `InputError` if the seat has ended no turn.
 */
export function reviewInlayTurn(record: GameRecord, seat: number): InlayTurnReview {
  const turn = watch(record).turns.findLast(([first]) => first!.view.seat === seat);
  if (!turn) throw new InputError('no-turn', `Seat ${seat} has not ended a turn in this record.`);
  return judge(turn, new Map());
}
