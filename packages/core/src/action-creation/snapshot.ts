import type { ActionState } from './action-state.js';
import { judgeDraft } from './judge-draft.js';
import type { Machine } from './machine.js';
import { PlayerMode } from './modes.js';
import { planOf } from './plans.js';

export function snapshotOf(machine: Machine): ActionState {
  const { asked, open, displaced, actionMode, planDropped } = machine;
  const judgement = judgeDraft(machine);
  const plan = planOf(machine, machine.lastSeat);
  return {
    playerMode: asked ? PlayerMode.Interactive : PlayerMode.NonInteractive,
    actionMode,
    request: asked?.prompt.request ?? null,
    view: asked ? asked.prompt.view : null,
    ...(open ? { actionType: open.type, draft: open.drafts.at(-1) } : { actionType: null, draft: null }),
    ...judgement,
    canConfirm: judgement.verdict.ok,
    canStepBack: open !== null && open.drafts.length > 1,
    plan: plan ? { seat: plan.seat, actionType: plan.actionType, remaining: plan.remaining } : null,
    planDropped,
    ...(displaced && { displaced: { actionType: displaced.type, draft: displaced.drafts.at(-1) } }),
  };
}
