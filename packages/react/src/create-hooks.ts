import type {
  ActionConstructors,
  ActionOf,
  ActionState,
  ActionType,
  ActionZonesState,
  GameFeed,
  GameOf,
  GamePosition,
  HumanPlayerActionCreationManager,
  IActionCreationController,
  IActionModification,
  LogEntry,
  ViewOf,
} from '@turnsmith/core';
import { useActionState, useActionZones, useDraft, useManager, useTargets } from './draft-hooks.js';
import { useLog, useMoveEvents, usePosition, useSeat, useSession, useView } from './game-hooks.js';
import {
  useController,
  useCreator,
  type Creator,
  type CreatorCallbacks,
  type Modes,
} from './participant-hooks.js';
import { useHistory, type HistoryControl } from './use-history.js';

/** The hooks, typed for one game's constructors. A selector's result is compared shallowly. */
export interface TurnsmithHooks<C extends ActionConstructors> {
  /** Joins as a creator of `type` while the component is mounted. */
  readonly useCreator: <Type extends ActionType<C>>(
    type: Type,
    callbacks?: CreatorCallbacks,
  ) => Creator<ActionOf<C, Type>>;
  /** Joins as a controller while the component is mounted, and returns both modes. */
  readonly useController: (callbacks?: Partial<IActionCreationController>) => Modes;
  /** The draft while `type` is open, else `null`. */
  readonly useDraft: <Type extends ActionType<C>>(type: Type) => ActionOf<C, Type>['draft'] | null;
  /** The modifications of `type` that lead somewhere legal. */
  readonly useTargets: <Type extends ActionType<C>>(
    type: Type,
  ) => readonly NonNullable<IActionModification<ActionOf<C, Type>>>[];
  /** A part of the manager's snapshot. */
  readonly useActionState: <Slice>(selector: (state: ActionState<C>) => Slice) => Slice;
  /** A part of the buttons' state. */
  readonly useActionZones: <Slice>(selector: (state: ActionZonesState<keyof C & string>) => Slice) => Slice;
  /** The manager, for `stepBack`, `cancel` and the like. Causes no render. */
  readonly useManager: () => HumanPlayerActionCreationManager<C>;

  /** The shown seat's view, or a part of it. */
  readonly useView: <Slice = ViewOf<GameOf<C>>>(selector?: (view: ViewOf<GameOf<C>>) => Slice) => Slice;
  /** The seat whose view is shown. */
  readonly useSeat: () => number;
  /** A part of the position: the request, the outcome, and whether undo and redo are possible. */
  readonly usePosition: <Slice>(selector: (position: GamePosition<GameOf<C>>) => Slice) => Slice;
  /** All that the shown seat may know of the moves so far. */
  readonly useLog: () => readonly LogEntry<GameOf<C>>[];
  /** Calls `onMove` for each move as it is played, before React draws it, and never for undo, redo or resume. */
  readonly useMoveEvents: (onMove: (entry: LogEntry<GameOf<C>>) => void) => void;
  /** Undo or redo for the person whose turn it is: whether it works, why not, and `press`. */
  readonly useHistory: (direction: 'undo' | 'redo') => HistoryControl;
  /** The provider's session or replay. Causes no render. */
  readonly useSession: () => GameFeed<GameOf<C>>;
}

/**
 * Gives the hooks the types of one game. It holds no state: call it once, at the top of a module.
 * @example
 * export const { useCreator, useView } = createHooks<typeof constructors>();
 */
export function createHooks<C extends ActionConstructors>(): TurnsmithHooks<C> {
  const hooks: Record<keyof TurnsmithHooks<C>, unknown> = {
    useCreator,
    useController,
    useDraft,
    useTargets,
    useActionState,
    useActionZones,
    useManager,
    useView,
    useSeat,
    usePosition,
    useLog,
    useMoveEvents,
    useHistory,
    useSession,
  };
  return hooks as TurnsmithHooks<C>;
}
