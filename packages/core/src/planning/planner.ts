import { distinctUntilChanged, ignoreElements, map, merge, Subscription, tap, type Observable } from 'rxjs';
import type {
  ActionConstructors,
  ActionOf,
  ActionType,
  GameOf,
  IActionModification,
} from '../action-creation/action-constructor.js';
import type { HumanPlayerActionCreationManager } from '../action-creation/action-creation-manager.js';
import type { ActionState } from '../action-creation/action-state.js';
import { ActionZonesManager, type ActionZonesHost } from '../action-creation/action-zones-manager.js';
import { checkType, type Builders } from '../action-creation/builder.js';
import type { CallQueue } from '../action-creation/call-queue.js';
import { draftOf } from '../action-creation/drafting.js';
import { judgeModification } from '../action-creation/judge-draft.js';
import { IDLE, type Input, type Machine } from '../action-creation/machine.js';
import type {
  IActionCreationController,
  IHumanPlayerActionCreator,
} from '../action-creation/participants.js';
import { reduce } from '../action-creation/reducer.js';
import { controlsFor, type SeatControls } from '../action-creation/seat-controls.js';
import type { SeatFeed } from '../feed/seat-feed.js';
import type { Verdict } from '../game/verdict.js';
import { Emitter } from '../streams/emitter.js';
import type { ErrorChannel } from '../streams/error-channel.js';
import { Audience, withoutRepeats } from './audience.js';
import { Lookout } from './lookout.js';
import { handOver, sketchOn, snapshotAhead } from './sketch.js';

/**
 * One seat's controls, as `controlsFor` gives them, that also draft while others move. The draft is judged on the
 * game's `turnAhead`, and goes to the manager when the seat is asked. Until then the manager knows nothing of it.
 * @example
 * const planner = new Planner(manager, session.feedFor(0));
 * const running = planner.run();
 * planner.modify('take', { heap: 0 });
 */
export class Planner<C extends ActionConstructors = ActionConstructors> implements SeatControls<C> {
  /** The snapshot at once, then on each change. */
  readonly state$: Observable<ActionState<C>>;
  /** The state of the action buttons and of Confirm. */
  readonly actionZones: SeatControls<C>['actionZones'];

  readonly #manager: HumanPlayerActionCreationManager<C>;
  readonly #feed: SeatFeed;
  readonly #onTurn: SeatControls<C>;
  readonly #builders: Builders;
  readonly #queue: CallQueue;
  readonly #errors: ErrorChannel;
  readonly #stepManager: (input: Input) => void;
  readonly #lookout: Lookout;
  readonly #audience: Audience;
  readonly #zonesAhead: ActionZonesManager<keyof C & string>;
  readonly #changed = new Emitter();
  #running = Subscription.EMPTY;
  #sketch: Machine = IDLE;
  /** The sketch's snapshot, while that is the one shown. */
  #ahead: ActionState | null = null;

