import type {
  ActionConstructors,
  ActionOf,
  ActionState,
  ActionType,
  ActionZonesState,
  FeedSource,
  GameOf,
  GamePosition,
  HumanPlayerActionCreationManager,
  IActionCreationController,
  IActionModification,
  LogEntry,
  MoveOf,
  Refusal,
  SeatControls,
  SeatFeed,
  ViewOf,
} from '@turnsmith/core';
import {
  useActionState,
  useActionZones,
  useControls,
  useDraft,
  useManager,
  useReword,
  useTargets,
  useWaitingMoves,
} from './draft-hooks.js';
import { useFeed, useLog, useMoveEvents, usePosition, useSeat, useSession, useView } from './game-hooks.js';
import {
  useController,
  useCreator,
  type Creator,
  type CreatorCallbacks,
  type Modes,
} from './participant-hooks.js';
import { useHistory, type HistoryControl } from './use-history.js';

/** The hooks, typed for one game's constructors. A selector's plain object or array is compared shallowly. */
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
  /** The shown seat's moves that are confirmed and not yet played: one that waits for the server, and a plan's rest. */
  readonly useWaitingMoves: () => readonly MoveOf<GameOf<C>>[];
  /** A part of the manager's snapshot. */
  readonly useActionState: <Slice>(selector: (state: ActionState<C>) => Slice) => Slice;
  /** A part of the buttons' state. */
  readonly useActionZones: <Slice>(selector: (state: ActionZonesState<keyof C & string>) => Slice) => Slice;
  /** The manager, for `stepBack`, `cancel` and the like. Causes no render. */
  readonly useManager: () => HumanPlayerActionCreationManager<C>;
  /** The manager's calls as this table makes them: for its `seat` alone, and on a draft made ahead too. Causes no render. */
  readonly useControls: () => SeatControls<C>;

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
  /** Undo or redo for the shown seat: whether it works, why not, and `press`. */
  readonly useHistory: (direction: 'undo' | 'redo') => HistoryControl;
  /** The provider's `reword`, for a refusal that a zone has got from the rules itself. */
  readonly useReword: () => (refusal: Refusal) => string;
  /** The shown seat's feed. Renders only when another seat is shown. */
  readonly useFeed: () => SeatFeed<GameOf<C>>;
  /**
   * The provider's `session`. Causes no render. On one device it is an `instanceof GameFeed`, with every seat's
   * secrets; online it is only a seat's feed.
   */
  readonly useSession: () => FeedSource<GameOf<C>>;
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
    useWaitingMoves,
    useActionState,
    useActionZones,
    useManager,
    useControls,
    useView,
    useSeat,
    usePosition,
    useLog,
    useMoveEvents,
    useHistory,
    useReword,
    useFeed,
    useSession,
  };
  return hooks as TurnsmithHooks<C>;
}
