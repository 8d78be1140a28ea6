import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { DAY_MS, type Outage } from '../tables/clocks.js';
import type { Backend } from './backend.js';
import type { Schema } from './schema.js';

/** How often a sign of life is due, and how long a silence means that no one was serving. */
const RHYTHM = {
  shared: { beatMs: 500, silenceMs: 1500 },
  alone: { beatMs: 1000, silenceMs: 2500 },
};
/** With no deadline running, only the day before a hand-over is counted, for which this is exact enough. */
const IDLE_BEAT_MS = 60_000;
const TRIALS_APART_MS = 100;
/** Through a fault of the database as short as this, people have stayed where they were. */
const BRIEF_MS = 10_000;
const TIME_TO_RETURN = { least: 30_000, most: 600_000 };
/** No clock that an outage has met is still unreviewed after this. */
const KEPT_MS = 60 * DAY_MS;

/** Does to the log what a move does, and leaves it as it was. */
async function tryTheLog(db: Kysely<Schema>): Promise<void> {
  const probe = `probe-${randomUUID()}`;
  await db.insertInto('moves').values({ table_id: probe, ply: 0, entry: '{}' }).execute();
  await db.deleteFrom('moves').where('table_id', '=', probe).execute();
}

/**
 * Knows when no server could store a move. Each process that can leaves a sign of life in the database, and the
 * first one to come after a silence stores that silence as an outage.
 */
export class Uptime {
  /** When this process began to serve. */
  readonly startedAt: number = Date.now();
  /** The oldest first. Complete only while `isCurrent`. */
  outages: readonly Outage[] = [];
  onOutage: () => void = () => {};

  readonly #backend: Backend;
  readonly #rhythm: (typeof RHYTHM)['shared'];
  #confirmedAt: number | null = null;
  #storedAt = -Infinity;
  #hasFailed = false;
  #lastStart = -Infinity;
  #nextTrial: Promise<void> | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#rhythm = backend.bus ? RHYTHM.shared : RHYTHM.alone;
  }

  /** False from a failure or a silence until the next sign of life. No clock may be judged meanwhile. */
  get isCurrent(): boolean {
    return !this.#hasFailed && Date.now() - (this.#confirmedAt ?? -Infinity) <= this.#rhythm.silenceMs;
  }

  noteFailure(): void {
    this.#hasFailed = true;
  }

  /** Leaves a sign of life if one is due. It does not wait for an earlier one, whose connection may be dead. */
  async keepAlive(): Promise<void> {
    if (this.#age >= this.#rhythm.beatMs) await this.#start(!this.isCurrent);
  }

  /** Rejects unless a move could be stored now. Calls share their trials, since anyone may ask for the health. */
  confirm(): Promise<void> {
    return (this.#nextTrial ??= sleep(Math.max(0, TRIALS_APART_MS - this.#age)).then(() => {
      this.#nextTrial = undefined;
      return this.#start(true);
    }));
  }

  get #age(): number {
    return performance.now() - this.#lastStart;
  }

  async #start(isProbing: boolean): Promise<void> {
    this.#lastStart = performance.now();
    try {
      await this.#beat(isProbing);
    } catch (error) {
      this.noteFailure();
      throw error;
    }
  }

  async #beat(isProbing: boolean): Promise<void> {
    if (isProbing) await this.#backend.transaction(tryTheLog);
    const isNeeded = isProbing || (await this.#needsSignOfLife());
    const now = Date.now();
    const wasCurrent = this.isCurrent;
    if (!wasCurrent && !isProbing) return this.#beat(true);
    if (!wasCurrent) await this.#storeOutage(now);
    if (isNeeded) await this.#storeSignOfLife(now);
    const known = this.outages.at(-1)?.endedAt;
    if (!wasCurrent) this.outages = await this.#readOutages();
    this.#confirmedAt = now;
    this.#hasFailed = false;
    if (this.outages.at(-1)?.endedAt !== known) this.onOutage();
  }

  /** While no table is due no clock runs, so a server that is alone on its database need seldom write. */
  async #needsSignOfLife(): Promise<boolean> {
    if (this.#backend.bus || Date.now() - this.#storedAt >= IDLE_BEAT_MS) return true;
    const due = this.#backend.db.selectFrom('tables').select('id').where('due_at', 'is not', null).limit(1);
    return (await due.execute()).length > 0;
  }

  async #storeSignOfLife(now: number): Promise<void> {
    const update = (db: Kysely<Schema>): Promise<unknown> =>
      db.updateTable('turnsmith_service').set({ alive_at: now }).execute();
    // In a transaction, a connection that died would keep the row locked against all other processes.
    await (this.#backend.bus ? update(this.#backend.db) : this.#backend.transaction(update));
    this.#storedAt = now;
  }

  async #storeOutage(now: number): Promise<void> {
    const { db, bus } = this.#backend;
    const { alive_at } = await db
      .selectFrom('turnsmith_service')
      .select('alive_at')
      .executeTakeFirstOrThrow();
    const beganAt = Number(alive_at);
    const length = now - beganAt;
    if (length <= (bus ? this.#rhythm.silenceMs : 0)) return;
    const havePeopleStayed = this.#confirmedAt !== null && now - this.#confirmedAt < BRIEF_MS;
    const timeToReturn = Math.min(Math.max(length, TIME_TO_RETURN.least), TIME_TO_RETURN.most);
    const end = { ended_at: now, return_by: havePeopleStayed ? now : now + timeToReturn };
    await this.#backend.transaction(async (within) => {
      await within
        .deleteFrom('turnsmith_outages')
        .where('ended_at', '<', now - KEPT_MS)
        .execute();
      await within
        .insertInto('turnsmith_outages')
        .values({ began_at: beganAt, ...end })
        .onConflict((conflict) => conflict.column('began_at').doUpdateSet(end))
        .execute();
    });
  }

  async #readOutages(): Promise<Outage[]> {
    const rows = await this.#backend.db
      .selectFrom('turnsmith_outages')
      .selectAll()
      .orderBy('began_at')
      .execute();
    return rows.map((row) => ({
      beganAt: Number(row.began_at),
      endedAt: Number(row.ended_at),
      returnBy: Number(row.return_by),
    }));
  }
}
