import { refuse } from '../game/verdict.js';
import type { ActionConstructor, ActionConstructors } from './action-constructor.js';
import { REWARD, RewardConstructor } from './reward-constructor.js';

const BROKEN = /* @__PURE__ */ refuse('action-failed', 'This action failed.');

function guard(builder: ActionConstructor, report: (error: unknown) => void): ActionConstructor {
  const orElse = <Args extends unknown[], Result>(fallback: Result, rule?: (...args: Args) => Result) =>
    rule &&
    ((...args: Args): Result => {
      try {
        return rule(...args);
      } catch (error) {
        report(error);
        return fallback;
      }
    });
  const guarded = {
    // The rest is inherited. When `start`, `modify` or `targets` throws, the manager drops the call that reached it.
    __proto__: builder,
    getAction: orElse(BROKEN, builder.getAction),
    available: orElse(BROKEN, builder.available),
    continuePlan: orElse(BROKEN, builder.continuePlan),
  };
  return guarded as unknown as ActionConstructor;
}

/** Adds core's reward constructor, and turns a constructor's errors into refusals so that nothing gets stuck. */
export function guardConstructors(
  constructors: ActionConstructors,
  report: (error: unknown) => void,
): ActionConstructors {
  const all = Object.entries({ [REWARD]: RewardConstructor, ...constructors });
  return Object.fromEntries(all.map(([type, builder]) => [type, guard(builder, report)]));
}
