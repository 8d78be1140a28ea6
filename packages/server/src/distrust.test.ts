import { readFileSync } from 'node:fs';
import { PROTOCOL } from '@turnsmith/client';
import { createSecureRandom, type Game } from '@turnsmith/core';
import { bazaar, bid, grab } from '@turnsmith/core/test-support/bazaar';
import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { device, rawClient, startServer, twoAt, until } from './test-support/hosting.js';

const oops = (): never => {
  throw new Error('oops\nsecond line');
};

describe('secrets', () => {
  test('no byte sent to a seat or an onlooker holds another seat’s bid, options or token', async () => {
    const { url, database, logged } = await startServer();
    const seats = [{ name: 'North' }, null, null];
    const { table, north, south } = await twoAt(url, bazaar, { setup: { players: 3 }, seats });
    const east = await device(url).claimSeat({ table, name: 'East' });
    const spies = [rawClient(url), rawClient(url), rawClient(url)];
    await spies[0]!.watch('bazaar', east);
    await spies[1]!.watch('bazaar', { table });
    await spies[2]!.watch('bazaar', south.ticket);
    await north.move(grab(0));
    await south.move(bid(987_654_321_123));
    for (const spy of spies) {
      await spy.watch('bazaar', { table }, 1);
      await spy.call('describe', { tables: [{ table }] });
      expect(await spy.call('record', { table })).toMatchObject({ code: 'not-over' });
    }
    const [seat, onlooker, owner] = spies.map(({ wire }) => wire.join('\n'));
    expect(owner).toContain('987654321123');
    expect(seat! + onlooker!).toContain('"sealed"');
    expect(seat! + onlooker!).not.toMatch(/987654321123|"bonus"|"key"|[\da-f]{32}/);

    const stored = [database, `${database}-wal`].map((file) => readFileSync(file, 'latin1')).join('');
    expect(stored).toContain('987654321123');
    for (const { token } of [north.ticket, south.ticket]) expect(stored + logged.join()).not.toContain(token);
    expect([logged.join().includes(table), north.ticket.token.length * 4]).toEqual([false, 192]);
  });

  const dealt = (game: Game) => ({ ...game, resolveSetup: (setup: unknown) => setup });
  const withKey = (setup: unknown, key: string) => ({
    top: 1,
    seed: createSecureRandom(key).key,
    was: (setup as { top: 1 }).top,
  });
  test.each([
    ['a seed', dealt(ladder), expect.stringMatching(/^wide\([\da-f]{64}@0\)$/)],
    ['a key', { ...dealt(ladder), deal: withKey }, expect.stringMatching(/^[\da-f]{64}@0$/)],
  ])('the server deals from %s of its own', async (_name, game, seed) => {
    const { url } = await startServer({ games: [game] });
    const setups = [];
    for (const _table of [1, 2]) {
      const { north } = await twoAt(url, ladder, { setup: { top: 1, seed: 7 } });
      await north.move(climb(1));
      setups.push((await north.session.fetchRecord()).setup as { seed: unknown });
    }
    expect(setups).toMatchObject([{ seed }, { seed }]);
    expect(new Set([7, ...setups.map((setup) => setup.seed)]).size).toBe(3);
  });

  test('a game that takes no random seed is refused, and not dealt the same way each time', async () => {
    const parseSetup = (input: unknown) => {
      const { seed = 1 } = input as { seed?: number };
      return seed === 1 ? { seed } : oops();
    };
    const starting = startServer({ games: [{ ...ladder, parseSetup } as Game] });
    await expect(starting).rejects.toThrow('every deal would be the same');
  });

  test('a wrong token opens nothing, and an onlooker cannot move', async () => {
    const { url } = await startServer();
    const { table } = await twoAt(url, bazaar, { setup: { players: 2 } });
    const raw = rawClient(url);
    expect(await raw.watch('bazaar', { table, token: '0'.repeat(48) })).toMatchObject({ code: 'no-seat' });
    await raw.watch('bazaar', { table });
    const step = { window: 0, id: 'a', turn: 0, mark: 0, move: bid(1), seat: 0, type: 'stopped' };
    expect([await raw.call('move', step), await raw.call('undo', step)]).toMatchObject([
      { code: 'no-seat' },
      { code: 'no-seat' },
    ]);
  });
});

