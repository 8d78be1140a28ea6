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
  return {
    // When one of these three throws, the manager drops the call that reached it.
    targets: builder.targets,
    start: builder.start,
    modify: builder.modify,
    label: builder.label,
    spansTurns: builder.spansTurns,
    getAction: orElse(BROKEN, builder.getAction)!,
    available: orElse(BROKEN, builder.available),
    continuePlan: orElse(BROKEN, builder.continuePlan),
  };
}

/** Adds core's reward constructor, and turns a constructor's errors into refusals so that nothing gets stuck. */
export function guardConstructors(
  constructors: ActionConstructors,
  report: (error: unknown) => void,
): ActionConstructors {
  if (REWARD in constructors) throw new Error('The action type "reward" is taken.');
  const all = Object.entries({ ...constructors, [REWARD]: RewardConstructor });
  return Object.fromEntries(all.map(([type, builder]) => [type, guard(builder, report)]));
}
