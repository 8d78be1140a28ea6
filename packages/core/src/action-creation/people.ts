import type { Subscription } from 'rxjs';
import type { HumanPlayer, RequestEnd } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import type { CallQueue } from './call-queue.js';
import type { Input, Machine } from './machine.js';

/** The registered players. It turns what happens to them into the reducer's inputs, for one person at a time. */
export class People {
  /** How often each is registered. */
  readonly #counts = new Map<HumanPlayer, number>();
  /** Those whose request is open while another person's is being served. */
  readonly #waiting = new Set<HumanPlayer>();
  readonly #queue: CallQueue;
  readonly #served: () => Machine['asked'];
  readonly #step: (input: Input) => void;

  constructor(queue: CallQueue, served: () => Machine['asked'], step: (input: Input) => void) {
    this.#queue = queue;
    this.#served = served;
    this.#step = step;
  }

  join(player: HumanPlayer): void {
    this.#counts.set(player, (this.#counts.get(player) ?? 0) + 1);
  }

  leave(player: HumanPlayer): void {
    const count = this.#counts.get(player) ?? 0;
    if (count > 1) this.#counts.set(player, count - 1);
    else if (this.#counts.delete(player)) this.#end({ kind: 'ended', player, cause: 'withdrawn' });
  }

  dismiss(): void {
    const players = [...this.#counts.keys()];
    this.#counts.clear();
    for (const player of players) this.#step({ kind: 'ended', player, cause: 'withdrawn' });
  }

  listenTo(player: HumanPlayer): Subscription {
    const subscription = player.requestEnded$.subscribe((end) =>
      this.#queue.add(() => this.#onEnd(player, end)),
    );
    const onPrompt = (kind: 'prompt' | 'refresh') => (prompt: Prompt) =>
      this.#queue.add(() => this.#onPrompt(player, prompt, kind));
    subscription.add(player.promptRefreshed$.subscribe(onPrompt('refresh')));
    subscription.add(player.actionRequested$.subscribe(onPrompt('prompt')));
    subscription.add(player.rewardChoiceRequested$.subscribe(onPrompt('prompt')));
    return subscription;
  }

  #onPrompt(player: HumanPlayer, prompt: Prompt, kind: 'prompt' | 'refresh'): void {
    const served = this.#served();
    if (player.prompt !== prompt || served?.prompt === prompt || !this.#counts.has(player)) return;
    if (served?.player === player) return this.#step({ kind, player, prompt });
    const isAskedAlongside =
      served && prompt.refreshed$ && served.prompt.request.seat !== prompt.request.seat;
    if (isAskedAlongside) this.#waiting.add(player);
    else this.#step({ kind: 'prompt', player, prompt });
  }

  #onEnd(player: HumanPlayer, end: RequestEnd): void {
    // The end of an earlier request must not close a later one.
    const isStale = player.prompt !== null && player.prompt === this.#served()?.prompt;
    if (!isStale) this.#end({ kind: 'ended', player, ...end });
  }

  #end(input: Input): void {
    this.#step(input);
    for (const player of this.#waiting) {
      if (this.#served()) return;
      this.#waiting.delete(player);
      if (player.prompt) this.#onPrompt(player, player.prompt, 'prompt');
    }
  }
}
