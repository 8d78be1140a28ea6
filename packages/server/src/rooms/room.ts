import { messageOf, ONLOOKER, phrase, type Refusal } from '@turnsmith/core';
import type { Encoded } from '../encoded.js';
import type { Limits } from '../limits.js';
import { isRefusal, NO_TABLE } from '../refusals.js';
import { RuleTimeout } from '../rule-runner.js';
import { decideChore } from '../tables/decide-chore.js';
import { decideStep } from '../tables/decide-play.js';
import type { Decision } from '../tables/decide-seats.js';
import { isGameStep, type Change, type Created } from '../tables/entry.js';
import { NotJsonError } from '../tables/live-game.js';
import type { Attendance } from '../tables/picture.js';
import type { Table } from '../tables/table.js';
import { BotSeats, type BotServices } from './bot-seats.js';
import { failureFor, NewsSender, type Deliveries } from './news-sender.js';
import { GameFailure, TableLog, type Appended, type LogServices } from './table-log.js';
import type { Window } from './window.js';

export interface RoomServices extends LogServices, BotServices {
  readonly limits: Limits;
  /** Who has the table open, at any process. */
  attendanceOf(room: Room): Attendance;
}

/** A change is stored, and this update is due to its sender. */
type Stored = { readonly update: Encoded | null };

const NOT_PLAYED = phrase('The game’s rules ran into an error, so that move was not played.');
/** @translate */
const NO_TIMEOUT_MOVE = 'The game’s move for a seat that did not answer in time could not be played.';
const RETRY_MS = 500;
/** A deal may try the game's setup several times. */
export const TIME_FOR_A_DEAL: number = 3;

