import { describeServer } from '@turnsmith/client';
import { ONLOOKER, readRecord, Replay, writeRecord } from '@turnsmith/core';
import { bazaar, bazaarConstructors, bid, grab } from '@turnsmith/core/test-support/bazaar';
import {
  climb,
  ladder,
  ladderConstructors,
  ROPE,
  steadyClimber,
  type Ladder,
} from '@turnsmith/core/test-support/ladder';
import { describe, expect, test } from 'vitest';
import { device, rawClient, sit, sitWithManager, startServer, twoAt, until } from './test-support/hosting.js';

describe('a table', () => {
  test('is played to the end by two clients and a bot, and then gives its record', async () => {
    const { url } = await startServer();
    const seats = [{ name: 'North' }, null, { name: 'Bot', bot: 'random' }];
    const [server, other] = [device(url), device(url)];
    const mine = await server.createTable({ game: 'bazaar', setup: { players: 3 }, seats });
    const player = { getActionAsync: async () => bid(9) };
    const session = await server.open({ game: bazaar, ...mine, player });
    const run = session.run();
    expect([session.info.status, session.state.requests]).toEqual(['waiting', []]);
    expect(() => session.view()).toThrow('not started');
    await expect(session.fetchRecord()).rejects.toMatchObject({ name: 'InputError', code: 'not-over' });

    const theirs = await other.claimSeat({ table: mine.table, name: 'North' });
    const second = await other.open({ game: bazaar, ...theirs, player });
    const outcomes = await Promise.all([run, second.run()]);
    const replay = new Replay(bazaar, readRecord(writeRecord(await session.fetchRecord())));
    expect(outcomes).toEqual([replay.state.outcome, replay.state.outcome]);
    expect(replay.seats).toEqual([{ name: 'North' }, { name: 'North 2' }, { name: 'Bot', bot: 'random' }]);
    expect([session.view(0), session.log()]).toEqual([replay.view(0), replay.logFor(0)]);
  });

  test('serves the same manager as a local one: plans, rewards, undo and redo', async () => {
    const { url } = await startServer();
    const { north, south } = await twoAt(url, ladder);
    north.session.close();
    const { actionManager, session } = await sitWithManager(url, ladder, ladderConstructors, north.ticket);
    const events: string[] = [];
    south.session.events$.subscribe(({ type }) => events.push(type));
    actionManager.modify('climb', 1);
    actionManager.modify('climb', 2);
    actionManager.confirm();
    await until(() => actionManager.state.actionType === 'reward');
    actionManager.modify('reward', ROPE);
    actionManager.confirm();
    await until(() => session.state.moveCount === 3 && session.state.undo.ok);
    expect([south.session.undo().ok, session.undo().ok, session.undo().ok]).toEqual([false, true, false]);
    await until(() => session.state.redo.ok && south.session.state.moveCount === 1);
    expect(actionManager.state.view?.heights).toEqual([1, 0]);
    session.redo();
    await until(() => south.session.state.moveCount === 3);
    expect([south.session.view().heights, events.slice(0, 2)]).toEqual([
      [3, 0],
      ['climbed', 'climbed'],
    ]);
  });

  test('keeps a draft through another seat’s move, and lets a sealed pick be changed', async () => {
    const { url } = await startServer();
    const { north, south } = await twoAt(url, bazaar, { setup: { players: 2 } });
    north.session.close();
    const { actionManager, session } = await sitWithManager(url, bazaar, bazaarConstructors, north.ticket);
    actionManager.modify('act', grab(2));
    await south.move(grab(2));
    await until(() => !actionManager.state.canConfirm);
    expect(actionManager.state).toMatchObject({ draft: [grab(2)], verdict: { code: 'taken' } });
    await south.move(bid(4));
    actionManager.cancel();
    actionManager.modify('act', grab(3));
    actionManager.confirm();
    await until(() => south.session.state.moveCount === 3);
    south.session.undo();
    await until(() => session.state.moveCount === 2);
    expect(session.log().map(({ index, seat }) => [index, seat])).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect((await until(() => south.human.prompt)).view.bid).toBeNull();
  });

  test('gives the loser of a race the rule’s reason', async () => {
    const { url } = await startServer();
    const { north, south } = await twoAt(url, bazaar, { setup: { players: 2 } });
    const refusals: unknown[] = [];
    for (const { session } of [north, south])
      session.refusals$.subscribe((refusal) => refusals.push(refusal));
    await Promise.all([north.move(grab(1)), south.move(grab(1))]);
    expect(refusals).toMatchObject([{ code: 'taken', params: { stall: 1 }, lostRace: true }]);
  });

  test('keeps two devices on one seat in step, and plays only one of their moves', async () => {
    const { url } = await startServer();
    const { north } = await twoAt(url, ladder);
    const phone = await sit(url, ladder, north.ticket);
    await Promise.all([north.move(climb(1)), phone.move(climb(1))]);
    await phone.move(climb(1));
    await until(() => north.human.prompt?.view.actionsLeft === 1);
    expect(north.session.view()).toEqual(phone.session.view());
    expect(north.session.view().heights).toEqual([2, 0]);
  });

  test('plays a repeated move once, and refuses a late one', async () => {
    const server = await startServer();
    const { north } = await twoAt(server.url, ladder);
    const move = { window: 0, id: 'a', turn: 0, mark: 0, move: climb(1) };
    const raw = rawClient(server.url);
    await raw.watch('ladder', north.ticket);
    expect(
      (await Promise.all([raw.call('move', move), raw.call('move', move)])).map(({ code }) => code),
    ).toEqual([undefined, undefined]);
    expect(await raw.call('move', { ...move, id: 'b' })).toMatchObject({ code: 'late' });
    expect(await raw.call('move', { ...move, id: 'c', turn: 7 })).toMatchObject({
      message: 'That turn is over.',
    });
    const again = rawClient((await server.restart()).url);
    await again.watch('ladder', north.ticket);
    expect(await again.call('move', move)).toEqual({ answer: null });
    await until(() => north.session.link.status === 'online');
    expect(north.session.state.moveCount).toBe(1);
  });

  test('shows who is connected, and has onlookers if the game has a public view', async () => {
    const { url } = await startServer();
    const { table, north, south } = await twoAt(url, bazaar, { setup: { players: 2 } });
    const onlooker = await device(url).open({ game: bazaar, table });
    south.session.close();
    await until(() => north.session.info.onlookers === 1 && !onlooker.info.seats[1]?.connected);
    expect([onlooker.seat, onlooker.view().seat, onlooker.info.seats[0]?.connected]).toEqual([
      ONLOOKER,
      ONLOOKER,
      true,
    ]);
    const hidden = await twoAt(url, ladder);
    await expect(device(url).open({ game: ladder, table: hidden.table })).rejects.toMatchObject({
      code: 'no-onlookers',
    });
  });
});

