import type { Refusal } from '../game/verdict.js';
import type { Prompt } from '../players/player.js';
import type { Builders } from './builder.js';
import { cancelAction, fitsRequest, modify, openAction, restoreDraft, stepBack, takeUp } from './drafting.js';
import { judgeDraft } from './judge-draft.js';
import { andThen, stepTo, type Input, type Machine, type Notification, type Step } from './machine.js';
import { ActionMode, PlayerMode } from './modes.js';
import { dropPlans, dropPlansAfter, judgeNextStep, keepPlan, PLAN_CANCELED, planOf } from './plans.js';
import { REWARD } from './reward-constructor.js';

type Asked = NonNullable<Machine['asked']>;

/** The whole logic of action creation. It changes nothing and tells no one. */
export function reduce(builders: Builders, machine: Machine, input: Input): Step {
  switch (input.kind) {
    case 'prompt':
      return andThen(leaveRequest(machine), (idle) => meetRequest(builders, idle, input));
    case 'refresh':
      return inModeOf(input.prompt, { ...machine, asked: input });
    case 'ended': {
      const rest = dropPlansAfter(builders, machine, input);
      const endsRequest = input.cause === 'answered' || input.cause === 'withdrawn';
      return endsRequest && machine.asked?.player === input.player ? leaveRequest(rest) : stepTo(rest);
    }
    case 'request':
      return openAction(builders, machine, input.type);
    case 'modify': {
      const opened = input.opens ? openAction(builders, machine, input.type) : stepTo(machine);
      return modify(machine, opened, input.type, input.modification);
    }
    case 'stepBack':
      return stepBack(machine);
    case 'restoreDraft':
      return restoreDraft(machine);
    case 'cancel':
      // A reward is the only thing to do while it is asked for, so it opens again at once.
      return andThen(cancelAction(machine), (next) => openAction(builders, next, REWARD));
    case 'cancelPlan':
      return stepTo(dropPlans(machine, PLAN_CANCELED, ({ seat }) => seat === machine.lastSeat));
    case 'confirm':
      return confirm(machine);
    case 'amend':
      return input.amend(machine);
  }
}

function answer({ player, prompt }: Asked, move: unknown): Notification {
  return { call: prompt.request.kind === 'reward' ? 'setReward' : 'setAction', detail: move, player, prompt };
}

function meetRequest(builders: Builders, idle: Machine, asked: Asked): Step {
  const { prompt } = asked;
  const { seat, kind } = prompt.request;
  const planDropped = seat === idle.lastSeat ? idle.planDropped : null;
  const machine = { ...idle, lastSeat: seat, planDropped, sent: null };
  if (prompt.refusal) return takeMoveBack(builders, { ...machine, sent: idle.sent }, asked, prompt.refusal);
  const plan = kind === 'action' && planOf(machine, seat);
  if (!plan) return askPerson(builders, machine, asked);
  const verdict = judgeNextStep(builders, plan, prompt);
  if (!verdict.ok) {
    const rest = dropPlans(machine, verdict, (other) => other === plan);
    return askPerson(builders, rest, asked);
  }
  const [move, ...remaining] = plan.remaining;
  return stepTo(keepPlan(machine, { ...plan, remaining }), answer(asked, move));
}

/** A confirmed move has come back: the plan after it is void, and its draft is the person's again. */
function takeMoveBack(builders: Builders, machine: Machine, asked: Asked, refusal: Refusal): Step {
  const { sent } = machine;
  const { seat, turn } = asked.prompt.request;
  const rest = dropPlans(machine, refusal, (plan) => plan.seat === seat);
  const asking = askPerson(builders, { ...rest, planDropped: refusal, sent: null }, asked);
  const isSameRequest =
    sent?.seat === seat && sent.turn === turn && fitsRequest(sent.action.type, asked.prompt);
  return isSameRequest ? andThen(asking, (next) => takeUp(next, sent.action)) : asking;
}

function inModeOf({ request }: Prompt, machine: Machine): Step {
  const mode =
    request.kind === 'reward' ? ActionMode.RewardSelection : (request.mode ?? ActionMode.ActionCreation);
  if (mode === machine.actionMode) return stepTo(machine);
  return stepTo({ ...machine, actionMode: mode }, { call: 'setActionMode', detail: mode });
}

function askPerson(builders: Builders, machine: Machine, asked: Asked): Step {
  const { prompt } = asked;
  let step = stepTo({ ...machine, asked }, { call: 'setPlayerMode', detail: PlayerMode.Interactive });
  step = andThen(step, (next) => inModeOf(prompt, next));
  step = andThen(step, (next) => stepTo(next, { call: 'connectToActionButtons', prompt }));
  return andThen(step, (next) => openAction(builders, next, REWARD));
}

function leaveRequest(machine: Machine): Step {
  if (!machine.asked) return stepTo(machine);
  return andThen(cancelAction(machine), (next) =>
    stepTo(
      { ...next, asked: null, displaced: null },
      { call: 'setPlayerMode', detail: PlayerMode.NonInteractive },
      { call: 'disconnectFromActionButtons' },
    ),
  );
}

function confirm(machine: Machine): Step {
  const { asked, open } = machine;
  const { verdict, actions } = judgeDraft(machine);
  if (!asked || !open || !verdict.ok) return stepTo(machine);
  const { player, prompt } = asked;
  const { seat, turn } = prompt.request;
  const [move, ...remaining] = actions;
  const draft = open.drafts.at(-1);
  const plan = { seat, turn, player, actionType: open.type, remaining, draft, view: prompt.view };
  // A reward leaves alone the plan that it suspended, and the word on why one was dropped.
  const planned = open.type === REWARD ? machine : keepPlan({ ...machine, planDropped: null }, plan);
  const confirmed = stepTo(
    { ...planned, open: null, sent: { action: open, seat, turn } },
    { call: 'onActionConfirmed', detail: open.type },
  );
  return andThen(andThen(confirmed, leaveRequest), (next) => stepTo(next, answer(asked, move)));
}
