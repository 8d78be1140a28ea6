import { bazaar, grab } from '@turnsmith/core/test-support/bazaar';
import { expect, test } from 'vitest';
import { startServer, twoAt, until } from './test-support/hosting.js';

test('a player who changes their view in place is shown the true table after the next move', async () => {
  const { url } = await startServer();
  const { north, south } = await twoAt(url, bazaar, { setup: { players: 2 } });
  await north.move(grab(1));
  const before = north.session.view();
  before.stalls.reverse();
  await south.move(grab(3));
  await until(() => north.session.state.moveCount === 2);
  expect(north.session.view().stalls).toEqual([null, 0, null, 1]);
  expect(north.session.view().sealed).toBe(before.sealed);
});
