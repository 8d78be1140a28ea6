import { Subscription } from 'rxjs';
import type { HumanPlayer, RequestEnd } from '../players/human-player.js';
import type { Prompt } from '../players/player.js';
import { Emitter } from '../streams/emitter.js';
import { ErrorChannel } from '../streams/error-channel.js';
import type { ActionActivity } from './action-activity.js';
import type { ActionConstructors } from './action-constructor.js';
import type { ActionZonesManager } from './action-zones-manager.js';
import { createBuilders, type Builders } from './builder.js';
import { DraftController } from './draft-controller.js';
import type { Asked, OpenAction } from './draft-state.js';
import { ActionMode, PlayerMode } from './modes.js';
import { Participants } from './participants.js';
import { endRequest, forgetDisplaced, leaveScreen, meetRequest, type Answer } from './transitions.js';

/**
 * The inside of a manager. It has a draft controller for each seat, hands each request to its seat's controller,
 * one person at a time, and tells everyone of each change in the order that the manual promises.
 */
export class SharedScreen {
  readonly errors: ErrorChannel = new ErrorChannel();
  readonly builders: Builders;
  readonly participants: Participants = new Participants(this.errors);
  /** By seat. */
  readonly controllers: Map<number, DraftController> = new Map();
  /** With the role of each. */
  readonly registrations: Map<Subscription, string> = new Map();
  readonly changed: Emitter = new Emitter();
  readonly buttonsChanged: Emitter = new Emitter();
  readonly activity: Emitter<ActionActivity> = new Emitter();
  /** The manager's own buttons. */
  buttons: ActionZonesManager | undefined;
  /** The seat that is asked, or was asked last. */
  seat: number | null = null;
  /** The mode of the last request that a person was shown. */
  actionMode: ActionMode = ActionMode.ActionCreation;

  /** How often each is registered. */
  readonly #players = new Map<HumanPlayer, number>();
  /** Those whose request is open while another person's is being served. */
  readonly #waiting = new Set<HumanPlayer>();
  readonly #tasks: (() => void)[] = [];
  #isWorking = false;
  #isDisposed = false;
  /** What `activity` has last reported. */
  #reported: { readonly isAsked: boolean; readonly open: OpenAction | null } = { isAsked: false, open: null };

  constructor(constructors: ActionConstructors) {
    this.builders = createBuilders(constructors, this.errors);
  }

  /** The controller of the seat that is at the screen. */
  get current(): DraftController | undefined {
    return this.seat === null ? undefined : this.controllerOf(this.seat);
  }

  controllerOf(seat: number): DraftController {
    const controller =
      this.controllers.get(seat) ?? new DraftController((answer) => this.tellEveryone(answer));
    this.controllers.set(seat, controller);
    return controller;
  }

