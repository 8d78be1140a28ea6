import type { Agent } from 'node:https';
import { limitConcurrency } from './limit-concurrency.js';
import { Upkeep } from './admin/upkeep.js';
import { BotPool } from './bots/bot-pool.js';
import { Bots } from './bots/bots.js';
import type { Counts } from './counts.js';
import { titleOf, type Catalog } from './hosted-game.js';
import type { Limits } from './limits.js';
import type { Logger } from './log.js';
import { Notifier } from './notices/notifier.js';
import { PushSender } from './notices/push-sender.js';
import { DeadlinePoller } from './rooms/deadline-poller.js';
import { Rooms } from './rooms/rooms.js';
import { RuleRunner } from './rule-runner.js';
import { CallHandler, type Features } from './sockets/call-handler.js';
import { NoticeStore } from './storage/notice-store.js';
import { openStore } from './storage/store.js';
import { Uptime } from './storage/uptime.js';
import { checkDealing } from './tables/deal.js';

export interface TableServiceOptions {
  readonly catalog: Catalog;
  readonly database: string;
  readonly limits: Limits;
  readonly logger: Logger;
  readonly botPauseMs: number;
  readonly botWorker: URL;
  readonly features: Features;
  /** `null` if no notices are sent. */
  readonly push: { readonly agent: Agent | undefined } | null;
}

/** All of a server but its HTTP and its sockets. */
export interface TableService {
  readonly handler: CallHandler;
  readonly pushKey: string | null;
  /** The name of a table's game, if it is one that is hosted here. */
  titleAt(table: string): Promise<string | undefined>;
  /** Whether a move could be stored now. */
  isHealthy(): Promise<boolean>;
  counts(): Readonly<Counts> & { readonly tablesInMemory: number };
  /** Takes no more calls, and resolves once those that were begun are answered. */
  drain(): Promise<void>;
  /** After `drain`. */
  close(): Promise<void>;
}

const LOADS_AT_ONCE = 4;

export async function openTableService(options: TableServiceOptions): Promise<TableService> {
  const { catalog, limits, logger } = options;
  for (const { game } of catalog.values()) checkDealing(game);
  const rules = new RuleRunner(limits.ruleTimeMs);
  const store = await openStore(options.database, logger);
  const uptime = new Uptime(store.backend);
  const bots = new Bots(new BotPool(options.botWorker, limits.botTimeMs), rules, options.botPauseMs);
  const counts = { movesStored: 0, storageErrors: 0, ruleFailures: 0, botFailures: 0 };
  const inTurnToLoad = limitConcurrency(LOADS_AT_ONCE);
  const services = { store, uptime, rules, catalog, logger, counts, limits, bots, inTurnToLoad };
  const rooms = new Rooms(services);
  const isHealthy = (): Promise<boolean> =>
    uptime.confirm().then(
      () => true,
      (error: unknown) => (logger.problem('database', error), false),
    );
  await isHealthy();
  await rooms.listen();
  const noticeStore = new NoticeStore(store.backend);
  const sender = options.push && new PushSender(await noticeStore.keys(), options.push.agent);
  const notifier = sender && new Notifier(services, rooms, noticeStore, sender);
  const background = [
    new DeadlinePoller(services, rooms),
    new Upkeep(services, rooms),
    ...(notifier ? [notifier] : []),
  ];
  const handler = new CallHandler(services, rooms, options.features, notifier);
  return {
    handler,
    pushKey: sender?.publicKey ?? null,
    async titleAt(table) {
      const hosted = catalog.get((await store.gameAt(table)) ?? '');
      return hosted && titleOf(hosted);
    },
    isHealthy,
    counts: () => ({ ...counts, tablesInMemory: rooms.size }),
    async drain() {
      handler.isClosing = true;
      await Promise.all(background.map((task) => task.close()));
      await rooms.close();
    },
    async close() {
      await bots.close();
      await store.close();
    },
  };
}
