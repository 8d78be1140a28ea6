import { ActionVerifier } from '../game/action-verifier.js';
import type { Game, GameRequest, MoveOf, ViewOf } from '../game/game.js';
import type { Refusal } from '../game/verdict.js';
import type { Prompt } from '../players/player.js';
import { Emitter } from '../streams/emitter.js';

/** One request put to one player, from the asking until its answer is no longer wanted. */
export class OpenPrompt<G extends Game> {
  /** What the player is handed. */
  readonly prompt: Prompt<G>;
  readonly #game: G;
  /** The rules on each view that the player has been shown. */
  readonly #verifiers: ActionVerifier<G>[];
  readonly #refreshed: Emitter<Prompt<G>> | undefined;
  /** Made on first use: a signal costs more than a whole move, and most bots never look at theirs. */
  #controller: AbortController | undefined;

  constructor(game: G, request: GameRequest<MoveOf<G>>, view: ViewOf<G>, refusal?: Refusal) {
    const verifier = new ActionVerifier(game, view);
    const getSignal = (): AbortSignal => this.#abortController.signal;
    this.#game = game;
    this.#verifiers = [verifier];
    this.#refreshed = game.requests && new Emitter();
    this.prompt = {
      request,
      view,
      verifier,
      get signal() {
        return getSignal();
      },
      ...(refusal && { refusal }),
      ...(this.#refreshed && { refreshed$: this.#refreshed.observe() }),
    };
  }

  /** Whether `request` is still the question that was put, so that a half-built answer is worth keeping. */
  continuesAs(request: GameRequest<MoveOf<G>>): boolean {
    const asked = this.prompt.request;
    return request.kind === asked.kind && request.turn === asked.turn;
  }

  refresh(request: GameRequest<MoveOf<G>>, view: ViewOf<G>): void {
    const verifier = new ActionVerifier(this.#game, view);
    this.#verifiers.push(verifier);
    this.#refreshed?.emit({ ...this.prompt, request, view, verifier });
  }

  /** Whether a move was legal until another seat got in first. */
  wasOnceLegal(move: unknown): boolean {
    return this.#verifiers.slice(0, -1).some((verifier) => verifier.verify(move).ok);
  }

  withdraw(): void {
    this.#abortController.abort();
  }

  get #abortController(): AbortController {
    return (this.#controller ??= new AbortController());
  }
}