  constructor(manager: HumanPlayerActionCreationManager<C>, feed: SeatFeed<GameOf<C>>) {
    const onTurn = controlsFor(manager, feed.seat);
    this.#manager = manager;
    this.#feed = feed;
    this.#onTurn = onTurn;
    [this.#builders, this.#queue, this.#errors, this.#stepManager] = manager.workings;
    this.#lookout = new Lookout(feed);
    this.#audience = new Audience(this.#errors, () => this.#ahead);
    this.#zonesAhead = new ActionZonesManager(this as ActionZonesHost, this.#builders);

    const zones = (): SeatControls<C>['actionZones'] => (this.#ahead ? this.#zonesAhead : onTurn.actionZones);
    const watch = <Value>(read: () => Value): Observable<Value> =>
      merge(this.#changed.observe(), onTurn.state$).pipe(map(read), distinctUntilChanged());
    this.state$ = watch(() => this.state);
    this.actionZones = {
      get state() {
        return zones().state;
      },
      state$: watch(() => zones().state),
      press: (type) => zones().press(type),
      confirm: () => this.confirm(),
    };
  }

  /** The present snapshot. It has `ahead` while the seat drafts out of turn. */
  get state(): ActionState<C> {
    return (this.#ahead as ActionState<C> | null) ?? this.#onTurn.state;
  }

  /** Lets the seat draft out of turn, until the subscription ends or the manager is disposed of. */
  run(): Subscription {
    if (!this.#running.closed) return this.#running;
    const follow = (): void => this.#queue.add(() => this.#follow());
    const running = new Subscription(follow);
    const complete = (): void => {
      running.unsubscribe();
      this.#queue.add(() => this.#changed.complete());
    };
    this.#running = running;
    // A game that starts or stops registers or unregisters its players, and that changes no snapshot.
    running.add(this.#manager.activity$.subscribe(({ call }) => call.endsWith('register') && follow()));
    running.add(this.#onTurn.state$.subscribe({ next: follow, complete }));
    running.add(this.#feed.state$.subscribe({ next: follow, error: (error) => this.#errors.report(error) }));
    return running;
  }

  /** As on the manager. The seat is `Interactive` while it drafts ahead, too. */
  registerController(controller: IActionCreationController): Subscription {
    const entry = { controller: withoutRepeats(controller) };
    const { controllers } = this.#audience;
    const registration = this.#onTurn.registerController(
      this.#audience.standInForController(entry.controller),
    );
    this.#queue.add(() => controllers.add(entry));
    registration.add(() => this.#queue.add(() => controllers.delete(entry)));
    return registration;
  }

  /** As on the manager. A draft that is open when the seat is asked stays open. */
  registerCreator<Type extends ActionType<C>>(
    type: Type,
    creator: IHumanPlayerActionCreator<ActionOf<C, Type>>,
  ): Subscription {
    const audience = this.#audience;
    const entry = { type, creator, isOpen: false };
    const actionModified$ = creator.actionModified$.pipe(
      tap((modification) => this.#dispatch({ kind: 'modify', type, modification, opens: false })),
      ignoreElements(),
    );
    const standIn = { ...audience.standInForCreator(entry), actionModified$ };
    const registration = this.#onTurn.registerCreator(type, standIn);
    this.#queue.add(() => {
      audience.creators.add(entry);
      if (this.#ahead) audience.catchUp(this.#ahead);
    });
    const leave = (): void => {
      audience.creators.delete(entry);
      const wasLast = this.#ahead?.actionType === type && audience.creatorsOf(type).length === 0;
      if (wasLast) this.#step({ kind: 'cancel' });
      audience.tellCanceled(entry);
    };
    registration.add(() => this.#queue.add(leave));
    return registration;
  }

  /** As on the manager. */
  requestAction(type: ActionType<C>): void {
    checkType(this.#builders, type);
    this.#dispatch({ kind: 'request', type });
  }

  /** As on the manager. */
  modify<Type extends ActionType<C>>(type: Type, modification: IActionModification<ActionOf<C, Type>>): void {
    checkType(this.#builders, type);
    this.#dispatch({ kind: 'modify', type, modification, opens: true });
  }

  /** As on the manager. */
  tryModify<Type extends ActionType<C>>(
    type: Type,
    modification: IActionModification<ActionOf<C, Type>>,
  ): Verdict {
    checkType(this.#builders, type);
    if (!this.#ahead) return this.#onTurn.tryModify(type, modification);
    const verdict = judgeModification(this.#builders, this.#sketch, type, modification);
    if (verdict.ok) this.modify(type, modification);
    return verdict;
  }

  /** As on the manager. */
  targets<Type extends ActionType<C>>(
    type: Type,
  ): readonly NonNullable<IActionModification<ActionOf<C, Type>>>[] {
    checkType(this.#builders, type);
    if (!this.#ahead) return this.#onTurn.targets(type);
    const action = draftOf(this.#builders, this.#sketch, type);
    return (action?.builder.targets(action.drafts.at(-1), this.#sketch.asked!.prompt) ?? []) as never;
  }

  /** As on the manager. */
  stepBack(): void {
    this.#dispatch({ kind: 'stepBack' });
  }

  /** As on the manager. */
  restoreDraft(): void {
    this.#dispatch({ kind: 'restoreDraft' });
  }

  /** As on the manager. */
  cancel(): void {
    this.#dispatch({ kind: 'cancel' });
  }

  /** As on the manager. A call before the seat is asked is ignored, and not kept for later. */
  confirm(): void {
    if (!this.#ahead) this.#onTurn.confirm();
  }

  /** As on the manager. */
  cancelPlan(): void {
    this.#onTurn.cancelPlan();
  }

  /** Whose input it is, is decided when its time comes, since the turn may arrive while it waits. */
  #dispatch(input: Input): void {
    this.#queue.add(() => this.#step(input));
  }

  #step(input: Input): void {
    if (this.#ahead) this.#show(reduce(this.#builders, this.#sketch, input).machine);
    else if (this.#manager.seat === this.#feed.seat) this.#stepManager(input);
  }

  #follow(): void {
    const isPlaying = !this.#running.closed && this.#manager.participants.includes('player');
    if (!isPlaying || !this.#feed.game.turnAhead || !this.#feed.isLive) return this.#hide(IDLE);
    // An undo takes the ground from under a sketch. A move that is made for the seat, as by a stand-in, does not.
    const ownMoves = this.#lookout.newOwnMoves();
    if (ownMoves !== 0) this.#hide(ownMoves < 0 ? IDLE : this.#sketch);
    const { request, plan, planDropped } = this.#onTurn.state;
    if (request?.kind === 'action') {
      this.#stepManager({ kind: 'amend', amend: (machine) => handOver(this.#sketch, machine) });
      return this.#hide(IDLE);
    }
    // A sketch lasts through the pause before its seat is asked, but none begins between two moves of a turn.
    const due = this.#lookout.ownRequest;
    if (request || plan || (due && (due.kind === 'reward' || !this.#ahead))) return this.#hide(this.#sketch);
    const prompt = this.#errors.attempt(() => this.#lookout.prompt, null);
    if (!prompt) this.#hide(IDLE);
    else if (!this.#ahead || prompt !== this.#sketch.asked?.prompt)
      this.#show(sketchOn(this.#builders, this.#sketch, prompt, planDropped));
  }

  #show(sketch: Machine): void {
    if (this.#ahead && sketch === this.#sketch) return;
    this.#sketch = sketch;
    this.#ahead = snapshotAhead(sketch);
    this.#zonesAhead.commit(sketch.asked!.prompt);
    this.#publish();
  }

  /** Shows the manager again, and keeps `kept` for later. */
  #hide(kept: Machine): void {
    this.#sketch = kept;
    if (!this.#ahead) return;
    this.#ahead = null;
    this.#publish();
  }

  #publish(): void {
    this.#changed.emit();
    this.#audience.catchUp(this.state as ActionState);
  }
}
