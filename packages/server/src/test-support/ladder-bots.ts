import { appendFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { climb, ROPE } from '@turnsmith/core/test-support/ladder';

export { ladder as game } from '@turnsmith/core/test-support/ladder';

function spin(): never {
  for (;;);
}

function hoard(make: () => unknown): never {
  for (const kept = []; ;) kept.push(make());
}

const WAYS: Record<string, (seed: number) => unknown> = {
  brisk: () => climb(2),
  cheating: () => climb(9),
  throwing: () => JSON.parse('{'),
  exiting: () => process.exit(1),
  aborting: () => process.kill(process.pid, 'SIGKILL'),
  spinning: spin,
  growing: () => hoard(() => 0.5),
  buffering: () => hoard(() => Buffer.alloc(2 ** 24, 1)),
  /** Spins only if its seed is 0. */
  moody: (seed) => (seed === 0 ? spin() : climb(2)),
  introspective: () => ({ pid: process.pid, priority: getPriority() }),
  /** Writes its process's id to the file that `BOT_PID_FILE` names, and spins. */
  announcing() {
    appendFileSync(process.env.BOT_PID_FILE!, String(process.pid));
    spin();
  },
};

export function createBot(name: string, seed: number) {
  return { getActionAsync: async () => WAYS[name]!(seed), getRewardAsync: async () => ROPE };
}
