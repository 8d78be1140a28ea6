import type { Refusal } from '../game/verdict.js';
import type { HumanPlayer } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import type { ActionSpec, PlanProgress } from './action-constructor.js';
import type { Plan } from './action-state.js';
import type { Builder, Builders } from './builder.js';
import { REWARD } from './reward-constructor.js';

/** A request that a person has been asked. */
export interface Asked {
  readonly player: HumanPlayer;
  readonly prompt: Prompt;
}

/** An action in the making. */
export interface OpenAction {
  /** New each time that it is opened. Creators are told when this changes. */
  readonly id: symbol;
  readonly type: string;
  readonly builder: Builder;
  /** The draft at the start, and after each modification. */
  readonly drafts: readonly unknown[];
  /** How many of `drafts` are not the person's own work: the empty one, and those of a suggestion. */
  readonly givenDrafts: number;
}

export interface RunningPlan extends Plan, PlanProgress<ActionSpec> {
  readonly turn: number;
  /** Who confirmed it. */
  readonly player: HumanPlayer;
}

/** All that is known of one seat's move in the making. */
export interface DraftState {
  readonly asked: Asked | null;
  /** The prompt of the turn to come, while the seat drafts out of turn. Never set together with `asked`. */
  readonly ahead: Prompt | null;
  readonly open: OpenAction | null;
  /** An action that was drafted out of turn, and opens again as soon as the seat may draft an action. */
  readonly suspended: OpenAction | null;
  /** What the person built and did not play, newest first. */
  readonly displaced: readonly OpenAction[];
  /** The action that was confirmed last, and what it had displaced, in case its move comes back. */
  readonly sent: {
    readonly action: OpenAction;
    readonly displaced: readonly OpenAction[];
    readonly turn: number;
  } | null;
  readonly plan: RunningPlan | null;
  readonly planDropped: Refusal | null;
}

export const NOTHING_DRAFTED: DraftState = {
  asked: null,
  ahead: null,
  open: null,
  suspended: null,
  displaced: [],
  sent: null,
  plan: null,
  planDropped: null,
};

/** What the seat's drafts are built and judged on, or `null` while it cannot draft. */
export function promptOf({ asked, ahead }: DraftState): Prompt | null {
  return asked?.prompt ?? ahead;
}

export function fitsRequest(type: string, prompt: Prompt): boolean {
  return (type === REWARD) === (prompt.request.kind === 'reward');
}

function start(builder: Builder | undefined, type: string, prompt: Prompt): OpenAction | null {
  if (!builder) return null;
  const started = builder.start(prompt);
  if (!started) return start(builder.fallback, type, prompt);
  return { id: Symbol(type), type, builder, drafts: [started.draft], givenDrafts: 1 };
}

/** The open action if it is of `type`, else an empty one, or `null` if there can be none now. */
export function actionOf(builders: Builders, state: DraftState, type: string): OpenAction | null {
  const prompt = promptOf(state);
  if (!prompt || !fitsRequest(type, prompt)) return null;
  return state.open?.type === type ? state.open : start(builders[type], type, prompt);
}

/** The newest displaced action that could answer the present prompt. */
export function restorableOf(state: DraftState): OpenAction | undefined {
  const prompt = promptOf(state);
  return state.displaced.find(({ type }) => prompt && fitsRequest(type, prompt));
}