test('while the server is away a draft is kept but not sent, and afterwards all goes on', async () => {
  const server = await startServer();
  const { north, south } = await twoAt(server.url, ladder, { setup: { top: 4 } });
  north.session.close();
  const { actionManager, session, run } = await sitWithManager(
    server.url,
    ladder,
    ladderConstructors,
    north.ticket,
  );
  actionManager.modify('climb', 2);
  actionManager.modify('climb', 2);
  await server.host.close();
  await until(() => session.link.status === 'offline');
  actionManager.confirm();
  expect(actionManager.state).toMatchObject({ draft: [2, 2], verdict: { code: 'offline' } });
  await server.restart();
  await until(() => actionManager.state.canConfirm);
  actionManager.confirm();
  expect([(await run).winners, (await south.run).winners]).toEqual([[0], [0]]);
});

test('a client of other rules is told to reload, and a stored game is migrated or refused by name', async () => {
  const server = await startServer();
  const { north } = await twoAt(server.url, ladder);
  await north.move(climb(1));
  const second = { ...ladder, rulesVersion: 2 };
  const strict = await server.restart({ games: [second] });
  await expect(north.run).rejects.toMatchObject({ code: 'reload' });
  const refused = await sit(strict.url, second, north.ticket);
  await expect(refused.run).rejects.toThrow('version 1 of the rules');
  refused.session.close();

  const migrating: Ladder = {
    ...second,
    migrate: (record) => ({ ...record, moves: record.moves.map(() => climb(2)) }),
  };
  const kind = await strict.restart({ games: [migrating] });
  const migrated = await sit(kind.url, migrating, north.ticket);
  await migrated.move(climb(2));
  const last = await kind.restart({ games: [second] });
  expect((await sit(last.url, second, north.ticket)).session.view().heights).toEqual([4, 0]);
});