  /** Every change runs as a task. One that is added from inside another waits until everyone has been told. */
  enqueue(task: () => void): void {
    this.#tasks.push(task);
    if (this.#isWorking) return;
    this.#isWorking = true;
    while (this.#tasks.length > 0) {
      this.errors.run(this.#tasks.shift()!);
      this.lookAhead();
    }
    this.#isWorking = false;
  }

  /** Brings the drafts that are made out of turn up to date. Only for a task. */
  lookAhead(): void {
    for (const controller of this.controllers.values())
      this.errors.run(() => controller.turnAhead?.update(this.#players.size > 0));
  }

  register(role: string, join: () => void, leave: () => void): Subscription {
    if (this.#isDisposed) return Subscription.EMPTY;
    const announce = (call: 'register' | 'unregister', change: () => void): void =>
      this.enqueue(() => {
        change();
        this.activity.emit({ call, detail: role });
      });
    const registration = new Subscription(() => {
      this.registrations.delete(registration);
      announce('unregister', leave);
    });
    this.registrations.set(registration, role);
    announce('register', join);
    return registration;
  }

  registerPlayer(player: HumanPlayer): Subscription {
    const count = (): number => this.#players.get(player) ?? 0;
    const registration = this.register(
      'player',
      () => this.#players.set(player, count() + 1),
      () => (count() > 1 ? this.#players.set(player, count() - 1) : this.#dismiss(player)),
    );
    const onPrompt = (prompt: Prompt): void => this.enqueue(() => this.#serve({ player, prompt }));
    const onRefresh = (prompt: Prompt): void => this.enqueue(() => this.#refresh({ player, prompt }));
    registration.add(player.requestEnded$.subscribe((end) => this.enqueue(() => this.#onEnd(player, end))));
    registration.add(player.promptRefreshed$.subscribe(onRefresh));
    registration.add(player.actionRequested$.subscribe(onPrompt));
    registration.add(player.rewardChoiceRequested$.subscribe(onPrompt));
    return registration;
  }

  dispose(): void {
    this.enqueue(() => {
      this.#isDisposed = true;
      this.#waiting.clear();
      for (const player of this.#players.keys()) this.#dismiss(player);
      for (const registration of this.registrations.keys()) registration.unsubscribe();
      this.enqueue(() => {
        for (const source of [this.changed, this.buttonsChanged, this.activity, this.errors])
          source.complete();
      });
    });
  }

  /** After a change. `answer` is the move that it has made due. */
  tellEveryone(answer?: Answer): void {
    const { participants } = this;
    const report = (call: ActionActivity['call'], detail?: unknown): void =>
      this.activity.emit({ call, detail });
    const before = { ...this.#reported, actionMode: this.actionMode };
    const isAsked = this.#asked !== null;
    const open = isAsked ? this.current!.state.open : null;
    if (isAsked) this.actionMode = this.current!.actionMode;
    this.#reported = { isAsked, open };
    this.buttons?.commit();
    this.changed.emit();

    if (before.open && before.open.id !== open?.id)
      report(answer ? 'onActionConfirmed' : 'onActionCanceled', before.open.type);
    participants.tellClosedActions();

    if (isAsked !== before.isAsked)
      report('setPlayerMode', isAsked ? PlayerMode.Interactive : PlayerMode.NonInteractive);
    participants.tellPlayerModes();
    if (this.actionMode !== before.actionMode) report('setActionMode', this.actionMode);
    participants.tellActionModes();

    if (isAsked !== before.isAsked) {
      const call = isAsked ? 'connectToActionButtons' : 'disconnectFromActionButtons';
      report(call);
      this.buttons?.[call]();
    }

    if (open && open.id !== before.open?.id) report('onActionRequested', open.type);
    participants.tellOpenedActions();

    if (answer) {
      const { player, prompt, move } = answer;
      const call = prompt.request.kind === 'reward' ? 'setReward' : 'setAction';
      report(call, move);
      // A participant may have called undo or abort meanwhile, and a newer request must not get this move.
      if (player.prompt === prompt) player[call](move);
    }
    this.buttonsChanged.emit();
  }

  get #asked(): Asked | null {
    return this.current?.state.asked ?? null;
  }

  #isNews({ player, prompt }: Asked): boolean {
    return player.prompt === prompt && this.#asked?.prompt !== prompt && this.#players.has(player);
  }

  #serve(asked: Asked): void {
    if (!this.#isNews(asked)) return;
    const { player, prompt } = asked;
    const { seat } = prompt.request;
    const served = this.#asked;
    const isAskedAlongside = served && served.player !== player && prompt.refreshed$ && seat !== this.seat;
    if (isAskedAlongside) {
      const takesOver = served.prompt.request.optional && !prompt.request.optional;
      this.#waiting.add(takesOver ? served.player : player);
      if (!takesOver) return;
    }
    // The feed may not have told of the undo that has led to this request yet.
    this.lookAhead();
    if (served || seat !== this.seat) this.current?.change(leaveScreen);
    this.seat = seat;
    const controller = this.controllerOf(seat);
    controller.commit(meetRequest(this.builders, controller.state, asked));
  }

  #refresh(asked: Asked): void {
    if (this.#asked?.player !== asked.player) this.#serve(asked);
    else if (this.#isNews(asked)) this.current!.change((state) => ({ ...state, asked }));
  }

  #onEnd(player: HumanPlayer, end: RequestEnd): void {
    // The end of an earlier request must not close a later one.
    const isStale = player.prompt !== null && player.prompt === this.#asked?.prompt;
    if (!isStale) this.#end(player, end);
  }

  #end(player: HumanPlayer, end: RequestEnd): void {
    for (const controller of this.controllers.values())
      controller.change((state) => endRequest(this.builders, state, player, end));
    for (const next of this.#waiting) {
      if (this.#asked) return;
      this.#waiting.delete(next);
      if (next.prompt) this.#serve({ player: next, prompt: next.prompt });
    }
  }

  #dismiss(player: HumanPlayer): void {
    if (!this.#players.delete(player)) return;
    this.#end(player, { cause: 'withdrawn', seat: this.seat ?? 0 });
    if (this.#players.size > 0) return;
    // The next game that this manager serves must not be offered the drafts of this one.
    this.lookAhead();
    for (const controller of this.controllers.values()) controller.change(forgetDisplaced);
  }
}
