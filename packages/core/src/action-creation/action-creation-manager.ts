import { BehaviorSubject, Subject, Subscription, type Observable } from 'rxjs';
import type { HumanPlayer } from '../players/human-player.js';
import type { ActionActivity, ParticipantCounts } from './action-activity.js';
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
import { deliver, type Audience } from './deliver.js';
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
 * const manager = new HumanPlayerActionCreationManager(inlayActionConstructors);
 * new GameSessionManager({ game: inlay, setup, players, actionManager: manager }).run();
 * manager.modify('takePuzzle', { deck: 'white' });
 * if (manager.state.canConfirm) manager.confirm();
 */
export class HumanPlayerActionCreationManager<C extends ActionConstructors = ActionConstructors> {
  readonly #errors = new Subject<unknown>();
  readonly #activity = new Subject<ActionActivity>();
  readonly #queue = new CallQueue((error) => this.#report(error));
  readonly #roster = new Roster((call) => this.#queue.attempt(call));
  readonly #registrations = new Subscription();
  /** How often each player is registered. */
  readonly #players = new Map<object, number>();
  readonly #constructors: ActionConstructors;
  readonly #state: BehaviorSubject<ActionState<C>>;
  readonly #audience: Audience;
  #machine: Machine = IDLE;

  /** The snapshot at once, then on each change. */
  readonly state$: Observable<ActionState<C>>;
  /** What participants and constructors throw. While no one subscribes, it goes to `console.error`. */
  readonly errors$: Observable<unknown> = this.#errors.asObservable();
  /** Each notification, modification and registration, in order. */
  readonly activity$: Observable<ActionActivity> = this.#activity.asObservable();
  /** The state of the action buttons and of Confirm. */
  readonly actionZones: ActionZonesManager<keyof C & string>;

  constructor(constructors: C) {
    this.#constructors = guardConstructors(constructors, (error) => this.#report(error));
    this.#state = new BehaviorSubject(snapshotOf(this.#constructors, IDLE) as ActionState<C>);
    this.state$ = this.#state.asObservable();
    this.actionZones = new ActionZonesManager(this as ActionZonesHost, this.#constructors);
    const note: Audience['note'] = (call, detail) => this.#activity.next({ call, detail });
    this.#audience = { roster: this.#roster, zones: this.actionZones, note };
  }

  /** The present snapshot. */
  get state(): ActionState<C> {
    return this.#state.value;
  }

  /** Who is registered now. */
  get participants(): ParticipantCounts {
    const creators: Record<string, number> = {};
    for (const { type } of this.#roster.creators) creators[type] = (creators[type] ?? 0) + 1;
    return { players: this.#players.size, controllers: this.#roster.controllers.size, creators };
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
    if (registration.closed) return registration;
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
      this.#queue.attempt(() => controller.setPlayerMode(this.state.playerMode));
      this.#queue.attempt(() => controller.setActionMode(this.state.actionMode));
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
      if (isOpen()) this.#roster.open(entry);
    };
    const leave = (): void => {
      this.#roster.creators.delete(entry);
      if (isOpen() && this.#roster.creatorsOf(type).length === 0) this.#step({ kind: 'cancel' });
      this.#roster.close(entry, 'onActionCanceled');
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
  targets<Type extends ActionType<C>>(type: Type): readonly IActionModification<ActionOf<C, Type>>[] {
    this.#checkType(type);
    const { asked, open } = this.#machine;
    if (!asked || !fitsRequest(type, asked.prompt)) return [];
    const builder = this.#constructors[type]!;
    let targets: readonly unknown[] = [];
    this.#queue.attempt(() => {
      const draft = open?.type === type ? open.drafts.at(-1) : builder.start(asked.prompt);
      targets = builder.targets!(draft, asked.prompt);
    });
    return targets;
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
      this.#registrations.unsubscribe();
      this.#queue.add(() => {
        for (const source of [this.#state, this.actionZones, this.#activity, this.#errors]) source.complete();
      });
    });
  }

  #checkType(type: string): void {
    if (Object.hasOwn(this.#constructors, type)) return;
    throw new Error(
      `There is no action type "${type}". Known: ${Object.keys(this.#constructors).join(', ')}.`,
    );
  }

  #register(role: string, join: () => void, leave: () => void): Subscription {
    if (this.#registrations.closed) return Subscription.EMPTY;
    const announce = (call: 'register' | 'unregister', change: () => void): void =>
      this.#queue.add(() => {
        change();
        this.#audience.note(call, role);
      });
    const registration = new Subscription(() => announce('unregister', leave));
    this.#registrations.add(registration);
    announce('register', join);
    return registration;
  }

  #dispatch(input: Input): void {
    this.#queue.add(() => this.#step(input));
  }

  #step(input: Input): void {
    const { machine, notifications } = reduce(this.#constructors, this.#machine, input);
    if (machine === this.#machine) return;
    const snapshot = snapshotOf(this.#constructors, machine) as ActionState<C>;
    this.#machine = machine;
    this.#state.next(snapshot);
    for (const notification of notifications) deliver(notification, this.#audience);
    if (input.kind === 'modify') this.#audience.note('modify', input.modification);
    this.actionZones.refresh();
  }

  #report(error: unknown): void {
    if (this.#errors.observed) this.#errors.next(error);
    else console.error(error);
  }
}