/** One table at this process. It does one thing at a time, and tells its windows only of what is committed. */
export class Room {
  readonly id: string;
  readonly windows: Set<Window> = new Set();
  readonly #services: RoomServices;
  readonly #log: TableLog;
  readonly #bots: BotSeats;
  readonly #news: NewsSender;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(id: string, services: RoomServices) {
    this.id = id;
    this.#services = services;
    this.#log = new TableLog(id, services);
    this.#news = new NewsSender(this.windows, {
      attendance: () => services.attendanceOf(this),
      onFailure: (seat, error) => {
        services.logger.problem('a table cannot be shown', error);
        // A person who cannot see the table must not lose on time.
        if (seat === ONLOOKER) services.counts.ruleFailures++;
        else this.#inTurn(() => this.#noteFailure(error, undefined)).catch(() => {});
      },
    });
    this.#bots = new BotSeats(services, {
      play: (step) =>
        this.change(
          (table) => decideStep(table, step),
          () => null,
        ),
      lastStepPly: () => this.read(({ ledger }) => ledger.lastStepPly),
      attend: () => this.attend(),
      setAside: (reason, cause) => this.#inTurn(() => this.#noteFailure(cause, reason)),
    });
  }

  /** Whether it can be forgotten. */
  get isIdle(): boolean {
    return this.windows.size === 0 && this.#queued === 0 && this.#bots.isIdle;
  }

  /** Calls `look` with the table as the database has it now. It writes nothing. */
  read<Result>(
    look: (table: Table) => Result | Promise<Result>,
    needsEveryMove: boolean = false,
  ): Promise<Result | Refusal> {
    return this.#inTurn(async () => {
      if (needsEveryMove && this.#log.table?.ledger.isWhole === false) this.#log.forget();
      if (this.#services.store.bus) this.#log.suspect();
      await this.#catchUp();
      const { table } = this.#log;
      return table ? look(table) : NO_TABLE;
    });
  }

  /**
   * Opens the window that `make` gives. `onOpen` is called before any later update is sent, with the first one.
   */
  open(
    make: (table: Table) => Window | Refusal,
    onOpen: (window: Window, update: Encoded) => void,
  ): Promise<Refusal | null> {
    return this.#inTurn(async () => {
      if (this.#services.store.bus) this.#log.suspect();
      await this.#catchUp();
      const window = this.#log.table ? make(this.#log.table) : NO_TABLE;
      if (isRefusal(window)) return window;
      // A table can be looked at while nothing can be written.
      const isSettled = await this.#settle(window.key).then(
        () => true,
        () => false,
      );
      const { table } = this.#log;
      if (table?.game && window.keptOf(table) < table.game.firstMove) this.#log.forget();
      await this.#catchUp();
      this.windows.add(window);
      this.#news.forgetAttendance();
      const first = await this.#tell(window);
      if (!isSettled) this.#retryLater();
      if (first && !isRefusal(first)) onOpen(window, first);
      this.#wakeBots();
      return isRefusal(first) ? first : null;
    });
  }

  /** Stores the table's first entry, unless it has one. `deal` may run the game's code. */
  create(mayCreate: () => Refusal | null, deal: () => Created): Promise<Refusal | null> {
    return this.#inTurn(async () => {
      this.#log.suspect();
      await this.#catchUp();
      if (this.#log.table) return null;
      const refusal = this.#log.isDeleted ? NO_TABLE : mayCreate();
      if (refusal) return refusal;
      try {
        await this.#append(await this.#services.rules.run(deal, TIME_FOR_A_DEAL));
      } catch (error) {
        if (!(error instanceof GameFailure || error instanceof RuleTimeout)) throw error;
        this.#services.logger.problem('a table could not be set up', error);
        const cause = error instanceof GameFailure ? error.cause : error;
        const seat = cause instanceof NotJsonError ? cause.seat : null;
        return failureFor(seat, phrase('The game’s rules ran into an error, so no table was set up.'), cause);
      }
      return null;
    });
  }

  /** Decides and commits. Once that is done, and before any later update, `answer` gets the one that is due to `sender`. */
  change<Answer>(
    decide: (table: Table) => Decision,
    answer: (table: Table, update: Encoded | null) => Answer,
    sender?: Window,
  ): Promise<Answer | Refusal> {
    return this.#inTurn(async () => {
      const result = await this.#commit(decide, sender);
      return isRefusal(result) ? result : answer(this.#log.table!, result?.update ?? null);
    });
  }

  /** Brings the windows up to date: with the log as far as `ply`, with all of it and the outages, or with who is connected. */
  refresh(ply?: number | 'all'): void {
    if (ply === undefined) this.#news.forgetAttendance();
    else this.#log.suspect(ply === 'all' ? undefined : ply);
    if (this.windows.size === 0 || (ply !== undefined && !this.#log.isBehind)) return;
    const work = async (): Promise<void> => {
      if (typeof ply !== 'number' && !(await this.#catchUp())) await this.#tell();
      await this.#settle();
      // A bot's move may have been lost with the database.
      if (ply === 'all') this.#wakeBots();
    };
    this.#inTurn(work).catch(() => {});
  }

  /** Does what is due, such as a timeout or a bot's move that its process has not made. Gives when more is. */
  attend(): Promise<number | null> {
    return this.#inTurn(async () => {
      // A host's command may have written to the log.
      this.#log.suspect();
      await this.#settle();
      this.#wakeBots();
      const { table } = this.#log;
      return table?.isLeftToOthers ? Infinity : (table?.dueAt ?? null);
    });
  }

  /** Resolves once all that was asked before is done. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#bots.close();
    clearTimeout(this.#retry);
    await this.#queue;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#queued++;
    const result = this.#queue.then(work);
    const done = (): void => {
      if (--this.#queued === 0) this.#log.table?.forgetOldMoves();
    };
    this.#queue = result.then(done, () => {
      done();
      this.#retryLater();
    });
    return result;
  }

  /** After a failure the windows may lack an entry, and no further notice of it will come. */
  #retryLater(): void {
    clearTimeout(this.#retry);
    if (!this.#isClosed && this.windows.size > 0)
      this.#retry = setTimeout(() => this.refresh('all'), RETRY_MS);
  }

  /** Says whether the windows were told anything. */
  async #catchUp(): Promise<boolean> {
    let hasChanged = false;
    while (this.#log.isBehind) {
      if (!(await this.#log.catchUp())) continue;
      await this.#tell();
      hasChanged = true;
    }
    return hasChanged;
  }

  /** No clock may be charged, or judged, until it is known whether there was an outage. */
  get #mustConfirmUptime(): boolean {
    const { table } = this.#log;
    if (!table?.isPlaying) return false;
    const { clocks, timeouts, seatRequests } = table.ledger;
    return (
      (clocks !== undefined || timeouts.length > 0 || seatRequests.length > 0) &&
      !this.#services.uptime.isCurrent
    );
  }

  #choreFor(arriving?: string): Change | null {
    const { table } = this.#log;
    const { limits, uptime, store } = this.#services;
    const isPresent = (seat: number): boolean => {
      const key = table!.ledger.seats[seat]?.key;
      return key !== undefined && (key === arriving || [...this.windows].some((open) => open.key === key));
    };
    return (
      table &&
      decideChore(table, {
        now: Date.now(),
        limits,
        isShared: store.bus !== null,
        outages: uptime.outages,
        isPresent,
      })
    );
  }

  /** Catches up with the log, and does its chores. `arriving` is the key of a window that is about to open. */
  async #settle(arriving?: string): Promise<void> {
    for (;;) {
      await this.#catchUp();
      if (this.#mustConfirmUptime)
        await this.#services.uptime
          .confirm()
          .catch((error: unknown) => Promise.reject(this.#log.storageError(error)));
      const chore = this.#choreFor(arriving);
      if (!chore) return;
      await (isGameStep(chore) ? this.#playTimeout(chore) : this.#append(chore));
    }
  }

  /** A timeout's move that cannot be played would be due for ever, so the table is set aside. */
  async #playTimeout(move: Change): Promise<void> {
    const { ply } = this.#log.table!.ledger;
    let cause: string;
    try {
      const result = await this.#append(move);
      if (result === 'overtaken' || !isRefusal(result)) return;
      cause = `A timeout’s move was refused: ${result.message}`;
    } catch (error) {
      if (!(error instanceof GameFailure)) throw error;
      cause = `A timeout’s move failed: ${error.message}`;
    }
    await this.#catchUp();
    if (this.#log.table?.ledger.ply !== ply) return;
    this.#services.counts.ruleFailures++;
    this.#services.logger.ofTable(this.id, `failed: ${cause}`);
    await this.#append({ type: 'failed', cause: cause.slice(0, 500), setAside: NO_TIMEOUT_MOVE });
  }

  /** Gives `null` if all was as asked already. */
  async #commit(
    decide: (table: Table) => Decision,
    sender: Window | undefined,
  ): Promise<Stored | Refusal | null> {
    let isSure = this.#services.store.bus === null;
    for (;;) {
      if (this.#log.isBehind || this.#mustConfirmUptime || this.#choreFor()) await this.#settle();
      const { table } = this.#log;
      const decision = table ? decide(table) : NO_TABLE;
      let result: Stored | 'overtaken' | Refusal | null;
      if (!decision || isRefusal(decision)) result = decision;
      else {
        try {
          result =
            table!.usage.refusalOf(decision, this.#services.limits, table!.ledger.seats.length) ??
            (await this.#append(decision, sender));
        } catch (error) {
          return this.#refuseAfter(error, decision, sender);
        }
      }
      if (result === 'overtaken') continue;
      if (isSure || (result && !isRefusal(result))) return result;
      // Only a commit proves that the cache was current. Another process's notice may still be on its way.
      isSure = true;
      this.#log.suspect();
    }
  }

  /** A step over which the rules fail is refused, and the position stays. */
  async #refuseAfter(error: unknown, change: Change, sender: Window | undefined): Promise<Refusal> {
    if (!(error instanceof GameFailure) || !isGameStep(change)) throw error;
    const { cause } = error;
    await this.#catchUp();
    // A process that the machine has merely kept waiting is given a second chance.
    const isEndless =
      cause instanceof RuleTimeout && (!cause.wasStarved || this.#log.table?.failure !== undefined);
    await this.#noteFailure(cause, isEndless ? cause.message : undefined);
    return failureFor(sender ? change.seat : null, NOT_PLAYED, cause);
  }

  /** It stops the clocks, and lets the host see the cause. With `setAside`, no one may move any more. */
  async #noteFailure(cause: unknown, setAside: string | undefined): Promise<void> {
    const { logger, counts } = this.#services;
    counts.ruleFailures++;
    await this.#commit(({ isPlaying, failure, ledger }) => {
      const isKnown =
        failure && setAside === undefined && !ledger.clocks?.some(({ since }) => since !== null);
      if (!isPlaying || isKnown) return null;
      logger.ofTable(this.id, `failed: ${messageOf(cause)}`);
      return { type: 'failed', cause: messageOf(cause).slice(0, 500), setAside };
    }, undefined);
  }

  /** The windows' news is worked out first, so that a step is refused if a seat could not be shown its result. */
  async #append(change: Change, sender?: Window): Promise<Stored | 'overtaken' | Refusal> {
    const before = this.#log.table?.status;
    let result: Appended<Deliveries>;
    try {
      result = await this.#log.append(change, (table) => this.#news.prepare(table, isGameStep(change)));
    } catch (error) {
      if (error instanceof GameFailure && this.#news.blameOnlookers(error.cause)) return 'overtaken';
      throw error;
    }
    if (result === 'overtaken' || isRefusal(result)) return result;
    const { status, setAside, ledger } = this.#log.table!;
    if (status !== before)
      this.#services.logger.ofTable(this.id, `is ${setAside === undefined ? status : 'set aside'}`);
    const update = this.#news.send(result.prepared, sender);
    this.#wakeBots();
    // The clock of whoever is here already starts now, and the last answer may let someone into a seat.
    const isHeld =
      change.type !== 'clocks' && ledger.clocks?.some(({ heldUntil }) => heldUntil !== undefined);
    if (isHeld || ledger.seatRequests.length > 0) this.#inTurn(() => this.#settle()).catch(() => {});
    return { update: isRefusal(update) ? null : update };
  }

  /** Brings each window up to date, but for `kept`, whose update is returned. */
  async #tell(kept?: Window): Promise<Encoded | Refusal | null> {
    const { table } = this.#log;
    const closeAll = (reason: Refusal): Deliveries =>
      new Map(Array.from(this.windows, (window) => [window, reason]));
    if (this.windows.size === 0) return null;
    if (!table) return this.#news.send(closeAll(NO_TABLE), kept);
    try {
      return this.#news.send(await this.#services.rules.run(() => this.#news.prepare(table, false)), kept);
    } catch (error) {
      if (this.#news.blameOnlookers(error)) return this.#tell(kept);
      this.#log.forget();
      return this.#news.send(closeAll(this.#news.cannotShow(null, error)), kept);
    }
  }

  #wakeBots(): void {
    const { table } = this.#log;
    if (table) this.#bots.wake(table);
  }
}