test('nonsense is refused, and neither it nor a hundred illegal moves stops a table', async () => {
  const { url, logged } = await startServer({ limits: { callsPerSecond: 5000 } });
  const { table, north } = await twoAt(url, ladder, { setup: { top: 1 } });
  const raw = rawClient(url);
  await raw.watch('ladder', north.ticket);
  const names = [
    'create',
    'describe',
    'claim',
    'setSeat',
    'return',
    'handOver',
    'rematch',
    'declineRematch',
    'record',
    'watch',
    'move',
    'undo',
    'error',
    '__proto__',
    'toString',
  ];
  const junk = fc.jsonValue({ maxDepth: 2 });
  const fields = {
    table: fc.constant(table),
    token: fc.constant(north.ticket.token),
    seat: junk,
    seats: junk,
    bot: junk,
    move: junk,
    tables: junk,
  };
  const calls = fc.sample(fc.tuple(fc.constantFrom(...names), fc.oneof(junk, fc.record(fields))), {
    seed: 12,
    numRuns: 400,
  });
  const codes = new Set();
  for (const [name, ask] of calls) codes.add((await raw.call(name, ask)).code);
  raw.socket
    .emit('move')
    .emit('error', 1)
    .emit(7 as never, Buffer.alloc(3));
  for (const move of [
    ...Array(100).fill(climb(9)),
    Buffer.alloc(3),
    { ...climb(1), note: 'x'.repeat(60_000) },
  ])
    codes.add((await raw.call('move', { window: 0, id: 'a', turn: 0, mark: 0, move })).code);
  expect(codes).toEqual(new Set(['bad-message', 'not-over', 'too-far', 'malformed-move', undefined]));
  await north.move(climb(1));
  expect([(await north.run).winners, logged.filter((line) => !line.startsWith('table'))]).toEqual([[0], []]);
});

test('a name stays text, without control codes', async () => {
  const { url } = await startServer();
  const { north } = await twoAt(url, ladder, { seats: [{ name: ' <b>"Ann"</b>\u001b[2J\u202e ' }, null] });
  expect(north.session.seats?.[0]).toEqual({ name: '<b>"Ann"</b>\ufffd[2J\ufffd' });
});

describe('a socket', () => {
  const from = (headers: Record<string, string>) => ({ extraHeaders: headers });

  test('is let in only from the server’s own pages, or from origins that were named', async () => {
    const { url, port } = await startServer({ origins: ['https://friend.example'] });
    const tries = [
      { Origin: `http://127.0.0.1:${port}` },
      { Origin: 'https://friend.example' },
      { Origin: 'https://stranger.example' },
      { Origin: `http://127.0.0.1:${port + 1}` },
      { Origin: 'null' },
      { Origin: `http://rebound.example:${port}`, Host: `rebound.example:${port}` },
    ] as Record<string, string>[];
    expect(await Promise.all(tries.map((headers) => rawClient(url, from(headers)).refusal))).toEqual([
      null,
      null,
      ...Array(4).fill('no-upgrade'),
    ]);
  });

  test('of another protocol is told to reload', async () => {
    const { url } = await startServer();
    expect(await rawClient(url, { auth: { protocol: PROTOCOL.version + 1 } }).refusal).toBe('reload');
  });

  test.each([
    [0, ['198.51.100.1', '198.51.100.2'], 'too-many-connections'],
    [1, ['198.51.100.1', '198.51.100.2'], null],
    [1, ['198.51.100.8, 198.51.100.1', '198.51.100.9, 198.51.100.1'], 'too-many-connections'],
    [1, ['2001:db8::1', '2001:db8:0:0:ffff::2'], 'too-many-connections'],
  ])('behind %i proxies is counted by its true address (%j)', async (proxies, [first, second], refusal) => {
    const { url } = await startServer({ proxies, limits: { connectionsPerAddress: 1 } });
    expect(await rawClient(url, from({ 'X-Forwarded-For': first! })).refusal).toBeNull();
    expect(await rawClient(url, from({ 'X-Forwarded-For': second! })).refusal).toBe(refusal);
  });

  test('that calls too fast is told so, and one that goes on is dropped', async () => {
    const { url } = await startServer({ limits: { callsPerSecond: 0.4 } });
    const raw = rawClient(url);
    const replies = await Promise.all([1, 2, 3].map(() => raw.call('ping', {})));
    expect(replies.map(({ code }) => code)).toEqual([undefined, undefined, 'too-fast']);
    for (let count = 0; count < 3000; count++) raw.socket.emit('ping', {});
    await until(() => raw.socket.disconnected);
  });

  test('may have 1,000 calls under way at once', async () => {
    const { url } = await startServer();
    const { north } = await twoAt(url, ladder);
    const raw = rawClient(url);
    await raw.refusal;
    const { table, token } = north.ticket;
    const calls = Array.from({ length: 1000 }, (_, at) =>
      raw.call(at % 2 ? 'return' : 'leave', { table, token }),
    );
    expect((await Promise.all(calls)).filter(({ code }) => code === 'too-fast')).toEqual([]);
  });

  test.each([
    ['joins twice', ['1', '0{"protocol":1}']],
    ['floods with what is no call', Array(4000).fill('0/elsewhere,')],
  ])('that %s is dropped', async (_name, packets) => {
    const raw = rawClient((await startServer({ limits: { callsPerSecond: 1 } })).url);
    await raw.refusal;
    const { engine } = raw.socket.io;
    for (const packet of packets) engine.send(packet);
    expect(await until(() => engine.readyState === 'closed')).toBe(true);
  });

  test('that sends too large a message is dropped', async () => {
    const raw = rawClient((await startServer()).url);
    await raw.refusal;
    raw.socket.emit('ping', 'x'.repeat(PROTOCOL.maxMessageBytes));
    expect(await until(() => raw.socket.disconnected)).toBe(true);
  });

  test('that does not read is dropped before it fills the memory', async () => {
    const bulky = {
      ...ladder,
      view: (state: never, seat: number) => ({ ...ladder.view(state, seat), note: 'x'.repeat(200_000) }),
    };
    const { url, logged } = await startServer({ games: [bulky as Game] });
    const { north } = await twoAt(url, ladder);
    const raw = rawClient(url);
    await raw.refusal;
    (raw.socket.io.engine.transport as unknown as { ws: { pause(): void } }).ws.pause();
    for (let count = 0; count < 200; count++) void raw.watch('ladder', north.ticket);
    await until(() => logged.includes('dropped a socket: it does not read'));
    await north.move(climb(1));
    expect(north.session.state.moveCount).toBe(1);
  });
});

