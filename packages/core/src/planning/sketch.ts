import type { ActionState } from '../action-creation/action-state.js';
import type { Builders } from '../action-creation/builder.js';
import { takeUp } from '../action-creation/drafting.js';
import { IDLE, stepTo, type Machine, type Step } from '../action-creation/machine.js';
import { reduce } from '../action-creation/reducer.js';
import { snapshotOf } from '../action-creation/snapshot.js';
import { refuseAsFramework, type Refusal } from '../game/verdict.js';
import type { Prompt } from '../players/player.js';

// A sketch is a draft made out of turn. It lives in a machine of its own, which the manager's reducer runs as if the
// seat were asked. Its calls are never delivered, so it can send nothing.

const NOT_YET = /* @__PURE__ */ refuseAsFramework('not-yet', 'It is not your turn yet.');
const NO_PLAYER = {};

/** The sketch on a new view. A new one takes over the word on why the seat's last plan was dropped. */
export function sketchOn(
  builders: Builders,
  sketch: Machine,
  prompt: Prompt,
  planDropped: Refusal | null,
): Machine {
  const from = sketch.asked ? sketch : { ...IDLE, lastSeat: prompt.request.seat, planDropped };
  return reduce(builders, from, { kind: 'refresh', player: NO_PLAYER, prompt }).machine;
}

/** A fault of the draft comes first, since the person can mend that while they wait. */
export function snapshotAhead(sketch: Machine): ActionState {
  const state = snapshotOf(sketch);
  const { verdict } = state;
  return {
    ...state,
    verdict: verdict.ok || !sketch.open ? NOT_YET : verdict,
    canConfirm: false,
    ahead: { verdict },
  };
}

/** Gives the manager the sketch's drafts, with their steps back. One that the manager has already comes first. */
export function handOver({ open, displaced }: Machine, machine: Machine): Step {
  if (machine.open || !(open ?? displaced)) return stepTo(machine);
  const next = { ...machine, displaced, planDropped: null };
  return open ? takeUp(next, open) : stepTo(next);
}
