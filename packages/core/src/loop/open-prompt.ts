import type { Observable } from 'rxjs';
import { ActionVerifier } from '../game/action-verifier.js';
import type { Game, GameRequest, MoveOf, ViewOf } from '../game/game.js';
import type { Refusal } from '../game/verdict.js';
import type { Prompt } from '../players/player.js';
import { Emitter } from '../streams/emitter.js';

/** A prompt whose signal is made on first use: it costs more than a whole move, and most bots never look at it. */
class LazyPrompt<G extends Game> implements Prompt<G> {
  /** An own property, so that it survives `{ ...prompt }`. A getter written in a literal would cost as much as the signal. */
  static readonly #signalProperty: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyPrompt<Game>) {
      return this.controller().signal;
    },
  };

  readonly request: GameRequest<MoveOf<G>>;
  readonly view: ViewOf<G>;
  readonly verifier: ActionVerifier<G>;
  declare readonly signal: AbortSignal;
  declare refusal?: Refusal;
  declare refreshed$?: Observable<Prompt<G>>;
  #controller: AbortController | undefined;

  constructor(game: G, request: GameRequest<MoveOf<G>>, view: ViewOf<G>) {
    this.request = request;
    this.view = view;
    this.verifier = new ActionVerifier(game, view);
    Object.defineProperty(this, 'signal', LazyPrompt.#signalProperty);
  }

  controller(): AbortController {
    return (this.#controller ??= new AbortController());
  }
}

/** One request put to one player, from the asking until its answer is no longer wanted. */
export class OpenPrompt<G extends Game> {
  readonly #game: G;
  readonly #prompt: LazyPrompt<G>;
  /** The rules on each view that the player has been shown. */
  readonly #verifiers: ActionVerifier<G>[];
  readonly #refreshed: Emitter<Prompt<G>> | undefined;

  constructor(game: G, request: GameRequest<MoveOf<G>>, view: ViewOf<G>, refusal?: Refusal) {
    this.#game = game;
    this.#prompt = new LazyPrompt(game, request, view);
    this.#verifiers = [this.#prompt.verifier];
    this.#refreshed = game.requests && new Emitter();
    if (this.#refreshed) this.#prompt.refreshed$ = this.#refreshed.observe();
    if (refusal) this.#prompt.refusal = refusal;
  }

  /** What the player is handed. */
  get prompt(): Prompt<G> {
    return this.#prompt;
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
    this.#prompt.controller().abort();
  }
}
