import { GAME_OVER, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import type { HumanPlayer, RequestEnd } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import type { Builders } from './builder.js';
import { actionOf, fitsRequest, promptOf, restorableOf } from './draft-state.js';
import type { Asked, DraftState, OpenAction, RunningPlan } from './draft-state.js';
import { judgeDraft } from './judge-draft.js';
import { REWARD } from './reward-constructor.js';

// The whole logic of one seat's drafts and plans: from a state to the next. Nothing here changes or tells anything.

/** A move that is due to the player who was asked. */
export interface Answer extends Asked {
  readonly move: unknown;
}

export interface Result {
  readonly state: DraftState;
  readonly answer?: Answer;
}

const TURN_ENDED = /* @__PURE__ */ refuseAsFramework('turn-ended', 'The turn is over.');
export const INTERRUPTED: Refusal = /* @__PURE__ */ refuseAsFramework(
  'interrupted',
  'The plan was interrupted.',
);
const PLAN_CANCELED = /* @__PURE__ */ refuseAsFramework('canceled', 'The plan was canceled.');

// Drafting

/** `action` if the person has built something in it, as a list to spread. */
function workIn(action: OpenAction | null): OpenAction[] {
  if (!action || action.drafts.length <= action.givenDrafts) return [];
  return action.builder.isWorthKeeping(action.drafts.at(-1)) ? [action] : [];
}

/** Every action that is neither confirmed nor discarded closes here, so that its work can be restored. */
export function closeAction(state: DraftState): DraftState {
  return state.open
    ? { ...state, open: null, displaced: [...workIn(state.open), ...state.displaced] }
    : state;
}

export function openAction(builders: Builders, state: DraftState, type: string): DraftState {
  const open = actionOf(builders, state, type);
  if (!open || open === state.open) return state;
  // The person has not yet seen why their plan was dropped if a reward opens by itself, or if it is not their turn.
  const planDropped = type === REWARD || state.ahead ? state.planDropped : null;
  return { ...closeAction(state), open, planDropped };
}

/** A reward is the only thing to do while it is asked for, so it opens again at once. */
export function cancel(builders: Builders, state: DraftState): DraftState {
  return openAction(builders, closeAction(state), REWARD);
}

/** Gives `null` if the constructor throws. */
export function modify(state: DraftState, type: string, modification: unknown): DraftState | null {
  const { open } = state;
  if (open?.type !== type) return state;
  const modified = open.builder.modify(open.drafts.at(-1), modification, promptOf(state)!);
  if (!modified) return null;
  if (modified.draft === open.drafts.at(-1)) return state;
  return { ...state, open: { ...open, drafts: [...open.drafts, modified.draft] } };
}

export function suggest(
  builders: Builders,
  state: DraftState,
  type: string,
  modifications: readonly unknown[],
): DraftState {
  let next: DraftState | null = openAction(builders, closeAction(state), type);
  for (const modification of modifications) next &&= modify(next, type, modification);
  return next?.open ? { ...next, open: { ...next.open, givenDrafts: next.open.drafts.length } } : state;
}

export function stepBack(state: DraftState): DraftState {
  const { open } = state;
  if (!open || open.drafts.length === 1) return state;
  const drafts = open.drafts.slice(0, -1);
  return { ...state, open: { ...open, drafts, givenDrafts: Math.min(open.givenDrafts, drafts.length) } };
}

/** The open action goes last, so that restoring again and again reaches each draft in turn. */
export function restoreDraft(state: DraftState): DraftState {
  const action = restorableOf(state);
  if (!action) return state;
  const others = state.displaced.filter((other) => other !== action);
  return {
    ...state,
    open: { ...action, id: Symbol(action.type) },
    displaced: [...others, ...workIn(state.open)],
  };
}

export function forgetDisplaced(state: DraftState): DraftState {
  return state.displaced.length > 0 ? { ...state, displaced: [] } : state;
}

// Drafting out of turn

export function suspendAhead(state: DraftState): DraftState {
  return state.ahead ? { ...state, ahead: null, open: null, suspended: state.open } : state;
}

export function resume(state: DraftState): DraftState {
  return state.suspended ? { ...state, open: state.suspended, suspended: null } : state;
}

// Requests and plans

export function meetRequest(builders: Builders, before: DraftState, asked: Asked): Result {
  const { prompt } = asked;
  const state = { ...suspendAhead(before), sent: null };
  if (prompt.refusal) return { state: takeMoveBack(builders, state, asked, before.sent, prompt.refusal) };
  const { plan } = state;
  if (!plan || prompt.request.kind !== 'action') return { state: askPerson(builders, state, asked) };
  const verdict = judgeNextStep(builders, plan, prompt);
  if (!verdict.ok) return { state: askPerson(builders, dropPlan(state, verdict), asked) };
  const [move, ...remaining] = plan.remaining;
  return { state: keepPlan(state, { ...plan, remaining }), answer: { ...asked, move } };
}

function askPerson(builders: Builders, state: DraftState, asked: Asked): DraftState {
  if (asked.prompt.request.kind === 'reward') return openAction(builders, { ...state, asked }, REWARD);
  return resume({ ...state, asked, planDropped: state.suspended ? null : state.planDropped });
}

/** A confirmed move has come back: the plan after it is void, and its draft is the person's again. */
function takeMoveBack(
  builders: Builders,
  state: DraftState,
  asked: Asked,
  sent: DraftState['sent'],
  refusal: Refusal,
): DraftState {
  const asking = { ...askPerson(builders, state, asked), plan: null, planDropped: refusal };
  if (!sent) return asking;
  const { action, displaced, turn } = sent;
  return turn === asked.prompt.request.turn && fitsRequest(action.type, asked.prompt)
    ? restoreDraft({ ...asking, displaced: [action, ...displaced] })
    : { ...asking, displaced: [...workIn(action), ...displaced] };
}

function judgeNextStep(builders: Builders, plan: RunningPlan, prompt: Prompt): Verdict {
  const builder = builders[plan.actionType]!;
  if (plan.turn !== prompt.request.turn && !builder.rules.spansTurns) return TURN_ENDED;
  const verdict = prompt.hold ?? builder.continuePlan(plan, prompt);
  return verdict.ok ? prompt.verifier.verify(plan.remaining[0]) : verdict;
}

/** A plan with no moves left is done, and is forgotten. */
function keepPlan(state: DraftState, plan: RunningPlan): DraftState {
  return { ...state, plan: plan.remaining.length > 0 ? plan : null };
}

function dropPlan(state: DraftState, reason: Refusal): DraftState {
  return state.plan ? { ...state, plan: null, planDropped: reason } : state;
}

export function cancelPlan(state: DraftState): DraftState {
  return dropPlan(state, PLAN_CANCELED);
}

/** Another seat is asked, or another request takes the place of this one. */
export function leaveScreen(state: DraftState): DraftState {
  return state.ahead ? state : { ...leaveRequest(state), planDropped: null };
}

function leaveRequest(state: DraftState): DraftState {
  return state.asked ? { ...closeAction(state), asked: null } : state;
}

/** Every seat hears each end, since one player may fill several seats. */
export function endRequest(
  builders: Builders,
  state: DraftState,
  player: HumanPlayer,
  end: RequestEnd,
): DraftState {
  const { plan, asked } = state;
  if (end.cause === 'gameOver') return forgetDisplaced(dropPlan(state, GAME_OVER));
  if (end.cause === 'turnEnded') {
    const endsWithTurn = plan?.seat === end.seat && !builders[plan.actionType]!.rules.spansTurns;
    return endsWithTurn ? dropPlan(state, TURN_ENDED) : state;
  }
  const rest = end.cause === 'withdrawn' && plan?.player === player ? dropPlan(state, INTERRUPTED) : state;
  return asked?.player === player ? leaveRequest(rest) : rest;
}

export function confirm(state: DraftState): Result {
  const { asked, open, displaced } = state;
  if (!asked || !open) return { state };
  const { player, prompt } = asked;
  const { verdict, actions } = judgeDraft(open, prompt);
  if (!verdict.ok) return { state };
  const { seat, turn } = prompt.request;
  const [move, ...remaining] = actions;
  const answer = { ...asked, move };
  const confirmed = {
    ...state,
    asked: null,
    open: null,
    // The person has chosen among the drafts for this request.
    displaced: displaced.filter(({ type }) => !fitsRequest(type, prompt)),
    sent: { action: open, displaced, turn },
  };
  // A reward leaves alone the plan that it suspended, and the word on why one was dropped.
  if (open.type === REWARD) return { state: confirmed, answer };
  const draft = open.drafts.at(-1);
  const plan = { seat, turn, player, actionType: open.type, remaining, draft, view: prompt.view };
  return { state: keepPlan({ ...confirmed, planDropped: null }, plan), answer };
}
