import type { Kysely } from 'kysely';
import type { VapidKeys } from 'web-push';
import type { DueNotice } from '../notices/due-notices.js';
import type { Address } from '../notices/push-sender.js';
import type { Backend } from './backend.js';
import type { Schema } from './schema.js';

/** One browser that wants one seat's notices. */
export interface Subscription {
  readonly key: string;
  readonly address: Address;
  readonly contact: string;
}

const BROWSERS_A_SEAT = 5;

/**
 * Subscriptions, and which notices have been given. A move's commit writes to `turnsmith_notices_due` too, so nothing
 * here is a transaction, in which a process that froze would hold that up.
 */
export class NoticeStore {
  readonly #db: Kysely<Schema>;
  readonly #canSkipLocked: boolean;

  constructor({ db, engine }: Backend) {
    this.#db = db;
    this.#canSkipLocked = engine === 'postgres';
  }

  async keys(): Promise<VapidKeys> {
    const row = await this.#db.selectFrom('turnsmith_push_keys').selectAll().executeTakeFirstOrThrow();
    return { publicKey: row.public_key, privateKey: row.private_key };
  }

  /** The latest first. */
  async subscriptionsAt(table: string): Promise<Subscription[]> {
    const query = this.#db.selectFrom('turnsmith_subscriptions').selectAll().where('table_id', '=', table);
    const rows = await query.orderBy('made_at', 'desc').execute();
    return rows.map(({ seat_key, endpoint, p256dh, auth, contact }) => ({
      key: seat_key,
      address: { endpoint, keys: { p256dh, auth } },
      contact,
    }));
  }

  /** A seat's oldest browser makes room for it, if need be. */
  async subscribe(table: string, { key, address: { endpoint, keys }, contact }: Subscription): Promise<void> {
    const details = { ...keys, contact, made_at: Date.now() };
    await this.#db
      .insertInto('turnsmith_subscriptions')
      .values({ table_id: table, seat_key: key, endpoint, ...details })
      .onConflict((known) => known.columns(['table_id', 'seat_key', 'endpoint']).doUpdateSet(details))
      .execute();
    const own = (await this.subscriptionsAt(table)).filter((other) => other.key === key);
    const oldest = own.slice(BROWSERS_A_SEAT).map(({ address }) => address.endpoint);
    const ofSeat = this.#db
      .deleteFrom('turnsmith_subscriptions')
      .where('table_id', '=', table)
      .where('seat_key', '=', key);
    if (oldest.length > 0) await ofSeat.where('endpoint', 'in', oldest).execute();
    await this.#db
      .insertInto('turnsmith_notices_due')
      .values({ table_id: table, due_at: 0 })
      .onConflict((known) => known.column('table_id').doUpdateSet({ due_at: 0 }))
      .execute();
  }

  async unsubscribe(endpoint: string): Promise<void> {
    await this.#db.deleteFrom('turnsmith_subscriptions').where('endpoint', '=', endpoint).execute();
  }

  /** Those of `notices` that no process has taken. */
  async untaken(table: string, notices: readonly DueNotice[]): Promise<DueNotice[]> {
    const rows = await this.#db
      .selectFrom('turnsmith_notices')
      .selectAll()
      .where('table_id', '=', table)
      .execute();
    return notices.filter(
      ({ key, kind, mark }) =>
        !rows.some((row) => row.seat_key === key && row.kind === kind && Number(row.mark) >= mark),
    );
  }

  /** Gives true to only one caller, in whichever process, and never again after a restart. */
  async take(table: string, { key, kind, mark }: DueNotice): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto('turnsmith_notices')
      .values({ table_id: table, seat_key: key, kind, mark })
      .onConflict((known) =>
        known
          .columns(['table_id', 'seat_key', 'kind'])
          .doUpdateSet({ mark })
          .where('turnsmith_notices.mark', '<', mark),
      )
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }

  /** Tables of `games` that are due. No process gets them again before `until`, unless a new entry is added. */
  async claimDue(games: readonly string[], until: number, most: number): Promise<string[]> {
    const hosted = this.#db.selectFrom('tables').select('id').where('game', 'in', games);
    const due = this.#db
      .selectFrom('turnsmith_notices_due')
      .select('table_id')
      .where('due_at', '<=', Date.now())
      .where((row) => row.exists(hosted.where('id', '=', row.ref('turnsmith_notices_due.table_id'))))
      .orderBy('due_at')
      .limit(most);
    // Looking first spares an idle server a write.
    if ((await due.execute()).length === 0) return [];
    const unclaimed = this.#canSkipLocked ? due.forUpdate().skipLocked() : due;
    const claim = this.#db.updateTable('turnsmith_notices_due').set({ due_at: until });
    const rows = await claim.where('table_id', 'in', unclaimed).returning('table_id').execute();
    return rows.map(({ table_id }) => table_id);
  }

  /** Says when a claimed table is next due, unless a new entry or subscription has made it due meanwhile. */
  async release(table: string, claimedUntil: number, dueAt: number | null | 'never'): Promise<void> {
    if (dueAt === 'never') {
      const rows = this.#db.deleteFrom('turnsmith_notices_due');
      await rows.where('table_id', '=', table).where('due_at', '=', claimedUntil).execute();
    } else {
      const rows = this.#db.updateTable('turnsmith_notices_due').set({ due_at: dueAt });
      await rows.where('table_id', '=', table).where('due_at', '=', claimedUntil).execute();
    }
  }
}
