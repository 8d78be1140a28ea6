import { BotPool } from './bots/bot-pool.js';
import { Bots } from './bots/bots.js';
import type { Catalog } from './hosted-game.js';
import type { Limits } from './limits.js';
import type { Logger } from './log.js';
import { Rooms } from './rooms/rooms.js';
import { Watchman } from './rooms/watchman.js';
import { Desk } from './sockets/desk.js';
import { openStore } from './storage/store.js';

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
  readonly desk: Desk;
  /** Whether a move could be stored now. */
  isHealthy(): Promise<boolean>;
  /** Takes no more calls, and resolves once those that were begun are answered. */
  drain(): Promise<void>;
  /** After `drain`. */
  close(): Promise<void>;
}

export async function openTableService(options: TableServiceOptions): Promise<TableService> {
  const { catalog, limits, logger } = options;
  const store = await openStore(options.database, logger);
  const bots = new Bots(new BotPool(options.botWorker, limits.botTimeMs), options.botPauseMs);
  const rooms = new Rooms({ store, catalog, logger, limits, bots });
  await rooms.listen();
  const watchman = new Watchman({ store, catalog, logger }, rooms);
  const desk = new Desk(rooms, catalog, limits, logger);
  return {
    desk,
    isHealthy: () =>
      store.ping().then(
        () => true,
        () => false,
      ),
    async drain() {
      desk.isClosing = true;
      await watchman.close();
      await rooms.close();
    },
    async close() {
      await bots.close();
      await store.close();
    },
  };
}
