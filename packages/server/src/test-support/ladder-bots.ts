import { isMainThread } from 'node:worker_threads';
import { climb, ROPE, type LadderMove } from '@turnsmith/core/test-support/ladder';

export { ladder as game } from '@turnsmith/core/test-support/ladder';

const WAYS: Record<string, () => LadderMove> = {
  brisk: () => climb(isMainThread ? 1 : 2),
  cheating: () => climb(9),
  throwing: () => JSON.parse('{'),
  exiting: () => process.exit(1),
  spinning() {
    for (;;);
  },
};

export function createBot(name: string) {
  return { getActionAsync: async () => WAYS[name]!(), getRewardAsync: async () => ROPE };
}
