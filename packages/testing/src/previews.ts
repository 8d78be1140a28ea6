import { requestsOf, type Game, type GameRequest, type Transition } from '@turnsmith/core';
import { findDifference, show } from './difference.js';
import type { Fault } from './game-check-error.js';

/** A preview that nothing excuses from being right, and the view that it stands for. */
export interface Forecast {
  readonly seat: number;
  readonly move: unknown;
  readonly preview: unknown;
  readonly view: unknown;
}

/** `null` where a preview may fall short: after a reveal, around a reward, and once the mover's turn is over. */
export function forecastOf(
  game: Game,
  { kind, seat, turn }: GameRequest,
  move: unknown,
  preview: unknown,
  { state, revealed }: Transition<unknown, unknown>,
): Forecast | null {
  if (preview === null || preview === undefined || revealed || kind === 'reward') return null;
  const next = requestsOf(game, state).find((request) => request.seat === seat);
  if (next?.kind !== 'action' || next.turn !== turn) return null;
  return { seat, move, preview, view: game.view(state, seat) };
}

/** A plan is verified through previews, so one that refuses a legal next move forbids a legal plan. */
export function findRefusedPlan(game: Game, { move, preview }: Forecast, next: unknown): Fault | null {
  const verdict = game.verify(preview, next);
  if (verdict.ok) return null;
  const detail = `${show(next)} is legal after ${show(move)}, but is refused on its preview: ${verdict.message}`;
  return { problem: 'wrong-preview', detail };
}

/** A preview may leave out what no rule reads, so it is held to the verdicts of the view that it stands for. */
export function findMisjudgedMove(
  game: Game,
  { move, preview, view }: Forecast,
  guesses: readonly unknown[],
): Fault | null {
  const at = guesses.findIndex((guess) => game.verify(preview, guess).ok !== game.verify(view, guess).ok);
  if (at < 0) return null;
  const fate = game.verify(view, guesses[at]).ok ? 'is legal after' : 'is illegal after';
  const detail = `${show(guesses[at])} ${fate} ${show(move)}, but not on its preview: ${findDifference(preview, view, 'view')}.`;
  return { problem: 'wrong-preview', detail };
}
