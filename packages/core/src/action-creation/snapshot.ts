import type { ActionConstructors } from './action-constructor.js';
import type { ActionState } from './action-state.js';
import { judgeDraft } from './judge-draft.js';
import type { Machine } from './machine.js';
import { PlayerMode } from './modes.js';
import { planOf } from './plans.js';

export function snapshotOf(constructors: ActionConstructors, machine: Machine): ActionState {
  const { asked, open, actionMode, planDropped } = machine;
  const judgement = judgeDraft(constructors, machine);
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
  };
}
