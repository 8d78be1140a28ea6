import { ActionVerifier } from '../game/action-verifier.js';
import type { Game, GameRequest, MoveOf, ViewOf } from '../game/game.js';
import type { Prompt } from '../players/player.js';

/** A prompt that makes its signal only when it is needed, since a signal costs more than a move. */
export class LazyPrompt<G extends Game> implements Prompt<G> {
  // An own property, so that it survives a spread. One getter for all keeps prompts in one fast hidden class.
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyPrompt<Game>) {
      return (this.#controller ??= new AbortController()).signal;
    },
  };

  declare readonly request: GameRequest<MoveOf<G>>;
  declare readonly view: ViewOf<G>;
  declare readonly verifier: ActionVerifier<G>;
  declare readonly signal: AbortSignal;
  #controller: AbortController | undefined;

  constructor(game: G, request: GameRequest<MoveOf<G>>, view: ViewOf<G>) {
    this.request = request;
    this.view = view;
    this.verifier = new ActionVerifier(game, view);

    Object.defineProperty(this, 'signal', LazyPrompt.#signal);
  }

  withdraw(): void {
    (this.#controller ??= new AbortController()).abort();
  }
}
