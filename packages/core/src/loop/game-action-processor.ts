import { copyData } from '../game/copy-data.js';
import { MAX_MOVE_SIZE } from '../game/copy-json.js';
import type { Game, GameRequest, MoveOf, StateOf, ViewOf } from '../game/game.js';
import type { Refusal } from '../game/verdict.js';
import { askPlayer, type ActionPlayer } from '../players/player.js';
import { OpenPrompt } from './open-prompt.js';
import { playMove, positionOf, requestOf, whyNotAsked, type PlayedMove, type Position } from './play-move.js';

/**
 * Holds a game's true state, and lets only verified moves change it.
 * @example
 * const processor = new GameActionProcessor(race, race.setup());
 * const result = processor.process(3); // { ok: false, code: 'bad-step', … }
 */
export class GameActionProcessor<G extends Game = Game> {
  readonly #game: G;
  #position: Position<G>;

  constructor(game: G, state: StateOf<G>) {
    this.#game = game;
    this.#position = positionOf(game, state);
  }

  /** The true state, with all that is hidden from the seats. */
  get state(): StateOf<G> {
    return this.#position.state;
  }

  /** The first of `requests`, or `null` at the end. */
  get request(): GameRequest<MoveOf<G>> | null {
    return this.requests[0] ?? null;
  }

  /** All that the game waits for. */
  get requests(): readonly GameRequest<MoveOf<G>>[] {
    return this.#position.requests;
  }

  /** Puts the request of `seat`, or else the first, to a player once. To keep players asked, run a session. */
  ask(player: ActionPlayer<G>, seat?: number): Promise<MoveOf<G>> {
    const request = requestOf(this.#position, seat);
    if (!request) throw new Error(whyNotAsked(this.#position).message);
    const trueView = this.#game.view(this.state, request.seat) as ViewOf<G>;
    const question = { request, trueView, copyView: copyData, mayChange: false };
    return askPlayer(player, new OpenPrompt(this.#game, question).prompt);
  }

  /** Verifies a move of `seat`, or else of the first request's, and applies it. A refused move changes nothing. */
  process(sent: unknown, seat?: number): PlayedMove<G> | Refusal {
    const ply = playMove(this.#game, this.#position, sent, seat, MAX_MOVE_SIZE);
    if (!ply.ok) return ply;
    this.#position = ply.after;
    return ply.played;
  }
}
