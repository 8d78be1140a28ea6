import { Subscription, type Observable } from 'rxjs';
import type { Verdict } from '../game/verdict.js';
import type { HumanPlayer } from '../players/human-player.js';
import { Emitter } from '../streams/emitter.js';
import { ErrorChannel } from '../streams/error-channel.js';
import type { ActionActivity } from './action-activity.js';
import type {
  ActionConstructors,
  ActionOf,
  ActionType,
  GameOf,
  IActionModification,
} from './action-constructor.js';
import type { ActionState } from './action-state.js';
import { ActionZonesManager, type ActionZonesHost } from './action-zones-manager.js';
import { checkType, createBuilders, type Builders } from './builder.js';
import { CallQueue } from './call-queue.js';
import { deliver } from './deliver.js';
import { draftOf } from './drafting.js';
import { judgeModification } from './judge-draft.js';
import { IDLE, type Input, type Machine } from './machine.js';
import type { IActionCreationController, IHumanPlayerActionCreator } from './participants.js';
import { People } from './people.js';
import { reduce } from './reducer.js';
import { Roster } from './roster.js';
import { snapshotOf } from './snapshot.js';

/**
 * Lets a person build a move over several zones, says at each step whether it is legal and why not, and
 * answers the player's request on Confirm. One manager serves all the human seats of a table.
 * @example
 * const manager = new HumanPlayerActionCreationManager(constructors);
 * new GameSessionManager({ game: nim, setup, players, actionManager: manager }).run();
 * manager.modify('take', { heap: 0 });
 * if (manager.state.canConfirm) manager.confirm();
 */
