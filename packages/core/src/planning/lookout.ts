import type { SeatFeed } from '../feed/seat-feed.js';
import { ActionVerifier } from '../game/action-verifier.js';
import type { GameRequest } from '../game/game.js';
import type { Prompt } from '../players/player.js';

/** Reads from a seat's feed what its next request will be. */
export class Lookout {
  readonly #feed: SeatFeed;
  /** Nothing waits for an answer to these prompts, so nothing withdraws them. */
  readonly #signal = new AbortController().signal;
  #last: { readonly position: object; readonly prompt: Prompt | null } | undefined;
  #ownMoves = 0;

  constructor(feed: SeatFeed) {
    this.#feed = feed;
  }

  /** What the game asks of the seat now. Its player may not have been asked yet, or may have answered already. */
  get ownRequest(): GameRequest | undefined {
    return this.#feed.state.requests.find(({ seat }) => seat === this.#feed.seat);
  }

  /** The prompt of the seat's next turn, or `null` if none will come. The same object until the position changes. */
  get prompt(): Prompt | null {
    const position = this.#feed.state;
    if (this.#last?.position !== position) {
      // Noted first, so that a game that throws is asked only once.
      this.#last = { position, prompt: null };
      this.#last = { position, prompt: this.#look() };
    }
    return this.#last.prompt;
  }

  /** How many moves the seat has made since the last call: below 0 after an undo. */
  newOwnMoves(): number {
    const before = this.#ownMoves;
    this.#ownMoves = this.#feed.log().filter(({ seat }) => seat === this.#feed.seat).length;
    return this.#ownMoves - before;
  }

  #look(): Prompt | null {
    const feed = this.#feed;
    const { request } = feed.state;
    if (!request) return null;
    if (this.ownRequest) return this.#promptFor(this.ownRequest, feed.view());
    const ahead = feed.game.turnAhead?.(feed.view());
    if (!ahead) return null;
    const { view, mode } = ahead;
    return this.#promptFor(
      { kind: 'action', seat: feed.seat, turn: request.turn, ...(mode && { mode }) },
      view,
    );
  }

  #promptFor(request: GameRequest, view: unknown): Prompt {
    return { request, view, verifier: new ActionVerifier(this.#feed.game, view), signal: this.#signal };
  }
}
