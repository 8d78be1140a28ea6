import { GameAbortedError, InputError, ONLOOKER } from '@turnsmith/core';
import type { Game, GamePosition, GameRecord, LogEntry, Outcome } from '@turnsmith/core';
import type { Refusal, RefusedMove, SeatFeed, SeatInfo, Verdict } from '@turnsmith/core';
import { distinctUntilChanged, filter, map, mergeMap, startWith, Subject, type Observable } from 'rxjs';
import { call } from './call.js';
import type { Channel } from './channel.js';
import type { Picture } from './protocol/messages.js';
import type { TableInfo } from './protocol/table-info.js';
import { errorOf, OFFLINE, SENDING } from './refusals.js';
import { RemoteRun, type RunOptions } from './remote-run.js';
import type { LinkState, RemoteSession, SeatClock, SeatTicket } from './remote-session.js';
import type { TableWindow } from './table-window.js';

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
export class RemoteSeat implements RemoteSession {
  readonly game: Game;
  readonly table: string;
  readonly seat: number;
  readonly people: readonly number[];
  readonly isLive: boolean = true;
  readonly state$: Observable<GamePosition>;
  readonly view$: Observable<unknown>;
  readonly entries$: Observable<LogEntry>;
  readonly events$: Observable<unknown>;
  readonly info$: Observable<TableInfo>;
  readonly link$: Observable<LinkState>;
  readonly clocks$: Observable<readonly SeatClock[] | null>;
  readonly refusals$: Observable<RefusedMove>;

  readonly #channel: Channel;
  readonly #window: TableWindow;
  readonly #token: string | undefined;
  readonly #runOptions: RunOptions;
  readonly #refusals = new Subject<RefusedMove>();
  #run: RemoteRun | null = null;

  readonly #state = derived(
    () => {
      const { requests, outcome, view } = this.#picture;
      return [this.#window.log, requests, outcome, this.#judge('undo'), this.#judge('redo'), view] as const;
    },
    (log, requests, outcome, undo, redo, _view): GamePosition => ({
      moveCount: log.length,
      request: requests[0] ?? null,
      requests,
      outcome,
      undo,
      redo,
    }),
  );
  readonly #seats = derived(
    () => [this.info.seats] as const,
    (seats) =>
      seats.map((seat): SeatInfo => ({ name: seat?.name ?? '', ...(seat?.bot && { bot: seat.bot }) })),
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

  constructor(
    channel: Channel,
    window: TableWindow,
    token: string | undefined,
    options: Omit<RunOptions, 'onRefused'>,
  ) {
    this.#channel = channel;
    this.#window = window;
    this.#token = token;
    this.#runOptions = { ...options, onRefused: (refused) => this.#refusals.next(refused) };
    this.game = options.game;
    this.table = this.info.table;
    this.seat = window.seat;
    this.people = this.seat === ONLOOKER ? [] : [this.seat];

    const watch = <Value>(read: () => Value): Observable<Value> =>
      window.changed$.pipe(startWith(null), map(read), distinctUntilChanged());
    this.state$ = watch(this.#state);
    this.view$ = watch(() => this.#picture.view).pipe(filter((view) => view !== undefined));
    this.info$ = watch(() => this.info);
    this.link$ = watch(this.#link);
    this.clocks$ = watch(this.#clocks);
    this.entries$ = window.played$;
    this.events$ = window.played$.pipe(mergeMap(({ events }) => events));
    this.refusals$ = this.#refusals.asObservable();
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

  get link(): LinkState {
    return this.#link();
  }

  get clocks(): readonly SeatClock[] | null {
    return this.#clocks();
  }

  feedFor(seat: number): SeatFeed {
    if (seat !== this.seat) throw new Error(`The feed of seat ${this.seat} cannot show seat ${seat}.`);
    return this;
  }

  view(seat: number = this.seat): unknown {
    this.feedFor(seat);
    const { view, info } = this.#picture;
    if (view !== undefined) return view;
    throw new InputError('no-view', info.reason ?? 'The game has not started.');
  }

  log(): readonly LogEntry[] {
    return this.#window.log;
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
    if (this.#run && !this.#run.isStopped) return this.#run.promise;
    const run = new RemoteRun(this.#window, this.#runOptions);
    this.#run = run;
    run.start();
    return run.promise;
  }

  abort(): void {
    // An abort is asked for, so it must not surface as an unhandled rejection.
    this.#run?.promise.catch(() => {});
    this.#run?.stop(new GameAbortedError());
  }

  close(): void {
    this.abort();
    this.#window.close();
  }

  async setSeat(seat: number, bot: { readonly name: string; readonly bot: string } | null): Promise<void> {
    await call(this.#channel, 'setSeat', { ...this.#seated(), seat, bot });
  }

  async leave(): Promise<void> {
    await call(this.#channel, 'leave', this.#seated());
  }

  async takeSeatBack(): Promise<void> {
    await call(this.#channel, 'return', this.#seated());
  }

  async rematch(): Promise<SeatTicket> {
    const seated = this.#seated();
    return { ...(await call(this.#channel, 'rematch', seated)), token: seated.token };
  }

  get #picture(): Picture {
    return this.#window.picture!;
  }

  #seated(): { readonly table: string; readonly token: string } {
    if (this.#token === undefined) throw new InputError('no-seat', 'You have no seat at this table.');
    return { table: this.table, token: this.#token };
  }

  #judge(direction: 'undo' | 'redo'): Verdict {
    const verdict = this.#picture[direction];
    if (!verdict.ok) return verdict;
    if (!this.#window.isAttached) return this.#window.closedBy ?? OFFLINE;
    return this.#window.isSending ? SENDING : verdict;
  }

  #step(name: 'undo' | 'redo'): Verdict {
    const verdict = this.#judge(name);
    const onSettled = (refusal: Refusal | null): void => {
      if (refusal) this.#refusals.next({ ...refusal, seat: this.seat, move: null });
    };
    if (verdict.ok) this.#window.send({ name, mark: this.#picture.mark }, onSettled);
    return verdict;
  }
}
