import { GAME_OVER, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import type { HumanPlayer, RequestEnd } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import type { Builders } from './builder.js';
import { actionOf, fitsRequest, promptOf, restorableOf } from './draft-state.js';
import type { Asked, DraftState, OpenAction, RunningPlan } from './draft-state.js';
import { judgeDraft } from './judge-draft.js';
import { REWARD } from './reward-constructor.js';

/** What a person does. */
export type PersonInput =
  | { readonly kind: 'request'; readonly type: string }
  | {
      readonly kind: 'modify';
      readonly type: string;
      readonly modification: unknown;
      readonly opens: boolean;
    }
  | { readonly kind: 'suggest'; readonly type: string; readonly modifications: readonly unknown[] }
  | { readonly kind: 'stepBack' | 'restoreDraft' | 'cancel' | 'discard' | 'confirm' | 'cancelPlan' };

/** What the game does to a seat. */
type GameInput =
  | { readonly kind: 'asked' | 'refreshed'; readonly asked: Asked }
  | { readonly kind: 'ended'; readonly player: HumanPlayer; readonly end: RequestEnd }
  | { readonly kind: 'turnAhead'; readonly prompt: Prompt }
  | { readonly kind: 'copied'; readonly from: DraftState }
  | { readonly kind: 'suspendAhead' | 'cancelAhead' | 'leftScreen' | 'leftGame' };

export type Input = PersonInput | GameInput;

/** A move that is due to the player who was asked. */
export interface Answer extends Asked {
  readonly move: unknown;
}

interface Result {
  readonly state: DraftState;
  readonly answer?: Answer;
}

const TURN_ENDED = /* @__PURE__ */ refuseAsFramework('turn-ended', 'The turn is over.');
const INTERRUPTED = /* @__PURE__ */ refuseAsFramework('interrupted', 'The plan was interrupted.');
const PLAN_CANCELED = /* @__PURE__ */ refuseAsFramework('canceled', 'The plan was canceled.');

/** The whole logic of one seat's drafts and plans. It changes nothing and tells no one. */
export function reduce(builders: Builders, state: DraftState, input: Input): Result {
  switch (input.kind) {
    case 'asked':
      return meetRequest(builders, state, input.asked);
    case 'refreshed':
      return { state: { ...state, asked: input.asked } };
    case 'ended':
      return { state: endRequest(builders, state, input.player, input.end) };
    case 'turnAhead':
      return { state: state.ahead === input.prompt ? state : resume({ ...state, ahead: input.prompt }) };
    case 'suspendAhead':
      return { state: suspendAhead(state) };
    case 'cancelAhead':
      return { state: cancelAhead(state) };
    case 'leftScreen':
      return { state: state.ahead ? state : { ...leaveRequest(state), planDropped: null } };
    case 'leftGame':
      return { state: forgetDisplaced(state) };
    case 'copied':
      return { state: copyDrafts(builders, state, input.from) };
    case 'request':
      return { state: openAction(builders, state, input.type) };
    case 'modify': {
      const opened = input.opens ? openAction(builders, state, input.type) : state;
      return { state: modify(opened, input.type, input.modification) ?? state };
    }
    case 'suggest':
      return { state: suggest(builders, state, input.type, input.modifications) };
    case 'stepBack':
      return { state: stepBack(state) };
    case 'restoreDraft':
      return { state: restoreDraft(state) };
    // A reward is the only thing to do while it is asked for, so it opens again at once.
    case 'cancel':
      return { state: openAction(builders, closeAction(state), REWARD) };
    case 'discard':
      return { state: state.open ? openAction(builders, { ...state, open: null }, REWARD) : state };
    case 'confirm':
      return confirm(state);
    case 'cancelPlan':
      return { state: dropPlan(state, PLAN_CANCELED) };
  }
}

// Drafting

/** `action` if the person has built something in it, as a list to spread. */
function workIn(action: OpenAction | null): OpenAction[] {
  if (!action || action.drafts.length <= action.givenDrafts) return [];
  return action.builder.isWorthKeeping(action.drafts.at(-1)) ? [action] : [];
}

/** Every action that is neither confirmed nor discarded closes here, so that its work can be restored. */
function closeAction(state: DraftState): DraftState {
  return state.open
    ? { ...state, open: null, displaced: [...workIn(state.open), ...state.displaced] }
    : state;
}

function reopened(action: OpenAction): OpenAction {
  return { ...action, id: Symbol(action.type) };
}

function openAction(builders: Builders, state: DraftState, type: string): DraftState {
  const open = actionOf(builders, state, type);
  if (!open || open === state.open) return state;
  // The person has not yet seen why their plan was dropped if a reward opens by itself, or if it is not their turn.
  const planDropped = type === REWARD || state.ahead ? state.planDropped : null;
  return { ...closeAction(state), open, planDropped };
}

/** Gives `null` if the constructor throws. */
function modify(state: DraftState, type: string, modification: unknown): DraftState | null {
  const { open } = state;
  if (open?.type !== type) return state;
  const modified = open.builder.modify(open.drafts.at(-1), modification, promptOf(state)!);
  if (!modified) return null;
  if (modified.draft === open.drafts.at(-1)) return state;
  return { ...state, open: { ...open, drafts: [...open.drafts, modified.draft] } };
}

function suggest(
  builders: Builders,
  state: DraftState,
  type: string,
  modifications: readonly unknown[],
): DraftState {
  let next: DraftState | null = openAction(builders, closeAction(state), type);
  for (const modification of modifications) next &&= modify(next, type, modification);
  return next?.open ? { ...next, open: { ...next.open, givenDrafts: next.open.drafts.length } } : state;
}

function stepBack(state: DraftState): DraftState {
  const { open } = state;
  if (!open || open.drafts.length === 1) return state;
  const drafts = open.drafts.slice(0, -1);
  return { ...state, open: { ...open, drafts, givenDrafts: Math.min(open.givenDrafts, drafts.length) } };
}

/** The open action goes last, so that restoring again and again reaches each draft in turn. */
function restoreDraft(state: DraftState): DraftState {
  const action = restorableOf(state);
  if (!action) return state;
  const others = state.displaced.filter((other) => other !== action);
  return { ...state, open: reopened(action), displaced: [...others, ...workIn(state.open)] };
}

function forgetDisplaced(state: DraftState): DraftState {
  return state.displaced.length > 0 ? { ...state, displaced: [] } : state;
}

/** A draft that was made out of turn opens again by itself. One for a request, which is over, can be restored. */
function copyDrafts(builders: Builders, state: DraftState, from: DraftState): DraftState {
  const { suspended, displaced } = closeAction(suspendAhead(from));
  const adopted = (action: OpenAction): OpenAction => ({ ...action, builder: builders[action.type]! });
  return { ...state, suspended: suspended && adopted(suspended), displaced: displaced.map(adopted) };
}

// Drafting out of turn

function suspendAhead(state: DraftState): DraftState {
  return state.ahead ? { ...state, ahead: null, open: null, suspended: state.open } : state;
}

function resume(state: DraftState): DraftState {
  return state.suspended ? { ...state, open: state.suspended, suspended: null } : state;
}

function cancelAhead(before: DraftState): DraftState {
  const state = suspendAhead(before);
  if (!state.suspended) return state;
  return { ...state, suspended: null, displaced: [...workIn(state.suspended), ...state.displaced] };
}

// Requests and plans

function meetRequest(builders: Builders, before: DraftState, asked: Asked): Result {
  const { prompt } = asked;
  const state = { ...suspendAhead(before), sent: null };
  if (prompt.refusal) return { state: takeMoveBack(builders, state, asked, before.sent, prompt.refusal) };
  const { plan } = state;
  if (!plan || prompt.request.kind !== 'action') return { state: askPerson(builders, state, asked) };
  const verdict = judgeNextStep(builders, plan, prompt);
  if (!verdict.ok) return { state: askPerson(builders, dropPlan(state, verdict), asked) };
  const [move, ...remaining] = plan.remaining;
  return {
    state: { ...state, plan: remaining.length > 0 ? { ...plan, remaining } : null },
    answer: { ...asked, move },
  };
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
  if (sent.turn !== asked.prompt.request.turn || !fitsRequest(sent.action.type, asked.prompt))
    return { ...asking, displaced: [...workIn(sent.action), ...sent.displaced] };
  return { ...closeAction({ ...asking, displaced: sent.displaced }), open: reopened(sent.action) };
}

function judgeNextStep(builders: Builders, plan: RunningPlan, prompt: Prompt): Verdict {
  const builder = builders[plan.actionType]!;
  if (plan.turn !== prompt.request.turn && !builder.spansTurns) return TURN_ENDED;
  const verdict = prompt.hold ?? builder.continuePlan(plan, prompt);
  return verdict.ok ? prompt.verifier.verify(plan.remaining[0]) : verdict;
}

function dropPlan(state: DraftState, reason: Refusal): DraftState {
  return state.plan ? { ...state, plan: null, planDropped: reason } : state;
}

function leaveRequest(state: DraftState): DraftState {
  return state.asked ? { ...closeAction(state), asked: null } : state;
}

/** Every seat hears each end, since one player may fill several seats. */
function endRequest(builders: Builders, state: DraftState, player: HumanPlayer, end: RequestEnd): DraftState {
  const { plan, asked } = state;
  if (end.cause === 'gameOver') return forgetDisplaced(dropPlan(state, GAME_OVER));
  if (end.cause === 'turnEnded') {
    const endsWithTurn = plan?.seat === end.seat && !builders[plan.actionType]!.spansTurns;
    return endsWithTurn ? dropPlan(state, TURN_ENDED) : state;
  }
  const rest = end.cause === 'withdrawn' && plan?.player === player ? dropPlan(state, INTERRUPTED) : state;
  return asked?.player === player ? leaveRequest(rest) : rest;
}

function confirm(state: DraftState): Result {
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
  return { state: { ...confirmed, plan: remaining.length > 0 ? plan : null, planDropped: null }, answer };
}
