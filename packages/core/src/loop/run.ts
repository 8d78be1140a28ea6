import type { Unsubscribable } from 'rxjs';

/** One call of `run()`: its promise, and the registrations that last as long as it does. */
export interface Run<Result> {
  promise: Promise<Result>;
  resolve: (outcome: Result) => void;
  reject: (reason: unknown) => void;
  readonly ties: Unsubscribable[];
}

export function createRun<Result>(): Run<Result> {
  const run = { ties: [] as Unsubscribable[] } as Run<Result>;
  run.promise = new Promise((resolve, reject) => {
    run.resolve = resolve;
    run.reject = reject;
  });
  return run;
}

export function untie<Result>(run: Run<Result>): Run<Result> {
  for (const tie of run.ties) tie.unsubscribe();
  return run;
}
