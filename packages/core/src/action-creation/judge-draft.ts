import { NOT_ASKED, OK, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import type { Prompt } from '../players/player.js';
import type { ActionStateBase } from './action-state.js';
import { BROKEN, type Builders } from './builder.js';
import { draftOf, fitsRequest } from './drafting.js';
import type { Machine } from './machine.js';

export type Judgement = Pick<ActionStateBase, 'verdict' | 'actions' | 'verifiedSteps'>;

export const REWARD_FIRST: Refusal = /* @__PURE__ */ refuseAsFramework(
  'reward-first',
  'Choose your reward first.',
);
const PLAN_RUNNING = /* @__PURE__ */ refuseAsFramework('plan-running', 'The plan is running.');
const NO_ACTION = /* @__PURE__ */ refuseAsFramework('no-action', 'Choose an action first.');
const NO_REWARD_DUE = /* @__PURE__ */ refuseAsFramework('no-reward-due', 'No reward is due.');
const NO_EFFECT = /* @__PURE__ */ refuseAsFramework('no-effect', 'That changes nothing.');

function incomplete(verdict: Refusal): Judgement {
  return { verdict, actions: [], verifiedSteps: 0 };
}

function judgeMoves(actions: readonly unknown[], prompt: Prompt): Judgement {
  const { verifiedSteps, ...verdict } = prompt.verifier.verifyPlan(actions);
  return { verdict: verdict.ok ? OK : verdict, actions, verifiedSteps };
}

function judgeOpenAction({ open }: Machine, prompt: Prompt): Judgement {
  if (!open) return incomplete(NO_ACTION);
  const proposal = open.builder.getAction(open.drafts.at(-1), prompt);
  if (proposal.ok && proposal.actions.length > 0) return judgeMoves(proposal.actions, prompt);
  // "Pick a card" would mislead when no card can be taken.
  const available = open.builder.available(prompt);
  if (!available.ok) return incomplete(available);
  return incomplete(proposal.ok ? NO_ACTION : proposal);
}

export function judgeDraft(machine: Machine): Judgement {
  if (!machine.asked) return incomplete(machine.plans.length > 0 ? PLAN_RUNNING : NOT_ASKED);
  const { prompt } = machine.asked;
  const judgement = judgeOpenAction(machine, prompt);
  return prompt.hold ? { ...judgement, verdict: prompt.hold } : judgement;
}

/** Whether a modification would lead to a draft that is legal, or at least not complete yet. */
export function judgeModification(
  builders: Builders,
  machine: Machine,
  type: string,
  modification: unknown,
): Verdict {
  if (!machine.asked) return judgeDraft(machine).verdict;
  const { prompt } = machine.asked;
  if (!fitsRequest(type, prompt)) return prompt.request.kind === 'reward' ? REWARD_FIRST : NO_REWARD_DUE;
  const available = machine.open?.type === type ? OK : builders[type]!.available(prompt);
  if (!available.ok) return available;
  const action = draftOf(builders, machine, type);
  const modified = action?.builder.modify(action.drafts.at(-1), modification, prompt);
  if (!action || !modified) return BROKEN;
  if (modified.draft === action.drafts.at(-1)) return NO_EFFECT;
  const proposal = action.builder.getAction(modified.draft, prompt);
  return proposal.ok ? judgeMoves(proposal.actions, prompt).verdict : OK;
}
