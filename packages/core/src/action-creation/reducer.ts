import type { Prompt } from '../players/player.js';
import type { ActionConstructors } from './action-constructor.js';
import { judgeDraft } from './judge-draft.js';
import { andThen, stepTo, type Input, type Machine, type Notification, type Step } from './machine.js';
import { ActionMode, PlayerMode } from './modes.js';
import { dropPlans, dropPlansAfter, judgeNextStep, keepPlan, PLAN_CANCELED, planOf } from './plans.js';
import { REWARD } from './reward-constructor.js';

export const IDLE: Machine = {
  asked: null,
  lastSeat: null,
  actionMode: ActionMode.ActionCreation,
  open: null,
  plans: [],
  planDropped: null,
};

/** The whole logic of action creation. It changes nothing and tells no one. */
export function reduce(constructors: ActionConstructors, machine: Machine, input: Input): Step {
  switch (input.kind) {
    case 'prompt':
      return andThen(leaveRequest(machine), (idle) =>
        meetRequest(constructors, idle, input.player, input.prompt),
      );
    case 'ended': {
      const rest = dropPlansAfter(constructors, machine, input);
      const endsRequest = input.cause === 'answered' || input.cause === 'withdrawn';
      return endsRequest && machine.asked?.player === input.player ? leaveRequest(rest) : stepTo(rest);
    }
    case 'request':
      return openAction(constructors, machine, input.type);
    case 'modify': {
      const opened = input.opens ? openAction(constructors, machine, input.type) : stepTo(machine);
      return andThen(opened, (next) => modify(constructors, next, input.type, input.modification));
    }
    case 'stepBack':
      return stepBack(machine);
    case 'cancel':
      // A reward is the only thing to do while it is asked for, so it opens again at once.
      return andThen(cancelAction(machine), (next) => openAction(constructors, next, REWARD));
    case 'cancelPlan':
      return stepTo(dropPlans(machine, PLAN_CANCELED, ({ seat }) => seat === machine.lastSeat));
    case 'confirm':
      return confirm(constructors, machine);
  }
}

export function fitsRequest(type: string, prompt: Prompt): boolean {
  return (type === REWARD) === (prompt.request.kind === 'reward');
}

function answer(player: object, prompt: Prompt, move: unknown): Notification {
  return { call: prompt.request.kind === 'reward' ? 'setReward' : 'setAction', detail: move, player, prompt };
}

function meetRequest(constructors: ActionConstructors, idle: Machine, player: object, prompt: Prompt): Step {
  const { seat } = prompt.request;
  const machine = { ...idle, lastSeat: seat, planDropped: seat === idle.lastSeat ? idle.planDropped : null };
  const plan = prompt.request.kind === 'action' && planOf(machine, seat);
  if (!plan) return askPerson(constructors, machine, player, prompt);
  const verdict = judgeNextStep(constructors, plan, prompt);
  if (!verdict.ok) {
    const rest = dropPlans(machine, verdict, (other) => other === plan);
    return askPerson(constructors, rest, player, prompt);
  }
  const [move, ...remaining] = plan.remaining;
  return stepTo(keepPlan(machine, { ...plan, remaining }), answer(player, prompt, move));
}

function askPerson(constructors: ActionConstructors, machine: Machine, player: object, prompt: Prompt): Step {
  const { request } = prompt;
  const mode =
    request.kind === 'reward' ? ActionMode.RewardSelection : (request.mode ?? ActionMode.ActionCreation);
  const modeChange: Notification[] =
    mode === machine.actionMode ? [] : [{ call: 'setActionMode', detail: mode }];
  const asking = stepTo(
    { ...machine, asked: { player, prompt }, actionMode: mode },
    { call: 'setPlayerMode', detail: PlayerMode.Interactive },
    ...modeChange,
    { call: 'connectToActionButtons' },
  );
  return andThen(asking, (next) => openAction(constructors, next, REWARD));
}

function leaveRequest(machine: Machine): Step {
  if (!machine.asked) return stepTo(machine);
  return andThen(cancelAction(machine), (next) =>
    stepTo(
      { ...next, asked: null },
      { call: 'setPlayerMode', detail: PlayerMode.NonInteractive },
      { call: 'disconnectFromActionButtons' },
    ),
  );
}

function openAction(constructors: ActionConstructors, machine: Machine, type: string): Step {
  const { asked, open } = machine;
  if (!asked || open?.type === type || !fitsRequest(type, asked.prompt)) return stepTo(machine);
  const drafts = [constructors[type]!.start(asked.prompt)];
  return andThen(cancelAction(machine), (next) =>
    stepTo(
      { ...next, open: { type, drafts }, planDropped: null },
      { call: 'onActionRequested', detail: type },
    ),
  );
}

function cancelAction(machine: Machine): Step {
  if (!machine.open) return stepTo(machine);
  return stepTo({ ...machine, open: null }, { call: 'onActionCanceled', detail: machine.open.type });
}

function modify(
  constructors: ActionConstructors,
  machine: Machine,
  type: string,
  modification: unknown,
): Step {
  const { asked, open } = machine;
  if (!asked || open?.type !== type) return stepTo(machine);
  const draft = constructors[type]!.modify(open.drafts.at(-1), modification, asked.prompt);
  if (draft === open.drafts.at(-1)) return stepTo(machine);
  return stepTo({ ...machine, open: { type, drafts: [...open.drafts, draft] } });
}

function stepBack(machine: Machine): Step {
  const { open } = machine;
  if (!open || open.drafts.length === 1) return stepTo(machine);
  return stepTo({ ...machine, open: { type: open.type, drafts: open.drafts.slice(0, -1) } });
}

function confirm(constructors: ActionConstructors, machine: Machine): Step {
  const { asked, open } = machine;
  const { verdict, actions } = judgeDraft(constructors, machine);
  if (!asked || !open || !verdict.ok) return stepTo(machine);
  const { player, prompt } = asked;
  const { seat, turn } = prompt.request;
  const [move, ...remaining] = actions;
  const plan = {
    seat,
    turn,
    player,
    actionType: open.type,
    remaining,
    draft: open.drafts.at(-1),
    view: prompt.view,
  };
  // A reward leaves alone the plan that it suspended.
  const planned = open.type === REWARD ? machine : keepPlan(machine, plan);
  const confirmed = stepTo({ ...planned, open: null }, { call: 'onActionConfirmed', detail: open.type });
  return andThen(andThen(confirmed, leaveRequest), (next) => stepTo(next, answer(player, prompt, move)));
}
