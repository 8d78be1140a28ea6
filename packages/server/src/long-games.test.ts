import { Replay } from '@turnsmith/core';
import { climb, ladder, steadyClimber } from '@turnsmith/core/test-support/ladder';
import { expect, test } from 'vitest';
import { device, rawClient, sit, startServer, until } from './test-support/hosting.js';

test('a long game, of which the server keeps only the end in memory, is whole for everyone', async () => {
  const server = await startServer({ limits: { callsPerSecond: 5000 } });
  const { url } = server;
  const seats = [{ name: 'North' }, { name: 'Bot', bot: 'random' }];
  const ticket = await device(url).createTable({ game: 'ladder', setup: { top: 200 }, seats });
  const north = await sit(url, ladder, ticket);
  const raw = rawClient(url);
  await raw.watch('ladder', ticket);
  const firstMove = { window: 0, id: 'first', turn: 0, mark: 0, move: climb(2) };
  await raw.call('move', firstMove);
  await until(() => north.session.state.moveCount === 1);
  await north.move(climb(2));
  while (north.session.state.moveCount < 330 || north.session.view().actionsLeft !== 2) {
    await north.move(climb(1));
    if (!north.session.state.undo.ok) continue;
    north.session.undo();
    await until(() => !north.session.link.isSending);
    north.session.redo();
    await until(() => !north.session.link.isSending);
  }
  expect(await raw.call('move', firstMove)).toMatchObject({ answer: null });
  const late = await device(url).open({ game: ladder, ...ticket });
  expect(late.log()).toEqual(north.session.log());

  await server.restart();
  const last = await device(url).open({ game: ladder, ...ticket, player: steadyClimber });
  expect([last.log(), last.state.undo.ok]).toEqual([north.session.log(), true]);
  await Promise.all([last.run(), north.run]);
  const replay = new Replay(ladder, await north.session.fetchRecord());
  expect([north.session.log(), north.session.view()]).toEqual([replay.logFor(0), replay.view(0)]);
});
