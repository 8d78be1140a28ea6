import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY_MS } from './tables/clocks.js';
import { device, sit, startServer, twoAt, until } from './test-support/hosting.js';
import { inspectSqlite } from './test-support/inspect.js';
import { controlTime } from './test-support/time.js';

const MINUTE_MS = 60_000;
const TEN_MINUTES = { clock: { minutes: 10 } };
/** Rounded to minutes, so that the test's own time does not show. */
const minutesLeft = (clock: { left: number; endsAt: number | null }) =>
  Math.round((clock.endsAt === null ? clock.left : clock.endsAt - Date.now()) / MINUTE_MS);
async function awayAt(url: string, ticket: { table: string }) {
  const connection = device(url);
  const [summary] = await connection.describeTables([ticket]);
  connection.close();
  return summary!.seats.map((seat) => seat?.away);
}

test('a bot carries on when the time is up, with no tab open', async () => {
  const { url } = await startServer();
  const { north, south } = await twoAt(url, ladder, { clock: { minutes: 0.01 } });
  north.session.close();
  await until(() => south.session.state.moveCount >= 3);
  expect(south.session.info.seats[0]).toMatchObject({ away: 'timeout' });
});

test('a clock does not run until its person has come to the started table', async () => {
  const { url } = await startServer();
  const seats = [{ name: 'North' }, null];
  const ticket = await device(url).createTable({ game: 'ladder', seats, clock: { days: 1 } });
  const south = await sit(url, ladder, await device(url).claimSeat({ table: ticket.table, name: 'South' }));
  expect(south.session.clocks![0]).toEqual({ left: DAY_MS, endsAt: null });
  const north = await sit(url, ladder, ticket);
  expect(north.session.clocks![0]).toEqual({ left: DAY_MS, endsAt: expect.any(Number) });
});

test('the clock of someone who waited in the lobby starts with the game', async () => {
  const { url } = await startServer();
  const seats = [{ name: 'North' }, null];
  const north = await sit(
    url,
    ladder,
    await device(url).createTable({ game: 'ladder', seats, ...TEN_MINUTES }),
  );
  await device(url).claimSeat({ table: north.ticket.table, name: 'South' });
  await until(() => north.session.clocks![0]!.endsAt);
  expect(north.session.clocks![1]!.endsAt).toBeNull();
});

test('the time in which the server was down does not count, nor the time until the person is back', async () => {
  const time = controlTime();
  const server = await startServer();
  const { north, south } = await twoAt(server.url, ladder, TEN_MINUTES);
  north.session.close();
  await server.host.close();
  await until(() => south.session.link.status === 'offline');
  time.skip(60 * MINUTE_MS);
  const { url } = await server.restart();
  await until(() => south.session.link.status === 'online');
  expect([south.session.clocks![0]!.endsAt, minutesLeft(south.session.clocks![0]!)]).toEqual([null, 10]);
  const back = await sit(url, ladder, north.ticket);
  expect(back.session.clocks![0]!.endsAt).not.toBeNull();
  expect([minutesLeft(back.session.clocks![0]!), await awayAt(url, north.ticket)]).toEqual([
    10,
    [undefined, undefined],
  ]);
});

test('the time in which the database took no move does not count', async () => {
  const time = controlTime();
  const { url, database } = await startServer();
  const { north } = await twoAt(url, ladder, TEN_MINUTES);
  await inspectSqlite(database, async (db) => {
    await sql`begin immediate`.execute(db);
    time.skip(30 * MINUTE_MS);
    expect((await fetch(`${url}api/health`)).status).toBe(503);
    await sql`rollback`.execute(db);
  });
  await north.move(climb(1));
  expect([north.session.state.moveCount, minutesLeft(north.session.clocks![0]!)]).toEqual([1, 10]);
});

test('whoever is alone with bots has time to move after taking the seat back', async () => {
  const { url } = await startServer();
  const seats = [{ name: 'North' }, { name: 'Bot', bot: 'random' }];
  const north = await sit(
    url,
    ladder,
    await device(url).createTable({ game: 'ladder', seats, clock: { minutes: 0.01 } }),
  );
  await until(() => north.session.info.seats[0]?.away);
  const lefts: number[] = [];
  north.session.clocks$.subscribe((clocks) => lefts.push(clocks![0]!.left));
  await north.session.takeSeatBack();
  expect([lefts[0], lefts[1]]).toEqual([0, 600]);
});

test('bots wait while no person plays, and go on when one is back', async () => {
  const { url, database } = await startServer();
  const { north, south } = await twoAt(url, ladder);
  await south.session.leave();
  await north.session.leave();
  const due = await inspectSqlite(database, (db) => db.selectFrom('tables').select('due_at').execute());
  await south.session.takeSeatBack();
  expect(due).toEqual([{ due_at: null }]);
  expect((await until(() => south.human.prompt)).request.turn).toBe(1);
});
