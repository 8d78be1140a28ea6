import { malformed } from '../game/action-verifier.js';
import { copyMove } from '../game/copy-json.js';
import { requestsOf } from '../game/game.js';
import type { EventOf, Game, GameRequest, MoveOf, StateOf, ViewOf } from '../game/game.js';
import { GAME_OVER, NOT_ASKED, type Refusal } from '../game/verdict.js';
import type { Writable } from '../game/writable.js';

/** A move that was verified and applied. */
export interface PlayedMove<G extends Game = Game> {
  readonly ok: true;
  /** The request that it answered. */
  readonly request: GameRequest<MoveOf<G>>;
  readonly move: MoveOf<G>;
  /** Unfiltered: for the host, not for a seat. */
  readonly events: readonly EventOf<G>[];
  readonly revealed: boolean;
  /** Set if `apply` said that it cannot be undone. */
  readonly final?: boolean;
  /** Whether no request of its turn is left. */
  readonly endedTurn: boolean;
  /** Set if other seats were asked at the same time. */
  readonly simultaneous?: boolean;
}

/** A true state, and what the game waits for in it. */
export interface Position<G extends Game> {
  readonly state: StateOf<G>;
  readonly requests: readonly GameRequest<MoveOf<G>>[];
}

/** A played move between its two positions. */
export interface Ply<G extends Game> {
  readonly ok: true;
  readonly before: Position<G>;
  readonly played: PlayedMove<G>;
  readonly after: Position<G>;
}

export function positionOf<G extends Game>(game: G, state: unknown): Position<G> {
  return { state: state as StateOf<G>, requests: requestsOf(game, state) };
}

/** The request of `seat`, or without a seat the first. */
export function requestOf<G extends Game>(
  { requests }: Position<G>,
  seat: number | undefined,
): GameRequest<MoveOf<G>> | undefined {
  return requests.find((request) => seat === undefined || request.seat === seat);
}

export function whyNotAsked<G extends Game>({ requests }: Position<G>): Refusal {
  return requests.length > 0 ? NOT_ASKED : GAME_OVER;
}

/**
 * Verifies a move and applies it. One that a record holds already may have any size. `view` is the seat's, for a
 * caller who has it at hand.
 */
export function playMove<G extends Game>(
  game: G,
  before: Position<G>,
  sent: unknown,
  seat: number | undefined,
  maxSize: number,
  view?: ViewOf<G>,
): Ply<G> | Refusal {
  const request = requestOf(before, seat);
  if (!request) return whyNotAsked(before);
  view ??= game.view(before.state, request.seat) as ViewOf<G>;
  let move: MoveOf<G>;
  try {
    // The sender keeps no handle on what goes into the record.
    move = copyMove(sent, maxSize);
    const verdict = game.verify(view, move);
    if (!verdict.ok) return verdict;
  } catch (error) {
    return malformed(error);
  }
  const { state, events = [], revealed = false, final } = game.apply(before.state, move, request.seat);
  const after = positionOf(game, state);
  const endedTurn = !after.requests.some(({ turn }) => turn === request.turn);
  const played: Writable<PlayedMove<G>> = { ok: true, request, move, events, revealed, endedTurn };
  if (final) played.final = true;
  if (before.requests.length > 1) played.simultaneous = true;
  return { ok: true, before, played, after };
}
