/** Runs tasks one at a time: a task added from inside another waits until that one is done. */
export class CallQueue {
  readonly #tasks: (() => void)[] = [];
  readonly #report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  add(task: () => void): void {
    if (this.#tasks.push(task) > 1) return;
    for (const next of this.#tasks) this.attempt(next);
    this.#tasks.length = 0;
  }

  attempt(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.#report(error);
    }
  }
}
