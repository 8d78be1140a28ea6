import { limitConcurrency } from './limit-concurrency.js';
import { Upkeep } from './admin/upkeep.js';
import { BotPool } from './bots/bot-pool.js';
import { Bots } from './bots/bots.js';
import type { Counts } from './counts.js';
import type { Catalog } from './hosted-game.js';
import type { Limits } from './limits.js';
import type { Logger } from './log.js';
import { DeadlinePoller } from './rooms/deadline-poller.js';
import { Rooms } from './rooms/rooms.js';
import { RuleRunner } from './rule-runner.js';
import { CallHandler } from './sockets/call-handler.js';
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
}

/** All of a server but its HTTP and its sockets. */
export interface TableService {
  readonly handler: CallHandler;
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
  const background = [new DeadlinePoller(services, rooms), new Upkeep(services, rooms)];
  const handler = new CallHandler(rooms, catalog, limits, logger);
  return {
    handler,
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
