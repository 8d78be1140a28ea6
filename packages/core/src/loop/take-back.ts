import type { Game } from '../game/game.js';
import { playMove, type PlayedMove, type Ply, type Position } from './play-move.js';

export function isFinal({ endedTurn, revealed, final = false }: PlayedMove): boolean {
  return endedTurn || revealed || final;
}

/**
 * The last action of `seat` and the rewards that followed it, which are taken back together. A move that others
 * have followed counts only if they were asked at the same time: otherwise theirs is an answer to it.
 */
export function lastStepOf<G extends Game>(open: readonly Ply<G>[], seat: number): Ply<G>[] {
  const step: Ply<G>[] = [];
  let isFollowed = false;
  for (let index = open.length - 1; index >= 0; index--) {
    const move = open[index]!;
    const { request, simultaneous } = move.played;
    if (request.seat !== seat) {
      isFollowed = true;
      continue;
    }
    if (isFollowed && !simultaneous) break;
    step.unshift(move);
    if (request.kind === 'action') break;
  }
  return step;
}

/** Plays `moves` from `start`, or gives `null` unless each is legal and answers a request like its first. */
export function playAgain<G extends Game>(
  game: G,
  start: Position<G>,
  moves: readonly Ply<G>[],
): Ply<G>[] | null {
  const again: Ply<G>[] = [];
  try {
    for (const { played } of moves) {
      const { kind, seat, turn } = played.request;
      const ply = playMove(game, again.at(-1)?.after ?? start, played.move, seat, Infinity);
      if (!ply.ok || ply.played.request.kind !== kind || ply.played.request.turn !== turn) return null;
      again.push(ply);
    }
  } catch {
    // A verdict on undo is worked out for every position, so a game that throws on this other order must not stop it.
    return null;
  }
  return again;
}