export class HumanPlayerActionCreationManager<C extends ActionConstructors = ActionConstructors> {
  readonly #errors = new ErrorChannel();
  readonly #activity = new Emitter<ActionActivity>();
  readonly #queue = new CallQueue(this.#errors);
  readonly #roster = new Roster(this.#errors);
  readonly #people = new People(
    this.#queue,
    () => this.#machine.asked,
    (input) => this.#step(input),
  );
  /** With the role of each. */
  readonly #registrations = new Map<Subscription, string>();
  readonly #builders: Builders;
  readonly #changed = new Emitter();
  #state: ActionState<C>;
  #machine: Machine = IDLE;
  #disposed = false;

  /** The snapshot at once, then on each change. */
  readonly state$: Observable<ActionState<C>> = this.#changed.watch(() => this.#state);
  /** What participants and constructors throw. While no one subscribes, it goes to `console.error`. */
  readonly errors$: Observable<unknown> = this.#errors.errors$;
  /** Each notification, modification and registration, in order. */
  readonly activity$: Observable<ActionActivity> = this.#activity.observe();
  /** The state of the action buttons and of Confirm. */
  readonly actionZones: ActionZonesManager<keyof C & string>;

  constructor(constructors: C) {
    this.#builders = createBuilders(constructors, this.#errors);
    this.#state = snapshotOf(IDLE) as ActionState<C>;
    this.actionZones = new ActionZonesManager(this as ActionZonesHost, this.#builders);
  }

  /** The present snapshot. */
  get state(): ActionState<C> {
    return this.#state;
  }

  /** The seat that is asked, or was asked last, and that `state` therefore belongs to. */
  get seat(): number | null {
    return this.#machine.lastSeat;
  }

  /** Who is registered now: `'player'`, `'controller'`, or `'creator of '` and its action type, for each. */
  get participants(): readonly string[] {
    return [...this.#registrations.values()];
  }

  /**
   * What a `Planner` shares with its manager, so that a bundle without one carries none of its code.
   * @internal
   */
  get workings(): readonly [Builders, CallQueue, ErrorChannel, step: (input: Input) => void] {
    return [this.#builders, this.#queue, this.#errors, (input) => this.#step(input)];
  }

  /** Serves both requests of `player`. Unsubscribing cancels its draft and plan; its request stays open. */
  registerPlayer(player: HumanPlayer<GameOf<C>>): Subscription {
    const person = player as unknown as HumanPlayer;
    const registration = this.#register(
      'player',
      () => this.#people.join(person),
      () => this.#people.leave(person),
    );
    registration.add(this.#people.listenTo(person));
    return registration;
  }

  /** Tells `controller` both modes now, then each change. */
  registerController(controller: IActionCreationController): Subscription {
    const entry = { controller };
    const join = (): void => {
      this.#roster.controllers.add(entry);
      this.#errors.run(() => controller.setPlayerMode(this.state.playerMode));
      this.#errors.run(() => controller.setActionMode(this.state.actionMode));
    };
    return this.#register('controller', join, () => this.#roster.controllers.delete(entry));
  }

  /**
   * Makes `creator` one of those that serve `type`; if that type is open, it is told at once.
   * When the last creator of the open type leaves, the draft is canceled.
   */
  registerCreator<Type extends ActionType<C>>(
    type: Type,
    creator: IHumanPlayerActionCreator<ActionOf<C, Type>>,
  ): Subscription {
    checkType(this.#builders, type);
    const entry = { type, creator, isOpen: false };
    const isOpen = (): boolean => this.#machine.open?.type === type;
    const join = (): void => {
      this.#roster.creators.add(entry);
      if (isOpen()) this.#roster.tellRequested(entry);
    };
    const leave = (): void => {
      this.#roster.creators.delete(entry);
      if (isOpen() && this.#roster.creatorsOf(type).length === 0) this.#step({ kind: 'cancel' });
      this.#roster.tellCanceled(entry);
    };
    // Subscribed first, so that a creator can modify from inside the `onActionRequested` that catches it up.
    const modifications = creator.actionModified$.subscribe({
      next: (modification) => this.#dispatch({ kind: 'modify', type, modification, opens: false }),
      error: (error: unknown) => this.#errors.report(error),
    });
    const registration = this.#register(`creator of ${type}`, join, leave);
    registration.add(modifications);
    return registration;
  }

  /** Opens an action of `type`, canceling an open one of another type. Does nothing if it is open already. */
  requestAction(type: ActionType<C>): void {
    checkType(this.#builders, type);
    this.#dispatch({ kind: 'request', type });
  }

  /** Opens `type` if need be, and modifies its draft. */
  modify<Type extends ActionType<C>>(type: Type, modification: IActionModification<ActionOf<C, Type>>): void {
    checkType(this.#builders, type);
    this.#dispatch({ kind: 'modify', type, modification, opens: true });
  }

  /**
   * As `modify`, unless the action is not available, ignores the modification or would become illegal by it.
   * Then nothing changes, not even an open draft of another type, and the refusal says why.
   */
  tryModify<Type extends ActionType<C>>(
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): Verdict {
    checkType(this.#builders, type);
    const verdict = judgeModification(this.#builders, this.#machine, type, modification);
    if (verdict.ok) this.modify(type, modification);
    return verdict;
  }

  /** The modifications that lead somewhere legal: from the draft if `type` is open, else from an empty one. */
  targets<Type extends ActionType<C>>(
    type: Type,
  ): readonly NonNullable<IActionModification<ActionOf<C, Type>>>[] {
    checkType(this.#builders, type);
    const action = draftOf(this.#builders, this.#machine, type);
    return (action?.builder.targets(action.drafts.at(-1), this.#machine.asked!.prompt) ?? []) as never;
  }

  /** Takes back the last modification. */
  stepBack(): void {
    this.#dispatch({ kind: 'stepBack' });
  }

  /** Brings back `state.displaced`, and displaces the open draft in its turn. */
  restoreDraft(): void {
    this.#dispatch({ kind: 'restoreDraft' });
  }

  /** Drops the draft. The request stays open. */
  cancel(): void {
    this.#dispatch({ kind: 'cancel' });
  }

  /** Sends the draft's move, and keeps any further ones as a plan. Ignored unless `state.canConfirm`. */
  confirm(): void {
    this.#dispatch({ kind: 'confirm' });
  }

  /** Drops what is left of `state.plan`. */
  cancelPlan(): void {
    this.#dispatch({ kind: 'cancelPlan' });
  }

  /** Cancels the draft, ends every registration and completes the observables. */
  dispose(): void {
    this.#queue.add(() => {
      this.#people.dismiss();
      this.#disposed = true;
      for (const registration of this.#registrations.keys()) registration.unsubscribe();
      this.#queue.add(() => {
        for (const source of [this.#changed, this.actionZones, this.#activity, this.#errors])
          source.complete();
      });
    });
  }

  #register(role: string, join: () => void, leave: () => void): Subscription {
    if (this.#disposed) return Subscription.EMPTY;
    const announce = (call: 'register' | 'unregister', change: () => void): void =>
      this.#queue.add(() => {
        change();
        this.#activity.emit({ call, detail: role });
      });
    const registration = new Subscription(() => {
      this.#registrations.delete(registration);
      announce('unregister', leave);
    });
    this.#registrations.set(registration, role);
    announce('register', join);
    return registration;
  }

  #dispatch(input: Input): void {
    this.#queue.add(() => this.#step(input));
  }

  #step(input: Input): void {
    const { machine, notifications } = reduce(this.#builders, this.#machine, input);
    if (machine === this.#machine) return;
    this.#state = snapshotOf(machine) as ActionState<C>;
    this.#machine = machine;
    this.actionZones.commit(machine.asked?.prompt ?? null);
    this.#changed.emit();
    for (const notification of notifications) {
      this.#activity.emit({ call: notification.call, detail: notification.detail });
      deliver(notification, this.#roster, this.actionZones);
    }
    if (input.kind === 'modify') this.#activity.emit({ call: 'modify', detail: input.modification });
    this.actionZones.publish();
  }
}
