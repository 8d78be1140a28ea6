import { Subscription, type Observable } from 'rxjs';
import { Emitter } from '../streams/emitter.js';
import type { HumanPlayer } from '../players/human-player.js';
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
import { CallQueue } from './call-queue.js';
import { deliver } from './deliver.js';
import { guardConstructors } from './guard-constructors.js';
import type { Input, Machine } from './machine.js';
import type { IActionCreationController, IHumanPlayerActionCreator } from './participants.js';
import type { Prompt } from '../players/player.js';
import { fitsRequest, IDLE, reduce } from './reducer.js';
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
  readonly #errors = new Emitter<unknown>();
  readonly #activity = new Emitter<ActionActivity>();
  readonly #queue = new CallQueue((error) => this.#report(error));
  readonly #roster = new Roster((call) => this.#queue.attempt(call));
  /** With the role of each. */
  readonly #registrations = new Map<Subscription, string>();
  /** How often each player is registered. */
  readonly #players = new Map<object, number>();
  readonly #constructors: ActionConstructors;
  readonly #changed = new Emitter();
  #state: ActionState<C>;
  #machine: Machine = IDLE;
  #disposed = false;

  /** The snapshot at once, then on each change. */
  readonly state$: Observable<ActionState<C>> = this.#changed.watch(() => this.#state);
  /** What participants and constructors throw. While no one subscribes, it goes to `console.error`. */
  readonly errors$: Observable<unknown> = this.#errors.observe();
  /** Each notification, modification and registration, in order. */
  readonly activity$: Observable<ActionActivity> = this.#activity.observe();
  /** The state of the action buttons and of Confirm. */
  readonly actionZones: ActionZonesManager<keyof C & string>;

  constructor(constructors: C) {
    this.#constructors = guardConstructors(constructors, (error) => this.#report(error));
    this.#state = snapshotOf(this.#constructors, IDLE) as ActionState<C>;
    this.actionZones = new ActionZonesManager(this as ActionZonesHost, this.#constructors);
  }

  /** The present snapshot. */
  get state(): ActionState<C> {
    return this.#state;
  }

  /** Who is registered now: `'player'`, `'controller'`, or `'creator of '` and its action type, for each. */
  get participants(): readonly string[] {
    return [...this.#registrations.values()];
  }

  /** Serves both requests of `player`. Unsubscribing cancels its draft and plan; its request stays open. */
  registerPlayer(player: HumanPlayer<GameOf<C>>): Subscription {
    const onPrompt = (prompt: Prompt<GameOf<C>>): void =>
      this.#queue.add(() => {
        const isNew = player.prompt === prompt && this.#machine.asked?.prompt !== prompt;
        if (isNew && this.#players.has(player))
          this.#step({ kind: 'prompt', player, prompt: prompt as Prompt });
      });
    const count = (change: number): void => {
      const total = (this.#players.get(player) ?? 0) + change;
      if (total > 0) this.#players.set(player, total);
      else if (this.#players.delete(player)) this.#step({ kind: 'ended', player, cause: 'withdrawn' });
    };
    const registration = this.#register(
      'player',
      () => count(1),
      () => count(-1),
    );

    registration.add(
      player.requestEnded$.subscribe((end) =>
        this.#queue.add(() => {
          // The end of an earlier request must not close a later one.
          const isStale = player.prompt !== null && player.prompt === this.#machine.asked?.prompt;
          if (!isStale) this.#step({ kind: 'ended', player, ...end });
        }),
      ),
    );
    registration.add(player.actionRequested$.subscribe(onPrompt));
    registration.add(player.rewardChoiceRequested$.subscribe(onPrompt));
    return registration;
  }

  /** Tells `controller` both modes now, then each change. */
  registerController(controller: IActionCreationController): Subscription {
    const entry = { controller };
    const join = (): void => {
      this.#roster.controllers.add(entry);
      this.#roster.tellControllers('setPlayerMode', this.state.playerMode, [entry]);
      this.#roster.tellControllers('setActionMode', this.state.actionMode, [entry]);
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
    this.#checkType(type);
    const entry = { type, creator };
    const isOpen = (): boolean => this.#machine.open?.type === type;
    const join = (): void => {
      this.#roster.creators.add(entry);
      if (isOpen()) this.#roster.tellCreator(entry, 'onActionRequested');
    };
    const leave = (): void => {
      this.#roster.creators.delete(entry);
      if (isOpen() && this.#roster.creatorsOf(type).length === 0) this.#step({ kind: 'cancel' });
      this.#roster.tellCreator(entry, 'onActionCanceled');
    };
    // Subscribed first, so that a creator can modify from inside the `onActionRequested` that catches it up.
    const modifications = creator.actionModified$.subscribe({
      next: (modification) => this.#dispatch({ kind: 'modify', type, modification, opens: false }),
      error: (error: unknown) => this.#report(error),
    });
    const registration = this.#register(`creator of ${type}`, join, leave);
    registration.add(modifications);
    return registration;
  }

  /** Opens an action of `type`, canceling an open one of another type. Does nothing if it is open already. */
  requestAction(type: ActionType<C>): void {
    this.#checkType(type);
    this.#dispatch({ kind: 'request', type });
  }

  /** Opens `type` if need be, and modifies its draft. */
  modify<Type extends ActionType<C>>(type: Type, modification: IActionModification<ActionOf<C, Type>>): void {
    this.#checkType(type);
    this.#dispatch({ kind: 'modify', type, modification, opens: true });
  }

  /** The modifications that lead somewhere legal: from the draft if `type` is open, else from an empty one. */
  targets<Type extends ActionType<C>>(
    type: Type,
  ): readonly NonNullable<IActionModification<ActionOf<C, Type>>>[] {
    this.#checkType(type);
    const { asked, open } = this.#machine;
    if (!asked || !fitsRequest(type, asked.prompt)) return [];
    const builder = this.#constructors[type]!;
    let targets: readonly unknown[] = [];
    this.#queue.attempt(() => {
      const draft = open?.type === type ? open.drafts.at(-1) : builder.start(asked.prompt);
      targets = builder.targets?.(draft, asked.prompt) ?? [];
    });
    return targets as never;
  }

  /** Takes back the last modification. */
  stepBack(): void {
    this.#dispatch({ kind: 'stepBack' });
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
      for (const player of this.#players.keys()) this.#step({ kind: 'ended', player, cause: 'withdrawn' });
      this.#players.clear();
      this.#disposed = true;
      for (const registration of this.#registrations.keys()) registration.unsubscribe();
      this.#queue.add(() => {
        for (const source of [this.#changed, this.actionZones, this.#activity, this.#errors])
          source.complete();
      });
    });
  }

  #checkType(type: string): void {
    if (Object.hasOwn(this.#constructors, type)) return;
    throw new Error(`There is no action type "${type}".`);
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
    const { machine, notifications } = reduce(this.#constructors, this.#machine, input);
    if (machine === this.#machine) return;
    this.#state = snapshotOf(this.#constructors, machine) as ActionState<C>;
    this.#machine = machine;
    this.#changed.emit();
    for (const notification of notifications) {
      this.#activity.emit({ call: notification.call, detail: notification.detail });
      deliver(notification, this.#roster, this.actionZones, machine.asked?.prompt);
    }
    if (input.kind === 'modify') this.#activity.emit({ call: 'modify', detail: input.modification });
    this.actionZones.refresh();
  }

  #report(error: unknown): void {
    if (this.#errors.observed) this.#errors.emit(error);
    else console.error(error);
  }
}
