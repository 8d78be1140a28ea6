import type { Observable, Subscription } from 'rxjs';
import type { Verdict } from '../game/verdict.js';
import type { ActionConstructors, ActionOf, ActionType, IActionModification } from './action-constructor.js';
import type { ActionState } from './action-state.js';
import { ActionZonesManager, type ActionZonesHost, type ActionZonesState } from './action-zones-manager.js';
import { checkType } from './builder.js';
import type { DraftController } from './draft-controller.js';
import { actionOf, NOTHING_DRAFTED, promptOf, type DraftState } from './draft-state.js';
import { idleSnapshotOf, judgeModification } from './judge-draft.js';
import type { ActionMode } from './modes.js';
import type { IActionCreationController, IHumanPlayerActionCreator } from './participants.js';
import {
  cancel,
  cancelPlan,
  confirm,
  modify,
  openAction,
  restoreDraft,
  stepBack,
  suggest,
} from './transitions.js';
import type { SharedScreen } from './shared-screen.js';

/**
 * What a UI drafts with: a `HumanPlayerActionCreationManager`, `controlsFor` one seat, or a `Planner`.
 * Its calls need no `this`, so they can be handed to a button as they are.
 */
export interface SeatControls<C extends ActionConstructors = ActionConstructors> {
  /** The present snapshot. */
  readonly state: ActionState<C>;
  /** The snapshot at once, then on each change. */
  readonly state$: Observable<ActionState<C>>;
  /** The state of the action buttons and of Confirm. */
  readonly actionZones: {
    readonly state: ActionZonesState<keyof C & string>;
    readonly state$: Observable<ActionZonesState<keyof C & string>>;
    press(this: void, type: keyof C & string): void;
    confirm(this: void): void;
  };
  /** Tells `controller` both modes now, then each change. */
  registerController(this: void, controller: IActionCreationController): Subscription;
  /**
   * Makes `creator` one of those that serve `type`; if that type is open, it is told at once.
   * When the last creator of the open type leaves, the draft is canceled.
   */
  registerCreator<Type extends ActionType<C>>(
    this: void,
    type: Type,
    creator: IHumanPlayerActionCreator<ActionOf<C, Type>>,
  ): Subscription;
  /** Opens an action of `type`, canceling an open one of another type. Does nothing if it is open already. */
  requestAction(this: void, type: ActionType<C>): void;
  /** Opens `type` if need be, and modifies its draft. */
  modify<Type extends ActionType<C>>(
    this: void,
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): void;
  /**
   * As `modify`, unless the action is not available, ignores the modification or would become illegal by it.
   * Then nothing changes, not even an open draft of another type, and the refusal says why.
   */
  tryModify<Type extends ActionType<C>>(
    this: void,
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): Verdict;
  /** Cancels the draft, and opens one that is made of `modifications`. It is not the person's work until they modify it. */
  suggest<Type extends ActionType<C>>(
    this: void,
    type: Type,
    modifications: readonly IActionModification<ActionOf<C, Type>>[],
  ): void;
  /** The modifications that lead somewhere legal: from the draft if `type` is open, else from an empty one. */
  targets<Type extends ActionType<C>>(
    this: void,
    type: Type,
  ): readonly NonNullable<IActionModification<ActionOf<C, Type>>>[];
  /** Takes back the last modification. */
  stepBack(this: void): void;
  /** Brings back `state.displaced`. The open draft goes behind the older ones, so that repeating this reaches each. */
  restoreDraft(this: void): void;
  /** Closes the draft, and keeps it for `restoreDraft()`. The request stays open. */
  cancel(this: void): void;
  /** As `cancel`, without keeping the draft: for a zone that carries its content over into another action. */
  discard(this: void): void;
  /** Sends the draft's move, and keeps any further ones as a plan. Ignored unless `state.canConfirm`. */
  confirm(this: void): void;
  /** Drops what is left of `state.plan`. */
  cancelPlan(this: void): void;
}

/** The one implementation of `SeatControls`. It holds no draft: it shows a draft controller, and passes calls to it. */
export class Controls<C extends ActionConstructors> implements SeatControls<C> {
  readonly state$: Observable<ActionState<C>>;
  readonly actionZones: ActionZonesManager<keyof C & string>;
  /** @internal */
  readonly screen: SharedScreen;

  #idle: { readonly inputs: readonly unknown[]; readonly snapshot: ActionState } | undefined;

  /** @internal */
  constructor(screen: SharedScreen) {
    this.screen = screen;
    this.state$ = screen.changed.watch(() => this.state);
    this.actionZones = new ActionZonesManager(
      this as ActionZonesHost,
      screen.builders,
      screen.buttonsChanged,
    );
  }

