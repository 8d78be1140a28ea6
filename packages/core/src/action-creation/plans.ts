import { GAME_OVER, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import type { RequestEnd } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import type { Builders } from './builder.js';
import type { Machine, RunningPlan } from './machine.js';

const TURN_ENDED = /* @__PURE__ */ refuseAsFramework('turn-ended', 'The turn is over.');
const WITHDRAWN = /* @__PURE__ */ refuseAsFramework('interrupted', 'The plan was interrupted.');
export const PLAN_CANCELED: Refusal = /* @__PURE__ */ refuseAsFramework('canceled', 'The plan was canceled.');

export function planOf(machine: Machine, seat: number | null): RunningPlan | undefined {
  return machine.plans.find((plan) => plan.seat === seat);
}

/** Makes `plan` its seat's plan. One with no moves left is done, and is forgotten. */
export function keepPlan(machine: Machine, plan: RunningPlan): Machine {
  const others = machine.plans.filter(({ seat }) => seat !== plan.seat);
  return { ...machine, plans: plan.remaining.length > 0 ? [...others, plan] : others };
}

export function dropPlans(
  machine: Machine,
  reason: Refusal,
  isDropped: (plan: RunningPlan) => boolean,
): Machine {
  const plans = machine.plans.filter((plan) => !isDropped(plan));
  return plans.length === machine.plans.length ? machine : { ...machine, plans, planDropped: reason };
}

export function judgeNextStep(builders: Builders, plan: RunningPlan, prompt: Prompt): Verdict {
  const builder = builders[plan.actionType]!;
  if (plan.turn !== prompt.request.turn && !builder.spansTurns) return TURN_ENDED;
  const verdict = prompt.hold ?? builder.continuePlan(plan, prompt);
  return verdict.ok ? prompt.verifier.verify(plan.remaining[0]) : verdict;
}

export function dropPlansAfter(
  builders: Builders,
  machine: Machine,
  {
    player,
    cause,
    seat,
  }: { readonly player: object; readonly cause: RequestEnd['cause']; readonly seat?: number },
): Machine {
  if (cause === 'withdrawn') return dropPlans(machine, WITHDRAWN, (plan) => plan.player === player);
  if (cause === 'gameOver') return dropPlans(machine, GAME_OVER, () => true);
  const endsWithTurn = (plan: RunningPlan): boolean =>
    plan.seat === seat && !builders[plan.actionType]!.spansTurns;
  return cause === 'turnEnded' ? dropPlans(machine, TURN_ENDED, endsWithTurn) : machine;
}
