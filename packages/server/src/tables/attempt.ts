import { RuleRunner } from '../rule-runner.js';

export type Attempt<Value> = { readonly value: Value } | { readonly error: unknown };

/** Ample for a game's setup and first moves on a busy machine. */
const TIME_LIMIT_MS = 3000;

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}

/** The same for a game's code that may never return. Running out of time is an error. */
export function attemptBriefly<Value>(work: () => Value): Attempt<Value> {
  return attempt(() => new RuleRunner(TIME_LIMIT_MS).runNow(work));
}
