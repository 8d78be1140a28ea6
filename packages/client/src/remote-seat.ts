import { HumanPlayer, InputError, ONLOOKER, Run } from '@turnsmith/core';
import type { ActionPlayer, DrivenFeed, Game, GamePosition, GameRecord, GameRequest } from '@turnsmith/core';
import type { LogEntry, Outcome, Question, RefusedMove } from '@turnsmith/core';
import type { SeatFeed, SeatInfo, Verdict, WaitingStep } from '@turnsmith/core';
import { distinctUntilChanged, filter, map, merge, mergeMap, startWith, Subject } from 'rxjs';
import type { Observable, Unsubscribable } from 'rxjs';
import { call, PATIENCE_MS } from './call.js';
import type { Channel } from './channel.js';
import { MoveSender } from './move-sender.js';
import type { Picture } from './protocol/messages.js';
import type { ChatMessage, TableInfo } from './protocol/table-info.js';
import { randomHex } from './random-hex.js';
import { errorOf, isPassing, OFFLINE, refusalOf, SENDING } from './refusals.js';
import type {
  LinkState,
  MoveStore,
  RemoteSession,
  SeatClock,
  SeatTicket,
  UnplayedStep,
} from './remote-session.js';
import type { TableWindow } from './table-window.js';
import { watchForWaking } from './waking.js';

export interface SeatOptions {
  readonly game: Game;
  readonly player: ActionPlayer | undefined;
  readonly actionManager: { registerPlayer(player: HumanPlayer): Unsubscribable } | undefined;
  readonly store: MoveStore | undefined;
}

/** Keeps a bot from hammering a server that cannot store its move. */
const BOT_RETRY_MS = 400;
/** The mark of a seat that a bot has taken over. No ply is negative. */
const AWAY_MARK = -1;
const ID_BYTES = 8;
const NO_CHAT: readonly ChatMessage[] = [];

const NOT_ASKED = /* @__PURE__ */ refusalOf('not-asked', 'It is not your turn.');
const NOT_JSON = /* @__PURE__ */ refusalOf('malformed-move', 'The move cannot be verified: It is not JSON.');

function isJson(move: unknown): boolean {
  try {
    JSON.stringify(move);
    return true;
  } catch {
    return false;
  }
}

/** Works a value out again only when one of its inputs is another, so that it keeps its identity. */
function derived<Inputs extends unknown[], Value>(
  read: () => readonly [...Inputs],
  derive: (...inputs: NoInfer<Inputs>) => Value,
): () => Value {
  let last: { readonly inputs: readonly unknown[]; readonly value: Value } | undefined;
  return () => {
    const inputs = read();
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, value: derive(...inputs) };
    return last!.value;
  };
}

/** A `RemoteSession` on a window that has had its first picture. */
export class RemoteSeat implements RemoteSession, DrivenFeed {
  readonly game: Game;
  readonly table: string;
  readonly isLive: boolean = true;
  readonly state$: Observable<GamePosition>;
  readonly view$: Observable<unknown>;
  readonly entries$: Observable<LogEntry>;
  readonly events$: Observable<unknown>;
  readonly info$: Observable<TableInfo>;
  readonly chat$: Observable<readonly ChatMessage[]>;
  readonly link$: Observable<LinkState>;
  readonly clocks$: Observable<readonly SeatClock[] | null>;
  readonly timeout$: Observable<SeatClock | null>;
  readonly waitingSince$: Observable<number>;
  readonly refusals$: Observable<RefusedMove>;
  readonly waiting$: Observable<WaitingStep | null>;
  readonly unplayed$: Observable<readonly UnplayedStep[]>;

  readonly #channel: Channel;
  readonly #window: TableWindow;
  readonly #sender: MoveSender;
  readonly #token: string | undefined;
  readonly #options: SeatOptions;
  readonly #refusals = new Subject<RefusedMove>();
  #run: Run | null = null;
  /** The turn in progress, and whether it began as this seat's. */
  #turn: { readonly number: number; readonly isOwn: boolean } | null = null;

