import type { ErrorChannel } from '../streams/error-channel.js';

/** Runs tasks one at a time: a task added from inside another waits until that one is done. */
export class CallQueue {
  readonly #waiting: (() => void)[] = [];
  readonly #errors: ErrorChannel;
  #isRunning = false;

  constructor(errors: ErrorChannel) {
    this.#errors = errors;
  }

  add(task: () => void): void {
    this.#waiting.push(task);
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#waiting.length > 0) this.#errors.run(this.#waiting.shift()!);
    this.#isRunning = false;
  }
}
