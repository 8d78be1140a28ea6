import { OK, refuse, type Refusal } from '../game/verdict.js';
import type { ActionConstructors } from './action-constructor.js';
import type { ActionStateBase } from './action-state.js';
import type { Machine } from './machine.js';

export type Judgement = Pick<ActionStateBase, 'verdict' | 'actions' | 'verifiedSteps'>;

export const NOT_ASKED: Refusal = /* @__PURE__ */ refuse('not-asked', 'It is not your turn.');
const PLAN_RUNNING = /* @__PURE__ */ refuse('plan-running', 'The plan is running.');
const NO_ACTION = /* @__PURE__ */ refuse('no-action', 'Choose an action first.');

function incomplete(verdict: Refusal): Judgement {
  return { verdict, actions: [], verifiedSteps: 0 };
}

export function judgeDraft(constructors: ActionConstructors, { asked, open, plans }: Machine): Judgement {
  if (!asked) return incomplete(plans.length > 0 ? PLAN_RUNNING : NOT_ASKED);
  if (!open) return incomplete(NO_ACTION);
  const builder = constructors[open.type]!;
  const proposal = builder.getAction(open.drafts.at(-1), asked.prompt);
  if (!proposal.ok || proposal.actions.length === 0) {
    // "Pick a card" would mislead when no card can be taken.
    const available = builder.available?.(asked.prompt) ?? OK;
    return incomplete(!available.ok ? available : proposal.ok ? NO_ACTION : proposal);
  }
  const result = asked.prompt.verifier.verifyPlan(proposal.actions);
  const verdict = result.ok ? OK : refuse(result.code, result.message);
  return { verdict, actions: proposal.actions, verifiedSteps: result.verifiedSteps };
}
