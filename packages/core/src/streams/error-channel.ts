import { Emitter } from './emitter.js';

/** Errors that must stop nothing. While no one subscribes, they go to the console. */
export class ErrorChannel extends Emitter<unknown> {
  report(error: unknown): void {
    if (this.observed) this.emit(error);
    else console.error(error);
  }

  /** What `call` returns, or `fallback` once its error is reported. */
  attempt<Result>(call: () => Result, fallback: Result): Result {
    try {
      return call();
    } catch (error) {
      this.report(error);
      return fallback;
    }
  }

  /** Makes a call whose result no one needs. */
  run(call: () => void): void {
    this.attempt(call, undefined);
  }
}
