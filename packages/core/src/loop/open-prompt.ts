import { ActionVerifier } from '../game/action-verifier.js';
import { copyData } from '../game/copy-data.js';
import type { Game, GameRequest, MoveOf, ViewOf } from '../game/game.js';
import type { Refusal } from '../game/verdict.js';
import type { Writable } from '../game/writable.js';
import type { Prompt } from '../players/player.js';
import { Emitter } from '../streams/emitter.js';

/** What a prompt is made from. */
export interface Question<G extends Game = Game> {
  readonly request: GameRequest<MoveOf<G>>;
  /** It may share objects with the state. The verifier keeps it, so no change to the player's copy alters a verdict. */
  readonly trueView: ViewOf<G>;
  /** Gives the player's copy of it. */
  readonly copyView: (trueView: ViewOf<G>) => ViewOf<G>;
  /** Whether it may change before it is answered, so that the prompt needs `refreshed$`. */
  readonly mayChange: boolean;
  readonly hold?: Refusal;
}

function copyOf<Move>(request: GameRequest<Move>): GameRequest<Move> {
  return request.kind === 'action' && !request.timeout ? { ...request } : copyData(request);
}

/**
 * One request put to one player, from the asking until its answer is no longer wanted.
 *
 * It is also the proxy handler of its prompt, and makes the signal and the copy of the view on first use: each costs
 * more than a small game's whole move. Getters would do, but to survive `{ ...prompt }` they must be the prompt's own,
 * and defining those is as slow.
 */
export class OpenPrompt<G extends Game> implements ProxyHandler<Writable<Prompt<G>>> {
  /** What the player is handed. */
  readonly prompt: Prompt<G>;
  /** As it was first put. */
  readonly request: GameRequest<MoveOf<G>>;
  readonly #game: G;
  readonly #first: Question<G>;
  #question: Question<G>;
  /** The rules on each view that the player has been shown. */
  readonly #verifiers: ActionVerifier<G>[];
  readonly #refreshed: Emitter<Prompt<G>> | undefined;
  #controller: AbortController | undefined;

  constructor(game: G, question: Question<G>, refusal?: Refusal) {
    const { request, trueView } = question;
    const verifier = new ActionVerifier(game, trueView);
    const prompt: Partial<Writable<Prompt<G>>> = {
      request: copyOf(request),
      view: trueView,
      verifier,
      signal: undefined,
    };
    this.request = request;
    this.#game = game;
    this.#first = this.#question = question;
    this.#verifiers = [verifier];
    if (question.mayChange) prompt.refreshed$ = (this.#refreshed = new Emitter()).observe();
    if (refusal) prompt.refusal = refusal;
    if (question.hold) prompt.hold = question.hold;
    this.prompt = new Proxy(prompt as Writable<Prompt<G>>, this);
  }

  get(prompt: Writable<Prompt<G>>, key: keyof Prompt<G>): unknown {
    if (key === 'signal') prompt.signal ??= (this.#controller ??= new AbortController()).signal;
    if (key === 'view' && prompt.view === this.#first.trueView)
      Reflect.set(prompt, key, this.#first.copyView(prompt.view));
    return prompt[key];
  }

  getOwnPropertyDescriptor(
    prompt: Writable<Prompt<G>>,
    key: keyof Prompt<G>,
  ): PropertyDescriptor | undefined {
    this.get(prompt, key);
    return Object.getOwnPropertyDescriptor(prompt, key);
  }

  refresh(question: Question<G>): void {
    const { request, trueView, copyView, hold } = question;
    const last = this.#question;
    if (request === last.request && trueView === last.trueView && hold === last.hold) return;
    this.#question = question;
    if (trueView !== last.trueView) this.#verifiers.push(new ActionVerifier(this.#game, trueView));
    const verifier = this.#verifiers.at(-1)!;
    if (this.#refreshed?.observed)
      this.#refreshed.emit({
        ...this.prompt,
        request: copyOf(request),
        view: copyView(trueView),
        verifier,
        hold,
      });
  }

  /** Whether a refused move was legal on a view that the player was shown, and that is not the one of `now`. */
  lostRace(move: unknown, now: Question<G> | undefined): boolean {
    const hasMovedOn = !now || this.#verifiers.length > 1 || now.trueView !== this.#question.trueView;
    return hasMovedOn && this.#verifiers.some((verifier) => verifier.verify(move).ok);
  }

  withdraw(): void {
    (this.#controller ??= new AbortController()).abort();
  }
}
