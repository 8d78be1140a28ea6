import { setTimeout as sleep } from 'node:timers/promises';
import { NOTICE_WORDS, type Calls, type Notice } from '@turnsmith/client';
import type { Refusal } from '@turnsmith/core';
import { titleOf } from '../hosted-game.js';
import { isRefusal } from '../refusals.js';
import { repeat } from '../repeat.js';
import type { Rooms } from '../rooms/rooms.js';
import type { LogServices } from '../rooms/table-log.js';
import type { NoticeStore, Subscription } from '../storage/notice-store.js';
import { keyOf } from '../tables/secrets.js';
import { LEASE_MS } from '../tables/table.js';
import { noticesOf, type DueNotice } from './due-notices.js';
import { contactFor, faultOf, type PushSender } from './push-sender.js';

const POLL = { everyMs: 250, patienceMs: 1000 };
const TABLES_A_POLL = 100;
/** Notices beyond these are lost, so that a push service which hangs fills no memory. */
const MOST_UNDER_WAY = 2000;
const GOODBYE_MS = 2000;

/** Calls people back by Web Push. It works from the database, apart from the moves, which never wait for it. */
export class Notifier {
  readonly #services: LogServices;
  readonly #rooms: Rooms;
  readonly #store: NoticeStore;
  readonly #sender: PushSender;
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #stop = new AbortController();
  readonly #rounds: Promise<void>;

  constructor(services: LogServices, rooms: Rooms, store: NoticeStore, sender: PushSender) {
    this.#services = services;
    this.#rooms = rooms;
    this.#store = store;
    this.#sender = sender;
    this.#rounds = repeat(this.#stop.signal, POLL, () =>
      this.#attendDue().catch((error: unknown) => services.logger.problem('database', error)),
    );
  }

  /** `origin` is that of the page that asks. */
  async subscribe(
    { address, tables }: Calls['subscribe']['ask'],
    origin: string | undefined,
  ): Promise<Refusal | null> {
    const fault = faultOf(address);
    if (fault) return fault;
    for (const { table, token } of tables)
      await this.#subscribeAt(table, { key: keyOf(token), address, contact: contactFor(origin) });
    return null;
  }

  async unsubscribe({ endpoint }: Calls['unsubscribe']['ask']): Promise<null> {
    await this.#store.unsubscribe(endpoint);
    return null;
  }

  /** Calls a person's browsers to their rematch too, though they agreed to it on only one. It never rejects. */
  async carryOver(key: string, last: string, next: string): Promise<void> {
    try {
      const own = (await this.#store.subscriptionsAt(last)).filter((one) => one.key === key);
      for (const subscription of own.toReversed()) await this.#subscribeAt(next, subscription);
    } catch (error) {
      this.#services.logger.problem('database', error);
    }
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#rounds;
    await Promise.race([Promise.all(this.#underWay), sleep(GOODBYE_MS, null, { ref: false })]);
    this.#sender.close();
  }

  /** What happened before a seat's first subscription is no news. A deadline still is. */
  async #subscribeAt(table: string, subscription: Subscription): Promise<void> {
    const { key } = subscription;
    const game = await this.#services.store.gameAt(table);
    if (game === undefined || !this.#services.catalog.has(game)) return;
    const notices = await this.#rooms
      .get(table)
      .read((found) => (found.ledger.seatOf(key) === null ? null : noticesOf(found)));
    if (!notices || isRefusal(notices)) return;
    const isFirst = !(await this.#store.subscriptionsAt(table)).some((other) => other.key === key);
    const old = notices.filter((notice) => isFirst && notice.key === key && notice.kind !== 'deadline');
    for (const notice of old) await this.#store.take(table, notice);
    await this.#store.subscribe(table, subscription);
  }

  /** A table that fails now is found again when its lease is over. */
  async #attendDue(): Promise<void> {
    // A deadline may only seem near, until it is known whether there was an outage.
    if (!this.#services.uptime.isCurrent) return;
    const until = Date.now() + LEASE_MS;
    const due = await this.#store.claimDue([...this.#services.catalog.keys()], until, TABLES_A_POLL);
    await Promise.allSettled(
      due.map(async (table) => this.#store.release(table, until, await this.#attend(table))),
    );
    if (due.length === TABLES_A_POLL && !this.#stop.signal.aborted) await this.#attendDue();
  }

  /** Gives when the table's next notice is due, if nothing happens until then. */
  async #attend(table: string): Promise<number | null | 'never'> {
    const subscriptions = await this.#store.subscriptionsAt(table);
    if (subscriptions.length === 0) return 'never';
    const found = await this.#rooms.get(table).read((now) => ({
      title: titleOf(now.hosted),
      notices: noticesOf(now),
      isLeftToOthers: now.isLeftToOthers,
    }));
    if (isRefusal(found)) return 'never';
    if (found.isLeftToOthers) return Date.now() + LEASE_MS;
    const wanted = found.notices.filter(({ key }) => subscriptions.some((one) => one.key === key));
    const now = Date.now();
    for (const { key, kind } of await this.#takeNews(
      table,
      wanted.filter(({ from }) => from <= now),
    )) {
      const notice = { kind, table, title: found.title, body: NOTICE_WORDS[kind] };
      for (const subscription of subscriptions)
        if (subscription.key === key) this.#send(subscription, notice);
    }
    const next = Math.min(...wanted.map(({ from }) => from).filter((from) => from > now));
    return next === Infinity ? null : next;
  }

  /** Takes all that are new, and gives the most urgent one for each person who does not have the table in sight. */
  async #takeNews(table: string, due: readonly DueNotice[]): Promise<DueNotice[]> {
    const untaken = await this.#store.untaken(table, due);
    if (untaken.length === 0) return [];
    const mostUrgent = untaken.filter((notice) => notice === untaken.find(({ key }) => key === notice.key));
    const lookers = await this.#rooms.lookersAt(
      table,
      mostUrgent.map(({ key }) => key),
    );
    // The lesser ones go first, or another process could take one of them and send it as well.
    for (const notice of untaken) if (!mostUrgent.includes(notice)) await this.#store.take(table, notice);
    const news: DueNotice[] = [];
    for (const notice of mostUrgent)
      if ((await this.#store.take(table, notice)) && !lookers.includes(notice.key)) news.push(notice);
    return news;
  }

  #send({ address, contact }: Subscription, notice: Notice): void {
    const report = (cause: unknown): void => this.#services.logger.problem('a notice was not sent', cause);
    if (this.#underWay.size >= MOST_UNDER_WAY) return report('Too many are waiting for their push services.');
    const sending = this.#sender
      .send(address, contact, notice)
      .then((result) => (result === 'expired' ? this.#store.unsubscribe(address.endpoint) : undefined))
      .catch(report)
      .finally(() => this.#underWay.delete(sending));
    this.#underWay.add(sending);
  }
}
