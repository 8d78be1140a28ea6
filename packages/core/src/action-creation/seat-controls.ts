import { distinctUntilChanged, filter, map, type Observable, type Subscription } from 'rxjs';
import { NOT_ASKED, type Verdict } from '../game/verdict.js';
import type {
  ActionConstructors,
  ActionOf,
  ActionSpec,
  ActionType,
  IActionModification,
} from './action-constructor.js';
import type { HumanPlayerActionCreationManager } from './action-creation-manager.js';
import type { ActionState } from './action-state.js';
import { buttonOf, type ActionZonesState } from './action-zones-manager.js';
import { IDLE } from './machine.js';
import { ActionMode, PlayerMode } from './modes.js';
import type { IActionCreationController, IHumanPlayerActionCreator } from './participants.js';
import { snapshotOf } from './snapshot.js';

/** What a UI needs of a `HumanPlayerActionCreationManager`: the manager itself, or `controlsFor` one seat. */
export interface SeatControls<C extends ActionConstructors = ActionConstructors> {
  readonly state: ActionState<C>;
  readonly state$: Observable<ActionState<C>>;
  readonly actionZones: {
    readonly state: ActionZonesState<keyof C & string>;
    readonly state$: Observable<ActionZonesState<keyof C & string>>;
    press(type: keyof C & string): void;
    confirm(): void;
  };
  registerController(controller: IActionCreationController): Subscription;
  registerCreator<Type extends ActionType<C>>(
    type: Type,
    creator: IHumanPlayerActionCreator<ActionOf<C, Type>>,
  ): Subscription;
  requestAction(type: ActionType<C>): void;
  modify<Type extends ActionType<C>>(type: Type, modification: IActionModification<ActionOf<C, Type>>): void;
  tryModify<Type extends ActionType<C>>(
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): Verdict;
  targets<Type extends ActionType<C>>(
    type: Type,
  ): readonly NonNullable<IActionModification<ActionOf<C, Type>>>[];
  stepBack(): void;
  restoreDraft(): void;
  cancel(): void;
  confirm(): void;
  cancelPlan(): void;
}

function creatorWhile<T extends ActionSpec>(
  isServed: () => boolean,
  creator: IHumanPlayerActionCreator<T>,
): IHumanPlayerActionCreator<T> {
  let isOpen = false;
  return {
    actionModified$: creator.actionModified$.pipe(filter(isServed)),
    onActionRequested() {
      isOpen = isServed();
      if (isOpen) creator.onActionRequested();
    },
    onActionCanceled: () => isOpen && creator.onActionCanceled(),
    onActionConfirmed: () => isOpen && creator.onActionConfirmed(),
  };
}

/** It is told of each change in its own seat's modes, and of no other seat's. */
function controllerOf(
  controller: IActionCreationController,
  isServed: () => boolean,
  modeNow: () => ActionMode,
): IActionCreationController {
  let playerMode: PlayerMode | undefined;
  let actionMode: ActionMode | undefined;
  const tellActionMode = (mode: ActionMode): void => {
    if (mode !== actionMode) controller.setActionMode((actionMode = mode));
  };
  return {
    setPlayerMode(mode) {
      const own = isServed() ? mode : PlayerMode.NonInteractive;
      if (own !== playerMode) controller.setPlayerMode((playerMode = own));
      // The manager's mode may have changed while it served another seat.
      if (own === PlayerMode.Interactive) tellActionMode(modeNow());
    },
    setActionMode: (mode) => tellActionMode(isServed() ? mode : (actionMode ?? ActionMode.ActionCreation)),
  };
}

/**
 * The manager for a UI that belongs to one seat. While another seat is served it shows no view, draft or plan,
 * tells its participants nothing, and cannot act.
 * @example
 * const controls = controlsFor(manager, 1);
 * controls.state$.subscribe(({ draft }) => draw(draft));
 */
export function controlsFor<C extends ActionConstructors>(
  whole: HumanPlayerActionCreationManager<C>,
  seat: number,
): SeatControls<C> {
  const isServed = (): boolean => whole.seat === seat;
  const zones = whole.actionZones;
  const off = buttonOf(NOT_ASKED);
  const idle = snapshotOf(IDLE) as ActionState<C>;
  const idleZones = {
    connected: false,
    confirm: off,
    buttons: zones.state.buttons.map(({ type, label }) => ({ type, label, pressed: false, ...off })),
  };
  const state = (): ActionState<C> => (isServed() ? whole.state : idle);
  const zonesState = (): typeof zones.state => (isServed() ? zones.state : idleZones);
  const ifServed = (act: () => void): void => {
    if (isServed()) act();
  };
  return {
    get state() {
      return state();
    },
    state$: whole.state$.pipe(map(state), distinctUntilChanged()),
    actionZones: {
      get state() {
        return zonesState();
      },
      // The manager's own snapshot changes whenever the buttons do, and also when another seat is served.
      state$: whole.state$.pipe(map(zonesState), distinctUntilChanged()),
      press: (type) => ifServed(() => zones.press(type)),
      confirm: () => ifServed(() => zones.confirm()),
    },
    registerController: (controller) =>
      whole.registerController(controllerOf(controller, isServed, () => whole.state.actionMode)),
    registerCreator: (type, creator) => whole.registerCreator(type, creatorWhile(isServed, creator)),
    requestAction: (type) => ifServed(() => whole.requestAction(type)),
    modify: (type, modification) => ifServed(() => whole.modify(type, modification)),
    tryModify: (type, modification) => (isServed() ? whole.tryModify(type, modification) : NOT_ASKED),
    targets: (type) => (isServed() ? whole.targets(type) : []),
    stepBack: () => ifServed(() => whole.stepBack()),
    restoreDraft: () => ifServed(() => whole.restoreDraft()),
    cancel: () => ifServed(() => whole.cancel()),
    confirm: () => ifServed(() => whole.confirm()),
    cancelPlan: () => ifServed(() => whole.cancelPlan()),
  };
}