  get state(): ActionState<C> {
    return (this.drafting?.snapshot ?? this.#idleSnapshot()) as ActionState<C>;
  }

  readonly registerController = (controller: IActionCreationController): Subscription => {
    const { participants } = this.screen;
    const entry = { controller, controls: this };
    const join = (): void => {
      participants.controllers.add(entry);
      participants.tellPlayerModes();
      participants.tellActionModes();
    };
    return this.screen.register('controller', join, () => participants.controllers.delete(entry));
  };

  readonly registerCreator = <Type extends ActionType<C>>(
    type: Type,
    creator: IHumanPlayerActionCreator<ActionOf<C, Type>>,
  ): Subscription => {
    const { builders, participants, errors } = this.screen;
    checkType(builders, type);
    const entry = { type, creator, controls: this };
    const join = (): void => {
      participants.creators.add(entry);
      participants.tellOpenedActions();
    };
    // Subscribed first, so that a creator can modify from inside the `onActionRequested` that catches it up.
    const modifications = creator.actionModified$.subscribe({
      next: (modification) => this.#modify(type, modification, false),
      error: (error: unknown) => errors.report(error),
    });
    const registration = this.screen.register(`creator of ${type}`, join, () =>
      participants.removeCreator(entry, (state) => cancel(builders, state)),
    );
    registration.add(modifications);
    return registration;
  };

  readonly requestAction = (type: ActionType<C>): void => {
    const { builders } = this.screen;
    checkType(builders, type);
    this.#change((state) => openAction(builders, state, type));
  };

  readonly modify = <Type extends ActionType<C>>(
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): void => {
    checkType(this.screen.builders, type);
    this.#modify(type, modification, true);
  };

  readonly tryModify = <Type extends ActionType<C>>(
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): Verdict => {
    const { builders } = this.screen;
    checkType(builders, type);
    const drafting = this.drafting;
    if (!drafting) return this.state.verdict;
    const verdict = judgeModification(builders, drafting.state, type, modification);
    if (verdict.ok) this.modify(type, modification);
    return verdict;
  };

  readonly suggest = <Type extends ActionType<C>>(
    type: Type,
    modifications: readonly IActionModification<ActionOf<C, Type>>[],
  ): void => {
    const { builders } = this.screen;
    checkType(builders, type);
    this.#change((state) => suggest(builders, state, type, modifications));
  };

  readonly targets = <Type extends ActionType<C>>(
    type: Type,
  ): readonly NonNullable<IActionModification<ActionOf<C, Type>>>[] => {
    const { builders } = this.screen;
    checkType(builders, type);
    const state = this.drafting?.state ?? NOTHING_DRAFTED;
    const action = actionOf(builders, state, type);
    return (action?.builder.targets(action.drafts.at(-1), promptOf(state)!) ?? []) as never;
  };

  readonly stepBack = (): void => {
    this.#change(stepBack);
  };

  readonly restoreDraft = (): void => {
    this.#change(restoreDraft);
  };

  readonly cancel = (): void => {
    this.#change((state) => cancel(this.screen.builders, state));
  };

  readonly discard = (): void => {
    this.#change((state) => cancel(this.screen.builders, state.open ? { ...state, open: null } : state));
  };

  readonly confirm = (): void => {
    // A press out of turn must not wait in the queue until the turn has come.
    if (this.state.ahead) return;
    this.screen.enqueue(() => this.drafting?.commit(confirm(this.drafting.state)));
  };

  readonly cancelPlan = (): void => {
    this.screen.enqueue(() => this.atScreen?.change(cancelPlan));
  };

  /**
   * The controller of the seat at the screen, if these controls may show that seat.
   * @internal
   */
  protected get atScreen(): DraftController | undefined {
    return this.screen.current;
  }

  /**
   * The controller whose draft these controls show and change, if any.
   * @internal
   */
  get drafting(): DraftController | undefined {
    return this.atScreen?.state.asked ? this.atScreen : undefined;
  }

  /** @internal */
  protected get lastActionMode(): ActionMode {
    return this.screen.actionMode;
  }

  /** The same object for as long as it would hold the same. */
  #idleSnapshot(): ActionState {
    const state = this.atScreen?.state ?? NOTHING_DRAFTED;
    const actionMode = this.lastActionMode;
    const inputs = [state.plan, state.planDropped, actionMode];
    if (!this.#idle?.inputs.every((input, index) => input === inputs[index]))
      this.#idle = { inputs, snapshot: idleSnapshotOf(state, actionMode) };
    return this.#idle!.snapshot;
  }

  /** Whose draft it changes is decided when its time comes, since the screen may change hands while it waits. */
  #change(next: (state: DraftState) => DraftState): void {
    this.screen.enqueue(() => this.drafting?.change(next));
  }

  #modify(type: string, modification: unknown, opens: boolean): void {
    const { builders, activity } = this.screen;
    this.screen.enqueue(() => {
      const drafting = this.drafting;
      if (!drafting) return;
      const before = drafting.state;
      const state = modify(opens ? openAction(builders, before, type) : before, type, modification) ?? before;
      drafting.commit({ state });
      if (state.asked && state !== before) activity.emit({ call: 'modify', detail: modification });
    });
  }
}
