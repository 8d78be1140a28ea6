import { NOT_ASKED, OK, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import type { Prompt } from '../players/player.js';
import type { ActionState, ActionStateBase } from './action-state.js';
import { BROKEN, type Builders } from './builder.js';
import { actionOf, fitsRequest, promptOf, restorableOf } from './draft-state.js';
import type { DraftState, OpenAction } from './draft-state.js';
import { ActionMode, PlayerMode } from './modes.js';

type Judgement = Pick<ActionStateBase, 'verdict' | 'actions' | 'verifiedSteps'>;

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

function judgeAction(open: OpenAction | null, prompt: Prompt): Judgement {
  if (!open) return incomplete(NO_ACTION);
  const proposal = open.builder.getAction(open.drafts.at(-1), prompt);
  if (proposal.ok && proposal.actions.length > 0) return judgeMoves(proposal.actions, prompt);
  // "Pick a card" would mislead when no card can be taken.
  const available = open.builder.available(prompt);
  if (!available.ok) return incomplete(available);
  return incomplete(proposal.ok ? NO_ACTION : proposal);
}

export function judgeDraft(open: OpenAction | null, prompt: Prompt): Judgement {
  const judgement = judgeAction(open, prompt);
  return prompt.hold ? { ...judgement, verdict: prompt.hold } : judgement;
}

/** Whether a modification would lead to a draft that is legal, or at least not complete yet. */
export function judgeModification(
  builders: Builders,
  state: DraftState,
  type: string,
  modification: unknown,
): Verdict {
  const prompt = promptOf(state)!;
  if (!fitsRequest(type, prompt)) return prompt.request.kind === 'reward' ? REWARD_FIRST : NO_REWARD_DUE;
  const available = state.open?.type === type ? OK : builders[type]!.available(prompt);
  if (!available.ok) return available;
  const action = actionOf(builders, state, type);
  const modified = action?.builder.modify(action.drafts.at(-1), modification, prompt);
  if (!action || !modified) return BROKEN;
  if (modified.draft === action.drafts.at(-1)) return NO_EFFECT;
  const proposal = action.builder.getAction(modified.draft, prompt);
  return proposal.ok ? judgeMoves(proposal.actions, prompt).verdict : OK;
}

function summaryOf({ type, drafts }: OpenAction): { actionType: string; draft: unknown } {
  return { actionType: type, draft: drafts.at(-1) };
}

/** What a UI is shown of a seat that cannot draft. */
export function idleSnapshotOf(
  { plan, planDropped }: Pick<DraftState, 'plan' | 'planDropped'>,
  actionMode: ActionMode,
): ActionState {
  return {
    playerMode: PlayerMode.NonInteractive,
    actionMode,
    request: null,
    view: null,
    actionType: null,
    draft: null,
    ...incomplete(plan ? PLAN_RUNNING : NOT_ASKED),
    canConfirm: false,
    canStepBack: false,
    plan: plan && { seat: plan.seat, actionType: plan.actionType, remaining: plan.remaining },
    planDropped,
  };
}

/** What a UI is shown of a seat that drafts, as if it were asked, or `null` if it cannot draft. */
export function snapshotOf(state: DraftState): ActionState | null {
  const prompt = promptOf(state);
  if (!prompt) return null;
  const { request, view } = prompt;
  const { open } = state;
  const judgement = judgeDraft(open, prompt);
  const displaced = restorableOf(state);
  const mode =
    request.kind === 'reward' ? ActionMode.RewardSelection : (request.mode ?? ActionMode.ActionCreation);
  return {
    ...idleSnapshotOf(state, mode),
    playerMode: PlayerMode.Interactive,
    request,
    view,
    ...(open ? summaryOf(open) : { actionType: null, draft: null }),
    canStepBack: open !== null && open.drafts.length > 1,
    ...judgement,
    canConfirm: judgement.verdict.ok,
    ...(displaced && { displaced: summaryOf(displaced) }),
  };
}
