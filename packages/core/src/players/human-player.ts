import { Subscription, type Observable } from 'rxjs';
import { Emitter } from '../streams/emitter.js';
import type { Game, MoveOf } from '../game/game.js';
import { refuseAsFramework, type Verdict } from '../game/verdict.js';
import type { ActionPrompt, Player, Prompt, RewardPrompt } from './player.js';

/** Why a person is no longer asked. `withdrawn` may also follow an answer, and then concerns what was planned. */
export interface RequestEnd {
  readonly cause: 'answered' | 'withdrawn' | 'turnEnded' | 'gameOver';
  readonly seat: number;
}

interface OpenRequest<G extends Game> {
  prompt: Prompt<G>;
  readonly resolve: (move: MoveOf<G>) => void;
  readonly reject: (reason: unknown) => void;
}

/**
 * A player whose requests come out as observables, and are answered by a UI.
 * @example
 * const human = new HumanPlayer<typeof race>();
 * human.actionRequested$.subscribe(({ view }) => draw(view));
 * button.onclick = () => human.setAction(2);
 */
export class HumanPlayer<G extends Game = Game> implements Player<G> {
  readonly #asked = new Emitter();
  readonly #refreshes = new Emitter<Prompt<G>>();
  readonly #ends = new Emitter<RequestEnd>();
  #open: OpenRequest<G> | null = null;
  /** On the latest prompt's signal and refreshes. */
  #watching: Subscription | undefined;

  /** Emits once for each action request. A late subscriber gets the open one. */
  readonly actionRequested$: Observable<ActionPrompt<G>> = this.#requestsOf('action');
  /** Emits once for each reward request. A late subscriber gets the open one. */
  readonly rewardChoiceRequested$: Observable<RewardPrompt<G>> = this.#requestsOf('reward');
  /** Emits the open prompt anew when another seat's move has changed its view. */
  readonly promptRefreshed$: Observable<Prompt<G>> = this.#refreshes.observe(
    undefined,
    (prompt) => prompt === this.prompt,
  );
  /** Emits when a request is answered or withdrawn, and when the person's turn ends. */
  readonly requestEnded$: Observable<RequestEnd> = this.#ends.observe();

  /** The request that waits for an answer, if any. */
  get prompt(): Prompt<G> | null {
    return this.#open?.prompt ?? null;
  }

  /** Answers the open action request. After a refusal the request stays open. */
  setAction(move: MoveOf<G>): Verdict {
    return this.#answer('action', move);
  }

  /** Answers the open reward request. After a refusal the request stays open. */
  setReward(move: MoveOf<G>): Verdict {
    return this.#answer('reward', move);
  }

  getActionAsync(prompt: ActionPrompt<G>): Promise<MoveOf<G>> {
    return this.#ask(prompt);
  }

  getRewardAsync(prompt: RewardPrompt<G>): Promise<MoveOf<G>> {
    return this.#ask(prompt);
  }

  onTurnEnded(seat: number, gameOver: boolean): void {
    this.#ends.emit({ cause: gameOver ? 'gameOver' : 'turnEnded', seat });
  }

  #requestsOf<P extends Prompt<G>>(kind: P['request']['kind']): Observable<P> {
    const read = (): P | undefined => (this.prompt?.request.kind === kind ? (this.prompt as P) : undefined);
    // A refreshed prompt is the same request, so it is not announced again.
    return this.#asked.watch(read, () => this.#open);
  }

  #ask(prompt: Prompt<G>): Promise<MoveOf<G>> {
    return new Promise((resolve, reject) => {
      prompt.signal.throwIfAborted();
      if (this.#open) throw new Error('This HumanPlayer is in another game.');
      this.#open = { prompt, resolve, reject };
      this.#watch(this.#open);
      this.#asked.emit();
    });
  }

  #watch(open: OpenRequest<G>): void {
    const { signal, request, refreshed$ } = open.prompt;
    const withdraw = (): void => {
      this.#open?.reject(signal.reason);
      this.#open = null;
      this.#ends.emit({ cause: 'withdrawn', seat: request.seat });
    };
    const refresh = (fresh: Prompt<G>): void => {
      if (this.#open !== open) return;
      open.prompt = { ...fresh, signal };
      this.#refreshes.emit(open.prompt);
    };
    // The signal is watched beyond the answer, so that an abort also reaches a running plan.
    this.#watching?.unsubscribe();
    signal.addEventListener('abort', withdraw);
    this.#watching = new Subscription(() => signal.removeEventListener('abort', withdraw));
    this.#watching.add(refreshed$?.subscribe(refresh));
  }

  #answer(kind: 'action' | 'reward', move: MoveOf<G>): Verdict {
    const open = this.#open;
    if (open?.prompt.request.kind !== kind)
      return refuseAsFramework(
        'not-requested',
        kind === 'action' ? 'No action is asked of you now.' : 'No reward is asked of you now.',
        { kind },
      );
    const verdict = open.prompt.hold ?? open.prompt.verifier.verify(move);
    if (!verdict.ok) return verdict;
    this.#open = null;
    open.resolve(move);
    this.#ends.emit({ cause: 'answered', seat: open.prompt.request.seat });
    return verdict;
  }
}
