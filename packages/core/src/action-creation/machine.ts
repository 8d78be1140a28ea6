import type { Refusal } from '../game/verdict.js';
import type { RequestEnd } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import type { PlanProgress, ActionSpec } from './action-constructor.js';
import type { Plan } from './action-state.js';
import { ActionMode, type PlayerMode } from './modes.js';
import type { Builder } from './builder.js';

export interface RunningPlan extends Plan, PlanProgress<ActionSpec> {
  readonly turn: number;
  /** Who confirmed it. Compared, never called. */
  readonly player: object;
}

/** An action in the making, with its draft at the start and after each modification. */
export interface OpenAction {
  readonly type: string;
  readonly builder: Builder;
  readonly drafts: readonly unknown[];
}

/** All that the manager knows. */
export interface Machine {
  readonly asked: { readonly player: object; readonly prompt: Prompt } | null;
  readonly lastSeat: number | null;
  readonly actionMode: ActionMode;
  readonly open: OpenAction | null;
  /** The most work that opening another action has pushed aside during this request. */
  readonly displaced: OpenAction | null;
  /** The action that was confirmed last, in case its move comes back. */
  readonly sent: { readonly action: OpenAction; readonly seat: number; readonly turn: number } | null;
  /** At most one for each seat. */
  readonly plans: readonly RunningPlan[];
  readonly planDropped: Refusal | null;
}

export type Input =
  | { readonly kind: 'prompt' | 'refresh'; readonly player: object; readonly prompt: Prompt }
  | {
      readonly kind: 'ended';
      readonly player: object;
      readonly cause: RequestEnd['cause'];
      readonly seat?: number;
    }
  | { readonly kind: 'request'; readonly type: string }
  | {
      readonly kind: 'modify';
      readonly type: string;
      readonly modification: unknown;
      readonly opens: boolean;
    }
  | { readonly kind: 'amend'; readonly amend: (machine: Machine) => Step }
  | { readonly kind: 'stepBack' | 'cancel' | 'confirm' | 'cancelPlan' | 'restoreDraft' };

/** A call that is due, by the name of the method. */
export type Notification =
  | { readonly call: 'setPlayerMode'; readonly detail: PlayerMode }
  | { readonly call: 'setActionMode'; readonly detail: ActionMode }
  | { readonly call: 'onActionRequested' | 'onActionCanceled' | 'onActionConfirmed'; readonly detail: string }
  | { readonly call: 'connectToActionButtons'; readonly detail?: undefined; readonly prompt: Prompt }
  | { readonly call: 'disconnectFromActionButtons'; readonly detail?: undefined }
  | {
      readonly call: 'setAction' | 'setReward';
      readonly detail: unknown;
      readonly player: object;
      readonly prompt: Prompt;
    };

/** The next state, and whom to tell what once it is committed. */
export interface Step {
  readonly machine: Machine;
  readonly notifications: readonly Notification[];
}

export const IDLE: Machine = {
  asked: null,
  lastSeat: null,
  actionMode: ActionMode.ActionCreation,
  open: null,
  displaced: null,
  sent: null,
  plans: [],
  planDropped: null,
};

export function stepTo(machine: Machine, ...notifications: Notification[]): Step {
  return { machine, notifications };
}

export function andThen(first: Step, next: (machine: Machine) => Step): Step {
  const { machine, notifications } = next(first.machine);
  return stepTo(machine, ...first.notifications, ...notifications);
}
