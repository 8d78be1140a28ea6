import type { TableInfo, Update } from '@turnsmith/client';
import { messageOf, ONLOOKER, type Refusal } from '@turnsmith/core';
import type { Bots } from '../bots/bots.js';
import type { Limits } from '../limits.js';
import { isRefusal, NO_SEAT, NO_TABLE, refusalOf } from '../refusals.js';
import { decideChore, decideStep } from '../tables/decide-play.js';
import type { Decision } from '../tables/decide-seats.js';
import type { Change, Created } from '../tables/entry.js';
import { infoOf, type Attendance } from '../tables/picture.js';
import type { Table } from '../tables/table.js';
import { BotSeats } from './bot-seats.js';
import { GameFailure, TableLog, type Storage } from './table-log.js';
import type { Window } from './window.js';

export interface RoomServices extends Storage {
  readonly limits: Limits;
  readonly bots: Bots;
  /** Who has the table open, at any process. */
  attendanceOf(room: Room): Attendance;
}

const FAILED: Change = { type: 'stopped', reason: 'The game’s rules ran into an error.' };
const GAME_FAILED = refusalOf('game-failed', 'The game’s rules ran into an error, so the table has stopped.');
const RETRY_MS = 500;

/** One table at this process. It does one thing at a time, and tells its windows only of what is committed. */
export class Room {
  readonly id: string;
  readonly windows: Set<Window> = new Set();
  readonly #services: RoomServices;
  readonly #log: TableLog;
  readonly #bots: BotSeats;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  /** Dropped whenever someone comes or goes. */
  #described: { readonly basis: readonly unknown[]; readonly info: TableInfo } | null = null;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(id: string, services: RoomServices) {
    this.id = id;
    this.#services = services;
    this.#log = new TableLog(id, services);
    this.#bots = new BotSeats(services.bots, services.logger, {
      play: (step) =>
        this.change(
          (table) => decideStep(table, step),
          () => null,
        ),
      hasMovedSince: async (ply) => (await this.read(({ ledger }) => ledger.ply)) !== ply,
      attend: () => this.attend(),
      fail: (error) => this.#stopAfter(error),
    });
  }

  /** Whether it can be forgotten. */
  get isIdle(): boolean {
    return this.windows.size === 0 && this.#queued === 0 && this.#bots.isIdle;
  }

  /** Calls `look` with the table as the database has it now. */
  read<Result>(look: (table: Table) => Result): Promise<Result | Refusal> {
    return this.#inTurn(async () => {
      if (this.#services.store.bus) this.#log.suspect();
      await this.#settle();
      const { table } = this.#log;
      return table ? look(table) : NO_TABLE;
    });
  }

  /**
   * Opens the window that `make` gives. `onOpen` is called before any later update is sent, with the first one.
   */
  open(
    make: (table: Table) => Window | Refusal,
    onOpen: (window: Window, update: Update) => void,
  ): Promise<Refusal | null> {
    return this.read((table) => {
      const window = make(table);
      if (isRefusal(window)) return window;
      this.windows.add(window);
      this.#described = null;
      const update = this.#tell(window);
      if (update) onOpen(window, update);
      else this.windows.delete(window);
      return update ? null : GAME_FAILED;
    });
  }

  /** Stores the table's first entry, unless it has one. */
  create(make: () => Created | Refusal): Promise<Refusal | null> {
    return this.#inTurn(async () => {
      this.#log.suspect();
      await this.#settle();
      const created = this.#log.table ? null : make();
      if (!created || isRefusal(created)) return created;
      const result = await this.#append(created);
      this.#wakeBots();
      return isRefusal(result) ? result : null;
    });
  }

  /** Decides and commits. Once that is done, and before any later update, `answer` gets the one that is due to `sender`. */
  change<Answer>(
    decide: (table: Table) => Decision,
    answer: (table: Table, update: Update | null) => Answer,
    sender?: Window,
  ): Promise<Answer | Refusal> {
    return this.#inTurn(async () => {
      const refusal = await this.#commit(decide);
      if (refusal) return refusal;
      const update = this.#tell(sender);
      this.#wakeBots();
      return answer(this.#log.table!, update);
    });
  }

  /** Brings the windows up to date: with the log as far as `ply`, with all of it, or with who is connected. */
  refresh(ply?: number | 'all'): void {
    if (ply === undefined) this.#described = null;
    else this.#log.suspect(ply === 'all' ? undefined : ply);
    if (this.windows.size === 0 || (ply !== undefined && !this.#log.isBehind)) return;
    const work = async (): Promise<void> => {
      if (!(await this.#settle()) && ply === undefined) this.#tell();
    };
    this.#inTurn(work).catch(() => {});
  }

  /** Does what is due: a timeout, or a bot's move that its process has not made. Says whether it can. */
  async attend(): Promise<boolean> {
    const canPlay = await this.read((table) => {
      this.#wakeBots();
      return table.isPlaying;
    });
    return canPlay === true;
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
      this.#queued--;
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

  get #isUnsettled(): boolean {
    return this.#log.isBehind || this.#chore !== null;
  }

  get #chore(): Change | null {
    const { table } = this.#log;
    return table && decideChore(table, this.#services.limits, Date.now());
  }

  /** Catches up with the log and does its chores. Says whether the windows were told anything. */
  async #settle(): Promise<boolean> {
    let hasChanged = false;
    for (;;) {
      const isNews = this.#log.isBehind && (await this.#log.catchUp());
      if (isNews) this.#tell();
      hasChanged ||= isNews;
      const chore = this.#chore;
      if (!chore && !this.#log.isBehind) return hasChanged;
      if (chore && (await this.#append(chore)) === 'stored') {
        this.#tell();
        this.#wakeBots();
        hasChanged = true;
      }
    }
  }

  async #commit(decide: (table: Table) => Decision): Promise<Refusal | null> {
    let isSure = this.#services.store.bus === null;
    for (;;) {
      if (this.#isUnsettled) await this.#settle();
      const { table } = this.#log;
      const decision = table ? decide(table) : NO_TABLE;
      const change = decision && !isRefusal(decision) ? decision : null;
      const result = change
        ? (table!.usage.refusalOf(change, this.#services.limits) ?? (await this.#append(change)))
        : decision;
      if (result === 'stored') return null;
      if (result === 'overtaken') continue;
      if (isSure) return result as Refusal | null;
      // Only a commit proves that the cache was current. Another process's notice may still be on its way.
      isSure = true;
      this.#log.suspect();
    }
  }

  async #append(change: Change): Promise<'stored' | 'overtaken' | Refusal> {
    const before = this.#log.table?.ledger.status;
    try {
      const result = await this.#log.append(change);
      const status = this.#log.table?.ledger.status;
      if (result === 'stored' && status !== before) this.#services.logger.ofTable(this.id, `is ${status}`);
      return result;
    } catch (error) {
      if (!(error instanceof GameFailure)) throw error;
      if (change === FAILED || change.type === 'created') throw error.cause;
      this.#stopAfter(error.cause);
      return GAME_FAILED;
    }
  }

  #stopAfter(error: unknown): void {
    this.#services.logger.ofTable(this.id, `failed: ${messageOf(error)}`);
    const stop = (table: Table): Decision =>
      table.isPlaying || table.ledger.status === 'waiting' ? FAILED : null;
    this.change(stop, () => null).catch(() => {});
  }

  /** Sends each window its update, but for that of `sender`, which is returned. */
  #tell(sender?: Window): Update | null {
    const { table } = this.#log;
    if (!table || this.windows.size === 0) return null;
    const info = this.#infoOf(table);
    let sendersUpdate: Update | null = null;
    let hasFailed = false;
    for (const window of this.windows) {
      if (window.seat !== ONLOOKER && table.ledger.seatOf(window.key) !== window.seat) {
        window.outlet.closed(NO_SEAT);
        continue;
      }
      try {
        const update = window.next(table, info);
        if (window === sender) sendersUpdate = update;
        else if (update) window.outlet.update(update);
      } catch (error) {
        if (!table.isPlaying) window.outlet.closed(GAME_FAILED);
        else if (!hasFailed) this.#stopAfter(error);
        hasFailed = true;
      }
    }
    return sendersUpdate;
  }

  /** A move seldom changes it, and the same object costs nothing to compare. */
  #infoOf(table: Table): TableInfo {
    const { seats, status, rematch } = table.ledger;
    const basis = [table, table.fault, seats, status, rematch];
    if (!this.#described?.basis.every((part, index) => part === basis[index]))
      this.#described = { basis, info: infoOf(table, this.#services.attendanceOf(this)) };
    return this.#described!.info;
  }

  #wakeBots(): void {
    const { table } = this.#log;
    if (table) this.#bots.wake(table);
  }
}