describe('before the start', () => {
  test('the host frees a seat and puts a bot in it, and no one else can', async () => {
    const { url } = await startServer();
    const seats = [{ name: 'North' }, null, null];
    const { north, south } = await twoAt(url, bazaar, { setup: { players: 3 }, seats });
    const bot = { name: 'Bot', bot: 'random' };
    await expect(south.session.setSeat(2, bot)).rejects.toMatchObject({ code: 'not-host' });
    await expect(north.session.setSeat(1, bot)).rejects.toMatchObject({ code: 'seat-taken' });
    await north.session.setSeat(1, null);
    await expect(south.run).rejects.toMatchObject({ code: 'no-seat' });
    await north.session.setSeat(1, bot);
    await north.session.setSeat(2, bot);
    expect(north.session.info).toMatchObject({ status: 'playing', allowsHints: true });
    await expect(north.session.setSeat(1, null)).rejects.toMatchObject({ code: 'started' });
  });

  test('of many who reach for one seat, one gets it', async () => {
    const { url } = await startServer();
    const { table } = await device(url).createTable({
      game: 'ladder',
      setup: {},
      seats: [{ name: 'North' }, null],
    });
    const claims = await Promise.allSettled(
      [1, 2, 3, 4].map(() => device(url).claimSeat({ table, name: 'Guest' })),
    );
    expect(
      claims
        .map((claim) => (claim.status === 'fulfilled' ? 'seated' : claim.reason.code))
        .toSorted((a, b) => a.localeCompare(b)),
    ).toEqual(['seated', 'table-full', 'table-full', 'table-full']);
  });

  test.each([
    [{ game: 'chess' }, 'unknown-game'],
    [{ setup: { top: 0.5 } }, 'bad-setup'],
    [{ seats: [{ name: 'North' }, null, null] }, 'bad-seats'],
    [{ seats: [null, null] }, 'bad-seats'],
    [{ seats: [{ name: '  ' }, null] }, 'bad-message'],
    [{ clock: { days: 15 } }, 'bad-message'],
    [{ setup: { note: 'x'.repeat(600_000) } }, 'too-large'],
  ])('a wrong table is refused with its cause (%#)', async (fault, code) => {
    const { url } = await startServer();
    const table = { game: 'ladder', setup: {}, seats: [{ name: 'North' }, null], ...fault };
    await expect(device(url).createTable(table)).rejects.toMatchObject({ name: 'InputError', code });
  });
});

describe('a person who is gone', () => {
  test('after leaving may take the seat back', async () => {
    const { url } = await startServer();
    const { north, south } = await twoAt(url, ladder);
    await north.session.leave();
    await until(() => south.human.prompt);
    expect([north.human.prompt, south.session.info.seats[0]?.away]).toEqual([null, 'left']);
    await north.session.takeSeatBack();
    for (const rungs of [2, 2, 2]) await south.move(climb(rungs));
    expect((await until(() => north.human.prompt)).request.turn).toBe(2);
  });

  test('stops a table whose game has no move to play for them', async () => {
    const game = { ...ladder, sampleMove: undefined };
    const { url } = await startServer({ games: [game] });
    const { north, south } = await twoAt(url, game);
    await north.session.leave();
    await expect(south.run).rejects.toMatchObject({
      code: 'table-stopped',
      message: 'North left the table.',
    });
  });
});

