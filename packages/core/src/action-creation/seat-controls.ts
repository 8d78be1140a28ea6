import type { Observable, Subscription } from 'rxjs';
import type { Verdict } from '../game/verdict.js';
import type { ActionConstructors, ActionOf, ActionType, IActionModification } from './action-constructor.js';
import type { ActionState } from './action-state.js';
import { ActionZonesManager, type ActionZonesState } from './action-zones-manager.js';
import { checkType } from './builder.js';
import type { DraftController } from './draft-controller.js';
import { actionOf, NOTHING_DRAFTED, promptOf } from './draft-state.js';
import { idleSnapshotOf, judgeModification } from './judge-draft.js';
import type { IActionCreationController, IHumanPlayerActionCreator, Shown } from './participants.js';
import type { PersonInput } from './reducer.js';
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

const CALLS = [
  'registerController',
  'registerCreator',
  'requestAction',
  'modify',
  'tryModify',
  'suggest',
  'targets',
  'stepBack',
  'restoreDraft',
  'cancel',
  'discard',
  'confirm',
  'cancelPlan',
] as const;

/** The one implementation of `SeatControls`. It holds no draft: it shows a draft controller, and passes calls to it. */
export class Controls<C extends ActionConstructors> implements SeatControls<C> {
  readonly state$: Observable<ActionState<C>>;
  readonly actionZones: ActionZonesManager<keyof C & string>;
  /** @internal */
  readonly screen: SharedScreen;
  /**
   * Whether a draft that is made out of turn is shown.
   * @internal
   */
  protected showsAhead = false;

  /** `undefined` for whichever seat is at the screen. */
  readonly #seat: number | undefined;
  readonly #shown: Shown = { state: () => this.state as ActionState, drafting: () => this.#drafting };
  #idle: { readonly inputs: readonly unknown[]; readonly snapshot: ActionState } | undefined;

  /** @internal */
  constructor(screen: SharedScreen, seat?: number) {
    this.screen = screen;
    this.#seat = seat;
    this.state$ = screen.changed.watch(() => this.state);
    this.actionZones = new ActionZonesManager({
      builders: screen.builders,
      changed: screen.buttonsChanged,
      state: () => this.state,
      context: () => promptOf(this.#drafting?.state ?? NOTHING_DRAFTED),
      requestAction: (type) => this.requestAction(type),
      cancel: () => this.cancel(),
      confirm: () => this.confirm(),
    });
    for (const name of CALLS) Object.assign(this, { [name]: this[name].bind(this) });
  }

  get state(): ActionState<C> {
    return (this.#drafting?.snapshot ?? this.#idleSnapshot()) as ActionState<C>;
  }

  registerController(controller: IActionCreationController): Subscription {
    const { participants } = this.screen;
    const entry = { controller, shown: this.#shown };
    const join = (): void => {
      participants.controllers.add(entry);
      participants.tellPlayerModes();
      participants.tellActionModes();
    };
    return this.screen.register('controller', join, () => participants.controllers.delete(entry));
  }

  registerCreator<Type extends ActionType<C>>(
    type: Type,
    creator: IHumanPlayerActionCreator<ActionOf<C, Type>>,
  ): Subscription {
    const { builders, participants, errors } = this.screen;
    checkType(builders, type);
    const entry = { type, creator, shown: this.#shown };
    const join = (): void => {
      participants.creators.add(entry);
      participants.tellOpenedActions();
    };
    // Subscribed first, so that a creator can modify from inside the `onActionRequested` that catches it up.
    const modifications = creator.actionModified$.subscribe({
      next: (modification) => this.#dispatch({ kind: 'modify', type, modification, opens: false }),
      error: (error: unknown) => errors.report(error),
    });
    const registration = this.screen.register(`creator of ${type}`, join, () =>
      participants.removeCreator(entry),
    );
    registration.add(modifications);
    return registration;
  }

  requestAction(type: ActionType<C>): void {
    this.#dispatch({ kind: 'request', type });
  }

  modify<Type extends ActionType<C>>(type: Type, modification: IActionModification<ActionOf<C, Type>>): void {
    this.#dispatch({ kind: 'modify', type, modification, opens: true });
  }

  tryModify<Type extends ActionType<C>>(
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): Verdict {
    const { builders } = this.screen;
    checkType(builders, type);
    const drafting = this.#drafting;
    if (!drafting) return this.state.verdict;
    const verdict = judgeModification(builders, drafting.state, type, modification);
    if (verdict.ok) this.modify(type, modification);
    return verdict;
  }

  suggest<Type extends ActionType<C>>(
    type: Type,
    modifications: readonly IActionModification<ActionOf<C, Type>>[],
  ): void {
    this.#dispatch({ kind: 'suggest', type, modifications });
  }

  targets<Type extends ActionType<C>>(
    type: Type,
  ): readonly NonNullable<IActionModification<ActionOf<C, Type>>>[] {
    const { builders } = this.screen;
    checkType(builders, type);
    const state = this.#drafting?.state ?? NOTHING_DRAFTED;
    const action = actionOf(builders, state, type);
    return (action?.builder.targets(action.drafts.at(-1), promptOf(state)!) ?? []) as never;
  }

  stepBack(): void {
    this.#dispatch({ kind: 'stepBack' });
  }

  restoreDraft(): void {
    this.#dispatch({ kind: 'restoreDraft' });
  }

  cancel(): void {
    this.#dispatch({ kind: 'cancel' });
  }

  discard(): void {
    this.#dispatch({ kind: 'discard' });
  }

  confirm(): void {
    // A press out of turn must not wait in the queue until the turn has come.
    if (!this.state.ahead) this.#dispatch({ kind: 'confirm' });
  }

  cancelPlan(): void {
    this.screen.enqueue(() => this.#atScreen?.apply({ kind: 'cancelPlan' }));
  }

  get #controller(): DraftController | undefined {
    return this.#seat === undefined ? this.screen.current : this.screen.controllerOf(this.#seat);
  }

  /** The controller, unless the screen is another seat's. */
  get #atScreen(): DraftController | undefined {
    return this.#controller === this.screen.current ? this.#controller : undefined;
  }

  /** The controller, while these controls can draft with it. */
  get #drafting(): DraftController | undefined {
    const controller = this.#controller;
    return controller?.state.asked || (controller?.state.ahead && this.showsAhead) ? controller : undefined;
  }

  /** The same object for as long as it would hold the same. */
  #idleSnapshot(): ActionState {
    const state = this.#atScreen?.state ?? NOTHING_DRAFTED;
    const { actionMode } = this.#seat === undefined ? this.screen : this.#controller!;
    const inputs = [state.plan, state.planDropped, actionMode];
    if (!this.#idle?.inputs.every((input, index) => input === inputs[index]))
      this.#idle = { inputs, snapshot: idleSnapshotOf(state, actionMode) };
    return this.#idle!.snapshot;
  }

  /** Whose input it is, is decided when its time comes, since the screen may change hands while it waits. */
  #dispatch(input: PersonInput): void {
    if ('type' in input) checkType(this.screen.builders, input.type);
    this.screen.enqueue(() => this.#drafting?.apply(input));
  }
}