  readonly #state = derived(
    () => {
      const { requests, outcome, view } = this.#picture;
      const [undo, redo] = [this.#judge('undo'), this.#judge('redo')];
      return [this.#window.log, requests, outcome, undo, redo, this.#interruption, view] as const;
    },
    (log, requests, outcome, undo, redo, interruption, _view): GamePosition => ({
      moveCount: log.length,
      request: requests[0] ?? null,
      requests,
      outcome,
      undo,
      redo,
      ...(interruption && { interruption }),
    }),
  );
  readonly #seats = derived(
    () => [this.info.seats] as const,
    (seats) =>
      seats.map((seat): SeatInfo => ({ name: seat?.name ?? '', ...(seat?.bot && { bot: seat.bot }) })),
  );
  readonly #people = derived(
    () => [this.seat] as const,
    (seat) => (seat === ONLOOKER ? [] : [seat]),
  );
  readonly #link = derived(
    () => [this.#window.isAttached, this.#window.isSending, this.#window.closedBy] as const,
    (isAttached, isSending, closedBy): LinkState => {
      if (closedBy) return { status: 'closed', isSending, error: errorOf(closedBy) };
      return { status: isAttached ? 'online' : 'offline', isSending, error: null };
    },
  );
  readonly #clocks = derived(
    () => [this.#picture.clocks, this.#window.clockOffset] as const,
    (clocks, offset) =>
      clocks?.map(({ left, since }) => ({ left, endsAt: since === null ? null : since + left - offset })) ??
      null,
  );
  readonly #timeout = derived(
    () => [this.#picture.timeout, this.#window.clockOffset] as const,
    (time, offset): SeatClock | null =>
      time ? { left: time.left, endsAt: time.since === null ? null : time.since + time.left - offset } : null,
  );

  constructor(channel: Channel, window: TableWindow, token: string | undefined, options: SeatOptions) {
    this.#channel = channel;
    this.#window = window;
    this.#sender = new MoveSender(window, options);
    this.#token = token;
    this.#options = options;
    this.game = options.game;
    this.table = this.info.table;

    const watch = <Value>(read: () => Value): Observable<Value> =>
      merge(window.changed$, this.#sender.changed$).pipe(startWith(null), map(read), distinctUntilChanged());
    this.state$ = watch(this.#state);
    this.view$ = watch(() => this.#picture.view).pipe(filter((view) => view !== undefined));
    this.info$ = watch(() => this.info);
    this.chat$ = watch(() => this.chat);
    this.link$ = watch(this.#link);
    this.clocks$ = watch(this.#clocks);
    this.timeout$ = watch(this.#timeout);
    this.waitingSince$ = watch(() => this.waitingSince);
    this.waiting$ = watch(() => this.waiting);
    this.unplayed$ = watch(() => this.unplayed);
    this.entries$ = window.played$;
    this.events$ = window.played$.pipe(mergeMap(({ events }) => events));
    this.refusals$ = this.#refusals.asObservable();
  }

  get seat(): number {
    return this.#window.seat;
  }

  get people(): readonly number[] {
    return this.#people();
  }

  get state(): GamePosition {
    return this.#state();
  }

  get seats(): readonly SeatInfo[] {
    return this.#seats();
  }

  get info(): TableInfo {
    return this.#picture.info;
  }

  get chat(): readonly ChatMessage[] {
    return this.#picture.chat ?? NO_CHAT;
  }

  get link(): LinkState {
    return this.#link();
  }

  get clocks(): readonly SeatClock[] | null {
    return this.#clocks();
  }

  get timeout(): SeatClock | null {
    return this.#timeout();
  }

  get waitingSince(): number {
    return (this.#picture.waitingSince ?? this.#window.stamp) - this.#window.clockOffset;
  }

  get waiting(): WaitingStep | null {
    return this.#sender.waiting;
  }

  get unplayed(): readonly UnplayedStep[] {
    return this.#sender.unplayed;
  }

  get ownRequest(): GameRequest | undefined {
    return this.#isAway ? undefined : this.#picture.requests.find(({ seat }) => seat === this.seat);
  }

  get mark(): number {
    return this.#isAway ? AWAY_MARK : this.#picture.mark;
  }

  get isSending(): boolean {
    return this.#window.isSending;
  }

  feedFor(seat: number): SeatFeed {
    if (seat !== this.seat) throw new Error(`The feed of seat ${this.seat} cannot show seat ${seat}.`);
    return this;
  }

  view(seat: number = this.seat): unknown {
    this.feedFor(seat);
    const { view, info } = this.#picture;
    if (view !== undefined) return view;
    throw new InputError('no-view', info.reasonPhrase ?? info.reason ?? 'The game has not started.');
  }

  log(): readonly LogEntry[] {
    return this.#window.log;
  }

  questionFor(request: GameRequest): Question {
    const { isAttached, isSending, trueView } = this.#window;
    const { view } = this.#picture;
    const question = { request, trueView, copyView: () => view, mayChange: true };
    if (!isAttached) return { ...question, hold: OFFLINE };
    // While an undo is on its way, a move would answer a position that is going.
    return isSending ? { ...question, hold: SENDING } : question;
  }

  send(move: unknown, onSettled: (verdict: Verdict) => void = () => {}): void {
    const request = this.ownRequest;
    if (this.#window.closedBy) return onSettled(this.#window.closedBy);
    if (this.isSending) return onSettled(SENDING);
    if (!request) return onSettled(NOT_ASKED);
    if (!isJson(move)) {
      onSettled(NOT_JSON);
      return this.#run?.askOpenSeats();
    }
    const seen = request.optional && { seenPly: this.#window.ply };
    this.#sender.send({ name: 'move', turn: request.turn, move: move ?? null, ...seen }, onSettled);
  }

  dismissUnplayed(): void {
    this.#sender.dismissUnplayed();
  }

  undo(): Verdict {
    return this.#step('undo');
  }

  redo(): Verdict {
    return this.#step('redo');
  }

  fetchRecord(): Promise<GameRecord> {
    return call(this.#channel, 'record', { table: this.table });
  }

  run(): Promise<Outcome> {
    if (this.#run) return this.#run.promise;
    const { player, actionManager, store } = this.#options;
    const run: Run = new Run({
      actionManager,
      requests: () => (player && this.ownRequest ? [this.ownRequest] : []),
      isOver: () => this.#isOver,
      outcome: () => this.#picture.outcome!,
      onRefused: (refused) => this.#onRefused(run, refused),
      onStopped: () => {
        following.unsubscribe();
        this.#run = this.#turn = null;
      },
    });
    const follow = (): void => run.attempt(() => this.#follow(run));
    const following = this.#window.changed$.subscribe(follow);
    const takeUpStore = (): void => {
      this.#sender.lookAgain();
      follow();
    };
    // Another tab of the seat may close at any time, with a move on hold.
    if (store) following.add(watchForWaking(takeUpStore));
    this.#run = run;
    if (player) run.addSeat(this, player);
    takeUpStore();
    return run.promise;
  }

  abort(): void {
    this.#run?.abort();
  }

  close(): void {
    // First, since an abort drops the plan that a later session is to go on with.
    this.#sender.close();
    this.abort();
    this.#window.close();
  }

  async setSeat(seat: number, bot: { readonly name: string; readonly bot: string } | null): Promise<void> {
    await call(this.#channel, 'setSeat', { ...this.#seated(), seat, bot });
  }

  async setListed(isListed: boolean): Promise<void> {
    await call(this.#channel, 'setListed', { ...this.#seated(), isListed });
  }

  async startNow(): Promise<void> {
    await call(this.#channel, 'start', this.#seated());
  }

  async leave(): Promise<void> {
    await call(this.#channel, 'leave', this.#seated());
  }

  async takeSeatBack(): Promise<void> {
    await call(this.#channel, 'return', this.#seated());
  }

  async resign(): Promise<void> {
    await call(this.#channel, 'resign', this.#seated());
  }

  async callOff(): Promise<void> {
    await call(this.#channel, 'callOff', this.#seated());
  }

  async handOver(seat: number): Promise<void> {
    await call(this.#channel, 'handOver', { ...this.#seated(), seat });
  }

  async answerSeatRequest(code: string, isAgreed: boolean): Promise<void> {
    await call(this.#channel, 'answerSeatRequest', { ...this.#seated(), code, isAgreed });
  }

  async say(text: string): Promise<void> {
    await call(this.#channel, 'say', { ...this.#seated(), id: randomHex(ID_BYTES), text });
  }

  async eraseChat(): Promise<void> {
    await call(this.#channel, 'eraseChat', this.#seated());
  }

  async rematch(): Promise<SeatTicket> {
    const seated = this.#seated();
    return { ...(await call(this.#channel, 'rematch', seated)), token: seated.token };
  }

  async declineRematch(): Promise<void> {
    await call(this.#channel, 'declineRematch', this.#seated());
  }

  get #picture(): Picture {
    return this.#window.picture!;
  }

  get #isAway(): boolean {
    return this.info.seats[this.seat]?.away !== undefined;
  }

  get #interruption(): GamePosition['interruption'] {
    if (this.info.isSetAside) return 'paused';
    return this.#isAway && this.info.status === 'playing' ? 'away' : undefined;
  }

  get #isOver(): boolean {
    return this.#picture.outcome !== null && !this.isSending;
  }

  /** Tells the run what the server's latest picture means for it. */
  #follow(run: Run): void {
    const { closedBy } = this.#window;
    const { status, reason, reasonPhrase } = this.info;
    if (!this.#isOver) {
      if (closedBy) throw errorOf(closedBy);
      if (status === 'stopped' || (status === 'over' && !this.#picture.outcome)) {
        // What was held is still owed an answer.
        this.#sender.resume();
        if (this.isSending) return;
        throw new InputError('table-stopped', reasonPhrase ?? reason ?? 'The table has stopped.');
      }
    }
    run.refreshPrompts();
    this.#sender.resume();
    if (this.isSending || this.#run !== run) return;
    if (this.#followTurn() || this.#isOver) run.tellTurnEnded([this.seat]);
    run.askOpenSeats();
  }

  /** Returns whether a turn of this seat has just ended. */
  #followTurn(): boolean {
    const { requests } = this.#picture;
    const last = this.#turn;
    if (last && requests.some(({ turn }) => turn === last.number)) return false;
    const own = requests.find(({ seat, optional }) => seat === this.seat && !optional);
    const first = own ?? requests[0];
    this.#turn = first ? { number: first.turn, isOwn: own !== undefined } : null;
    return last?.isOwn ?? false;
  }

  /** Returns whether the refusal counts against the player. */
  #onRefused(run: Run, refused: RefusedMove): boolean {
    if (this.#window.closedBy) return false;
    this.#refusals.next(refused);
    // A person may go on trying a legal move over which the rules fail. A bot would do so for ever.
    if (this.#options.player instanceof HumanPlayer)
      return refused.code !== 'game-failed' && !isPassing(refused);
    if (!isPassing(refused)) return true;
    run.waitFor(new Promise((resolve) => setTimeout(resolve, BOT_RETRY_MS)));
    return false;
  }

  #seated(): { readonly table: string; readonly token: string; readonly until: number } {
    if (this.#token === undefined) throw new InputError('no-seat', 'You have no seat at this table.');
    return {
      table: this.table,
      token: this.#token,
      until: Date.now() + this.#window.clockOffset + PATIENCE_MS,
    };
  }

  #judge(direction: 'undo' | 'redo'): Verdict {
    const verdict = this.#picture[direction];
    if (!verdict.ok) return verdict;
    if (!this.#window.isAttached) return this.#window.closedBy ?? OFFLINE;
    return this.#window.isSending ? SENDING : verdict;
  }

  #step(name: 'undo' | 'redo'): Verdict {
    const verdict = this.#judge(name);
    const onSettled = (answer: Verdict): void => {
      if (!answer.ok && !this.#window.closedBy)
        this.#refusals.next({ ...answer, seat: this.seat, move: null });
    };
    if (verdict.ok) this.#sender.send({ name }, onSettled);
    return verdict;
  }
}