test('a rematch seats the same people, and starts when all have agreed', async () => {
  const { url } = await startServer();
  const { north, south } = await twoAt(url, ladder, { setup: { top: 1 } });
  await expect(south.session.rematch()).rejects.toMatchObject({ code: 'not-over' });
  await north.move(climb(1));
  const asked = await south.session.rematch();
  await until(() => north.session.info.rematch);
  const waiting = await sit(url, ladder, asked);
  expect(waiting.session.info).toMatchObject({
    status: 'waiting',
    seats: [{ invited: true }, { name: 'South' }],
  });
  await expect(device(url).claimSeat({ table: asked.table, name: 'Stranger' })).rejects.toMatchObject({
    code: 'table-full',
  });
  const agreed = await north.session.rematch();
  expect([agreed.table, agreed.seat, await north.session.rematch()]).toEqual([asked.table, 0, agreed]);
  await (await device(url).open({ game: ladder, ...agreed, player: steadyClimber })).run();
  expect((await waiting.run).winners).toEqual([0]);
});

test('a list of tables says whose turn it is, and which are gone', async () => {
  const { url } = await startServer();
  const { south } = await twoAt(url, ladder);
  expect(await device(url).describeTables([south.ticket, { table: 'f'.repeat(24) }])).toMatchObject([
    { seat: 1, asked: [0], status: 'playing', allowsHints: false },
    null,
  ]);
  expect(await describeServer(url)).toMatchObject({ protocol: 2, isLocalOnly: true, shareUrl: null });
});

test('a list of tables survives one whose game is hosted no more', async () => {
  const server = await startServer();
  const tables = [
    await twoAt(server.url, bazaar, { setup: { players: 2 } }),
    await twoAt(server.url, ladder),
  ];
  const { url } = await server.restart({ games: [ladder] });
  expect(await device(url).describeTables(tables)).toMatchObject([null, { game: 'ladder' }]);
});

test('a table whose game is over under newer rules ends', async () => {
  const server = await startServer();
  const { north } = await twoAt(server.url, ladder);
  await north.move(climb(1));
  const shorter: Ladder = {
    ...ladder,
    rulesVersion: 2,
    migrate: (record) => ({ ...record, setup: { top: 1 } }),
  };
  const { url } = await server.restart({ games: [shorter] });
  expect((await (await sit(url, shorter, north.ticket)).run).winners).toEqual([0]);
});

test('undoing a sealed pick ends the plan behind it, and Confirm waits for an undo on its way', async () => {
  const { url } = await startServer();
  const { north } = await twoAt(url, bazaar, { setup: { players: 2 } });
  north.session.close();
  const constructors = { act: { ...bazaarConstructors.act, spansTurns: true } };
  const { actionManager, session } = await sitWithManager(url, bazaar, constructors, north.ticket);
  for (const move of [grab(1), bid(3), bid(4)]) actionManager.modify('act', move);
  actionManager.confirm();
  await until(() => session.view().bid === 3);
  session.undo();
  await until(() => actionManager.state.request);
  expect([session.view().bid, actionManager.state.planDropped?.code]).toEqual([null, 'interrupted']);
  actionManager.modify('act', bid(5));
  session.undo();
  expect(actionManager.state.verdict).toMatchObject({ code: 'sending' });
});

test('a move that is not JSON is refused, and its player is asked again', async () => {
  const { north } = await twoAt((await startServer()).url, ladder);
  await north.move({ ...climb(1), extra: 1n } as never);
  expect(north.human.prompt?.refusal).toMatchObject({ code: 'malformed-move' });
});
