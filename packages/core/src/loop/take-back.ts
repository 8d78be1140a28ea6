import type { Game, StateOf } from '../game/game.js';
import type { Refusal } from '../game/verdict.js';
import { GameActionProcessor, type PlayedMove } from './game-action-processor.js';

/** A move that nothing has made final yet. */
export interface OpenMove<G extends Game> {
  readonly before: StateOf<G>;
  readonly played: PlayedMove<G>;
}

/** Moves played again from some state, and where they lead. */
export interface Replayed<G extends Game> {
  readonly processor: GameActionProcessor<G>;
  readonly moves: readonly OpenMove<G>[];
}

export function isFinal({ endedTurn, revealed, final = false }: PlayedMove): boolean {
  return endedTurn || revealed || final;
}

/**
 * The last action of `seat` and the rewards that followed it, which are taken back together. A move that others
 * have followed counts only if they were asked at the same time: otherwise theirs is an answer to it.
 */
export function lastStepOf<G extends Game>(open: readonly OpenMove<G>[], seat: number): OpenMove<G>[] {
  const step: OpenMove<G>[] = [];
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

/** A verdict on undo is worked out for every position, so a game that throws on this other order must not stop it. */
function tryToPlay<G extends Game>(
  processor: GameActionProcessor<G>,
  { move, request }: PlayedMove<G>,
): PlayedMove<G> | Refusal | null {
  try {
    return processor.play(move, request.seat, Infinity);
  } catch {
    return null;
  }
}

/** Plays `moves` from `state`, or gives `null` unless each is legal and answers a request like its first. */
export function playAgain<G extends Game>(
  game: G,
  state: StateOf<G>,
  moves: readonly OpenMove<G>[],
): Replayed<G> | null {
  const processor = new GameActionProcessor(game, state);
  const again: OpenMove<G>[] = [];
  for (const { played: first } of moves) {
    const before = processor.state;
    const played = tryToPlay(processor, first);
    if (!played?.ok) return null;
    if (played.request.kind !== first.request.kind || played.request.turn !== first.request.turn) return null;
    again.push({ before, played });
  }
  return { processor, moves: again };
}
