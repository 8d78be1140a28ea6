import { Planner } from '@turnsmith/core';
import { inlay, inlayActionConstructors } from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import { device, sit, sitWithManager, startServer, until } from './test-support/hosting.js';

const PASS = { type: 'pass' } as const;

test('a remote seat plans on through a lost link, and has its draft when the turn has come', async () => {
  const server = await startServer({ games: [inlay] });
  const { url } = server;
  const seats = [{ name: 'North' }, null];
  const ticket = await device(url).createTable({ game: 'inlay', setup: { players: 2 }, seats });
  const second = await device(url).claimSeat({ table: ticket.table, name: 'South' });
  const north = await sit(url, inlay, ticket);
  const { actionManager, session, run } = await sitWithManager(url, inlay, inlayActionConstructors, second);
  run.catch(() => {});
  const planner = new Planner(actionManager, session);
  planner.run();

  const [taken, spared] = session.view().rows.white.map((card) => card!.id);
  planner.modify('takePuzzle', { puzzle: taken! });
  expect([planner.state.verdict, session.link.isSending]).toMatchObject([{ code: 'not-yet' }, false]);
  await north.move({ type: 'takePuzzle', puzzle: taken! });
  await until(() => session.state.moveCount === 1);
  expect(planner.state).toMatchObject({ draft: { puzzle: taken }, verdict: { code: 'not-on-offer' } });

  await server.host.close();
  await until(() => session.link.status === 'offline' && north.session.link.status === 'offline');
  planner.modify('takePuzzle', { puzzle: spared! });
  await server.restart();
  await until(() => north.session.link.status === 'online');
  await north.move(PASS);
  await north.move(PASS);
  await until(() => planner.state.canConfirm);
  expect([planner.state.draft, session.state.moveCount]).toEqual([{ puzzle: spared }, 3]);

  planner.confirm();
  await until(() => north.session.state.moveCount === 4);
  expect(north.session.view().players[1]!.puzzles).toMatchObject([{ id: spared }]);
});
