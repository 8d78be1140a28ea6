import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Logger } from '../log.js';
import { tempFolder } from '../test-support/hosting.js';
import { openStore } from './store.js';
import { Uptime } from './uptime.js';

test('the time in which a server had nothing to do is no outage after a restart', async () => {
  const store = await openStore(join(tempFolder(), 'tables.db'), new Logger(() => {}));
  onTestFinished(() => store.close());
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const idle = new Uptime(store.backend);
  for (let second = 0; second < 600; second++) {
    await idle.keepAlive();
    vi.advanceTimersByTime(1000);
  }
  const restarted = new Uptime(store.backend);
  await restarted.confirm();
  const { beganAt, endedAt } = restarted.outages.at(-1)!;
  expect(endedAt - beganAt).toBe(60_000);
});
