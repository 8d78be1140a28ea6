import { OK, refuse } from '../game/verdict.js';
import type { ActionConstructor, ActionConstructors } from './action-constructor.js';
import { REWARD, RewardConstructor } from './reward-constructor.js';

const BROKEN = /* @__PURE__ */ refuse('constructor-failed', 'Something went wrong with this action.');

function guard(builder: ActionConstructor, report: (error: unknown) => void): ActionConstructor {
  function orElse<Result>(fallback: Result, call: () => Result | undefined, absent = fallback): Result {
    try {
      return call() ?? absent;
    } catch (error) {
      report(error);
      return fallback;
    }
  }
  return {
    label: builder.label,
    spansTurns: builder.spansTurns,
    // These two have no safe answer. When they throw, the call that reached them is dropped whole.
    start: (context) => builder.start(context),
    modify: (draft, modification, context) => builder.modify(draft, modification, context),
    getAction: (draft, context) => orElse(BROKEN, () => builder.getAction(draft, context)),
    targets: (draft, context) => orElse([], () => builder.targets?.(draft, context)),
    available: (context) => orElse(BROKEN, () => builder.available?.(context), OK),
    continuePlan: (plan, context) => orElse(BROKEN, () => builder.continuePlan?.(plan, context), OK),
  };
}

/** Adds core's reward constructor, and turns a constructor's errors into refusals so that nothing gets stuck. */
export function guardConstructors(
  constructors: ActionConstructors,
  report: (error: unknown) => void,
): ActionConstructors {
  if (REWARD in constructors)
    throw new Error('The action type "reward" is taken: core builds rewards itself.');
  const all = Object.entries({ ...constructors, [REWARD]: RewardConstructor });
  return Object.fromEntries(all.map(([type, builder]) => [type, guard(builder, report)]));
}