describe('limits', () => {
  test('on tables for an address, and on onlookers', async () => {
    const { url } = await startServer({ limits: { tablesPerAddress: 1, onlookersPerTable: 1 } });
    const { table } = await twoAt(url, bazaar, { setup: { players: 2 } });
    await expect(twoAt(url, ladder)).rejects.toMatchObject({ code: 'too-many-tables' });
    await device(url).open({ game: bazaar, table });
    await expect(device(url).open({ game: bazaar, table })).rejects.toMatchObject({
      code: 'too-many-onlookers',
    });
  });

  test.each([
    ['many moves', 8, {}],
    ['padded moves', 10_000, { note: '\u0001'.repeat(49_000) }],
  ])('keep one seat from stopping a table with undos or %s', async (_name, movesPerTable, padding) => {
    const { url } = await startServer({ limits: { movesPerTable } });
    const { north, south } = await twoAt(url, bazaar, { setup: { players: 2, turns: 1 } });
    const refusals: string[] = [];
    north.session.refusals$.subscribe(({ message }) => refusals.push(message));
    await north.move(grab(1));
    for (const _round of [1, 2, 3, 4, 5]) await north.move({ type: 'follow', ...padding });
    north.session.undo();
    await until(() => !north.session.link.isSending);
    expect(refusals.slice(-2)).toEqual([
      expect.stringContaining('Leave'),
      expect.stringContaining('too often'),
    ]);
    await north.session.leave();
    await south.move(bid(1));
    expect((await south.run).scores).toHaveLength(2);
  });

  test('on moves stop an endless game', async () => {
    const { url } = await startServer({ limits: { movesPerTable: 8 } });
    const { north, south } = await twoAt(url, ladder, { setup: { top: 1000 } });
    await north.session.leave();
    for (const _move of [1, 2, 3]) await south.move({ type: 'peek' });
    await expect(north.run).rejects.toThrow('longer than the server allows');
  });

  test('on the clock are not escaped by leaving and coming back', async () => {
    const { url } = await startServer({ botPauseMs: 3_600_000 });
    const { north } = await twoAt(url, ladder, { clock: { days: 1 } });
    await north.session.leave();
    const { left } = north.session.clocks![0]!;
    await north.session.takeSeatBack();
    expect([north.session.clocks![0]!.left, left < 86_400_000]).toEqual([left, true]);
  });
});
