import type { Game, GameRequest, MoveOf, ViewOf } from '../game/game.js';
import type { Refusal, Verdict } from '../game/verdict.js';
import type { ActionConstructors, ActionOf, ActionType, GameOf } from './action-constructor.js';
import type { ActionMode, PlayerMode } from './modes.js';

/** A confirmed plan that still has moves to send. */
export interface Plan<G extends Game = Game> {
  readonly seat: number;
  readonly actionType: string;
  readonly remaining: readonly MoveOf<G>[];
}

/** The part of `ActionState` that is the same for every action type. */
export interface ActionStateBase<G extends Game = Game> {
  readonly playerMode: PlayerMode;
  readonly actionMode: ActionMode;
  /** The open request, or `null` while no person is asked. */
  readonly request: GameRequest<MoveOf<G>> | null;
  /** The view of the seat that is asked, or `null` while no person is. */
  readonly view: ViewOf<G> | null;
  /** Whether the draft can be confirmed, or why not, in a player's words. */
  readonly verdict: Verdict;
  /** Always `verdict.ok`. */
  readonly canConfirm: boolean;
  /** Whether there is a modification to take back. */
  readonly canStepBack: boolean;
  /** The moves that the draft stands for, legal or not. Empty while something is missing. */
  readonly actions: readonly MoveOf<G>[];
  /** How many of `actions` passed. The rest are provisional if `canConfirm`; if not, the next one was refused. */
  readonly verifiedSteps: number;
  /** What is left of the confirmed plan of the seat that was asked last. */
  readonly plan: Plan<G> | null;
  /**
   * Why the rest of the last plan was dropped, or why a confirmed move came back. Cleared when the person opens
   * or confirms an action, or another seat is asked.
   */
  readonly planDropped: Refusal | null;
  /** The newest draft that the person built and did not play. `restoreDraft()` brings it back. */
  readonly displaced?: { readonly actionType: string; readonly draft: unknown };
  /**
   * Only from a `Planner`, while its seat drafts out of turn. `request` and `view` are then those of the turn to
   * come, and this `verdict` is the one that the draft would get there.
   */
  readonly ahead?: { readonly verdict: Verdict };
}

/** One immutable snapshot of a move in the making. Testing `actionType` narrows `draft`. */
export type ActionState<C extends ActionConstructors = ActionConstructors> = ActionStateBase<GameOf<C>> &
  (
    | { readonly actionType: null; readonly draft: null }
    | {
        [Type in ActionType<C>]: { readonly actionType: Type; readonly draft: ActionOf<C, Type>['draft'] };
      }[ActionType<C>]
  );
