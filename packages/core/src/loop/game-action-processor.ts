import { malformed } from '../game/action-verifier.js';
import { copyJson } from '../game/copy-json.js';
import type { EventOf, Game, GameRequest, MoveOf, StateOf, ViewOf } from '../game/game.js';
import { GAME_OVER, type Refusal } from '../game/verdict.js';
import { askPlayer, type Player } from '../players/player.js';
import { LazyPrompt } from './lazy-prompt.js';

/** A move that was verified and applied. */
export interface PlayedMove<G extends Game = Game> {
  readonly ok: true;
  /** The request that it answered. */
  readonly request: GameRequest<MoveOf<G>>;
  readonly move: MoveOf<G>;
  /** Unfiltered: for the host, not for a seat. */
  readonly events: readonly EventOf<G>[];
  readonly revealed: boolean;
  readonly endedTurn: boolean;
}

/**
 * Holds a game's true state, and lets only verified moves change it.
 * @example
 * const processor = new GameActionProcessor(race, race.setup());
 * const result = processor.process(3); // { ok: false, code: 'bad-step', … }
 */
export class GameActionProcessor<G extends Game = Game> {
  readonly #game: G;
  readonly #asked: (LazyPrompt<G> | undefined)[] = [];
  #state: StateOf<G>;
  #request: GameRequest<MoveOf<G>> | null;

  constructor(game: G, state: StateOf<G>) {
    this.#game = game;
    this.#state = state;
    this.#request = game.request(state);
  }

  /** The true state, with all that is hidden from the seats. */
  get state(): StateOf<G> {
    return this.#state;
  }

  /** What the game waits for, or `null` at the end. */
  get request(): GameRequest<MoveOf<G>> | null {
    return this.#request;
  }

  /** Calls `getRewardAsync` while the game asks for a reward, and `getActionAsync` otherwise. */
  ask(player: Player<G>): Promise<MoveOf<G>> {
    const request = this.#request;
    if (!request) throw new Error(GAME_OVER.message);
    const view = this.#game.view(this.#state, request.seat) as ViewOf<G>;
    return askPlayer(player, (this.#asked[request.seat] = new LazyPrompt(this.#game, request, view)));
  }

  /** Aborts the signal of each seat's latest prompt. */
  withdraw(): void {
    for (const prompt of this.#asked.splice(0)) prompt?.withdraw();
  }

  /** Verifies a move, whoever sent it, and applies it. A refused move changes nothing. */
  process(sent: unknown): PlayedMove<G> | Refusal {
    const game = this.#game;
    const request = this.#request;
    if (!request) return GAME_OVER;
    const view = game.view(this.#state, request.seat);
    let move: MoveOf<G>;
    try {
      // The sender keeps no handle on what goes into the record.
      move = copyJson(sent);
      const verdict = game.verify(view, move);
      if (!verdict.ok) return verdict;
    } catch (error) {
      return malformed(error);
    }
    const { state, events = [], revealed = false } = game.apply(this.#state, move);
    const next = game.request(state);
    this.#state = state as StateOf<G>;
    this.#request = next;
    return { ok: true, request, move, events, revealed, endedTurn: next?.turn !== request.turn };
  }
}
