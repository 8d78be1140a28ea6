import { malformed } from '../game/action-verifier.js';
import { copyData } from '../game/copy-data.js';
import { copyMove, MAX_MOVE_SIZE } from '../game/copy-json.js';
import { requestsOf } from '../game/game.js';
import type { EventOf, Game, GameRequest, MoveOf, StateOf, ViewOf } from '../game/game.js';
import type { Writable } from '../game/writable.js';
import { GAME_OVER, NOT_ASKED, type Refusal } from '../game/verdict.js';
import { askFor, type ActionPlayer } from '../players/player.js';
import { OpenPrompt } from './open-prompt.js';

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

/**
 * Holds a game's true state, and lets only verified moves change it.
 * @example
 * const processor = new GameActionProcessor(race, race.setup());
 * const result = processor.process(3); // { ok: false, code: 'bad-step', … }
 */
export class GameActionProcessor<G extends Game = Game> {
  readonly #game: G;
  #state: StateOf<G>;
  #requests: readonly GameRequest<MoveOf<G>>[];

  constructor(game: G, state: StateOf<G>) {
    this.#game = game;
    this.#state = state;
    this.#requests = requestsOf(game, state);
  }

  /** The true state, with all that is hidden from the seats. */
  get state(): StateOf<G> {
    return this.#state;
  }

  /** The first of `requests`, or `null` at the end. */
  get request(): GameRequest<MoveOf<G>> | null {
    return this.#requests[0] ?? null;
  }

  /** All that the game waits for. */
  get requests(): readonly GameRequest<MoveOf<G>>[] {
    return this.#requests;
  }

  /** Puts the request of `seat`, or else the first, to a player once. To keep players asked, run a session. */
  ask(player: ActionPlayer<G>, seat?: number): Promise<MoveOf<G>> {
    const request = this.#requestOf(seat);
    if (!request) throw new Error(this.#whyNotAsked().message);
    const trueView = this.#game.view(this.#state, request.seat) as ViewOf<G>;
    const question = { request, trueView, copyView: () => copyData(trueView), mayChange: false };
    return askFor(request, player, new OpenPrompt(this.#game, question).prompt);
  }

  /** Verifies a move of `seat`, or else of the first request's, and applies it. A refused move changes nothing. */
  process(sent: unknown, seat?: number): PlayedMove<G> | Refusal {
    return this.play(sent, seat, MAX_MOVE_SIZE);
  }

  /**
   * As `process`. A move that a record holds already may have any size. `view` is the seat's, if it is at hand.
   * @internal
   */
  play(sent: unknown, seat: number | undefined, maxSize: number, view?: ViewOf<G>): PlayedMove<G> | Refusal {
    const game = this.#game;
    const request = this.#requestOf(seat);
    if (!request) return this.#whyNotAsked();
    view ??= game.view(this.#state, request.seat) as ViewOf<G>;
    let move: MoveOf<G>;
    try {
      // The sender keeps no handle on what goes into the record.
      move = copyMove(sent, maxSize);
      const verdict = game.verify(view, move);
      if (!verdict.ok) return verdict;
    } catch (error) {
      return malformed(error);
    }
    const { state, events = [], revealed = false, final } = game.apply(this.#state, move, request.seat);
    const next = requestsOf(game, state);
    const endedTurn = !next.some(({ turn }) => turn === request.turn);
    const played: Writable<PlayedMove<G>> = { ok: true, request, move, events, revealed, endedTurn };
    if (final) played.final = true;
    if (this.#requests.length > 1) played.simultaneous = true;
    this.#state = state as StateOf<G>;
    this.#requests = next;
    return played;
  }

  #requestOf(seat: number | undefined): GameRequest<MoveOf<G>> | undefined {
    return seat === undefined ? this.#requests[0] : this.#requests.find((request) => request.seat === seat);
  }

  #whyNotAsked(): Refusal {
    return this.#requests.length > 0 ? NOT_ASKED : GAME_OVER;
  }
}
