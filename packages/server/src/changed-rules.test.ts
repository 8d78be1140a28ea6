import { Replay } from '@turnsmith/core';
import { climb, ladder, type Ladder } from '@turnsmith/core/test-support/ladder';
import { describe, expect, test } from 'vitest';
import { device, sit, startServer, twoAt, until } from './test-support/hosting.js';
import { inspectSqlite } from './test-support/inspect.js';
import { controlTime } from './test-support/time.js';

const second: Ladder = { ...ladder, rulesVersion: 2 };
const migrating: Ladder = {
  ...second,
  migrate: (record) => ({ ...record, moves: record.moves.map(() => climb(2)) }),
};
/** Two rungs now count as one, and the version does not say so. */
const edited: Ladder = {
  ...ladder,
  apply: (state, move) => ladder.apply(state, move.type === 'climb' ? climb(1) : move),
};
const entriesIn = (database: string) =>
  inspectSqlite(database, (db) => db.selectFrom('moves').selectAll().execute());

describe('a rule that is edited without a new version', () => {
  test('sets a running table aside with the first move that differs, until it is put back', async () => {
    const server = await startServer();
    const { north } = await twoAt(server.url, ladder);
    for (const move of [{ type: 'peek' } as const, climb(2), climb(2)]) await north.move(move);
    const changed = await server.restart({ games: [edited] });
    await expect(north.run).rejects.toThrow('They differ at move 2.');
    await expect(north.session.fetchRecord()).rejects.toMatchObject({ code: 'not-over' });
    expect(changed.logged.join()).toMatch(/Move 2 no longer leads.*rulesVersion/);
    await changed.restart({ games: [ladder] });
    await until(() => north.session.info.status === 'playing');
    expect(north.session.view().heights).toEqual([4, 0]);
  });

  test('is noticed in the record that the server gives', async () => {
    const { north } = await twoAt((await startServer()).url, ladder, { setup: { top: 2 } });
    await north.move(climb(2));
    const record = await north.session.fetchRecord();
    expect(new Replay(ladder, record).record).toEqual(record);
    expect(() => new Replay(edited, record)).toThrow('Move 1');
  });

  test('costs no one their time', async () => {
    const time = controlTime();
    const server = await startServer();
    const { north, south } = await twoAt(server.url, ladder, { clock: { minutes: 1 } });
    await north.move(climb(2));
    const changed = await server.restart({ games: [edited] });
    await expect(south.run).rejects.toMatchObject({ code: 'table-stopped' });
    time.skip(3_600_000);
    await changed.restart({ games: [ladder] });
    await until(() => north.session.info.status === 'playing' && north.session.clocks![0]!.endsAt);
    expect([north.session.info.seats[0]?.away, north.session.clocks![0]!.left > 50_000]).toEqual([
      undefined,
      true,
    ]);
  });
});

test('chance from outside the seed is noticed', async () => {
  const apply: Ladder['apply'] = (state, move) => ladder.apply({ ...state, cards: [Math.random()] }, move);
  const server = await startServer({ games: [{ ...ladder, apply }] });
  const { north } = await twoAt(server.url, ladder);
  await north.move(climb(1));
  await server.restart();
  await expect(north.run).rejects.toThrow('They differ at move 1.');
});

test('a game whose state has only gained a field plays on', async () => {
  const server = await startServer();
  const { north } = await twoAt(server.url, ladder);
  await north.move(climb(1));
  const setup: Ladder['setup'] = (options) => ({ ...ladder.setup(options), weather: 'fair' });
  const again = await sit(
    (await server.restart({ games: [{ ...ladder, setup }] })).url,
    ladder,
    north.ticket,
  );
  await again.move(climb(1));
  expect(again.session.view().heights).toEqual([2, 0]);
});

test.each<[string, Ladder]>([
  ['newer rules that cannot migrate it', second],
  [
    'a migration that would change its result',
    { ...second, migrate: (record) => ({ ...record, setup: { top: 9 } }) },
  ],
  ['an edited rule', edited],
])('a finished table keeps its winners and its record under %s', async (_name, game) => {
  const server = await startServer();
  const { north } = await twoAt(server.url, ladder, { setup: { top: 2 } });
  await north.move(climb(2));
  const record = await north.session.fetchRecord();
  const { url } = await server.restart({ games: [game] });
  expect(await device(url).describeTables([north.ticket])).toMatchObject([{ status: 'over', winners: [0] }]);
  const { session, run } = await sit(url, game, north.ticket);
  expect(await run).toEqual({ scores: [2, 0], winners: [0] });
  expect(await session.fetchRecord()).toMatchObject(record);
});

test('under newer rules nothing is written until someone moves, so the deployment can be rolled back', async () => {
  const server = await startServer();
  const { north, south } = await twoAt(server.url, ladder);
  await north.move(climb(1));
  for (const { session } of [north, south]) session.close();
  const before = await entriesIn(server.database);
  const newer = await server.restart({ games: [migrating] });
  await device(newer.url).describeTables([north.ticket]);
  const looking = await sit(newer.url, { ...migrating, verify: () => ({ ok: true }) }, north.ticket);
  await looking.move(climb(9));
  expect([looking.session.view().heights, await entriesIn(server.database)]).toEqual([[2, 0], before]);

  const rolledBack = await sit((await newer.restart({ games: [ladder] })).url, ladder, north.ticket);
  await rolledBack.move(climb(1));
  expect(rolledBack.session.view().heights).toEqual([2, 0]);
});

test('the first move under newer rules is news to those who watch, and can be undone', async () => {
  const server = await startServer();
  const first = await twoAt(server.url, ladder);
  await first.north.move(climb(1));
  const newer = await server.restart({ games: [migrating] });
  const [north, south] = [
    await sit(newer.url, migrating, first.north.ticket),
    await sit(newer.url, migrating, first.south.ticket),
  ];
  const seen: number[] = [];
  south.session.entries$.subscribe(({ index }) => seen.push(index));
  await north.move(climb(2));
  north.session.undo();
  await until(() => north.session.state.moveCount === 1);
  const last = await sit((await newer.restart({ games: [second] })).url, second, north.ticket);
  expect([seen, last.session.view().heights, last.session.state.redo.ok]).toEqual([[1], [2, 0], true]);
});

test('what `migrate` throws is told to the host alone', async () => {
  const server = await startServer();
  const { table } = await twoAt(server.url, ladder);
  const migrate = () => {
    throw new Error('The deck is 7, 8, 9.');
  };
  const { url, logged } = await server.restart({ games: [{ ...second, migrate }] });
  const [summary] = await device(url).describeTables([{ table }]);
  expect([summary?.reason, logged.join()]).toEqual([
    expect.stringMatching(/carried over\.$/),
    expect.stringContaining('7, 8, 9'),
  ]);
});

test('a table of newer rules costs no one their time while the deployment is rolled back', async () => {
  const server = await startServer({ games: [second] });
  const { north, south } = await twoAt(server.url, second, { clock: { minutes: 10 } });
  for (const { session } of [north, south]) session.close();
  const { url } = await server.restart({ games: [ladder] });
  const { session } = await sit(url, ladder, north.ticket);
  expect([session.info.isSetAside, session.clocks![0]!.endsAt]).toEqual([true, null]);
});
