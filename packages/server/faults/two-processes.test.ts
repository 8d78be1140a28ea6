// Whatever ends a game, or calls someone back to it, happens once, at whichever process it is asked for.
import { createSeatToken, PROTOCOL, type SeatTicket } from '@turnsmith/client';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import type { Entry } from '../src/tables/entry.js';
import { device, sit, until } from '../src/test-support/hosting.js';
import { markAlive } from '../src/test-support/inspect.js';
import { noticesSettled } from '../src/test-support/notices-suite.js';
import { startPushService } from '../src/test-support/push-service.js';
import { race, raceTickets } from '../src/test-support/race.js';
import { startHost } from './test-support/host-process.js';
import { inspectPostgres, startPostgres } from './test-support/postgres.js';

const TABLES = 30;

const postgres = await startPostgres();
afterAll(() => postgres.remove());

async function twoProcesses() {
  const service = await startPushService();
  onTestFinished(service.close);
  const database = await postgres.freshDatabase();
  const env: NodeJS.ProcessEnv = { PUSH_PORT: String(service.port) };
  const hosts = await Promise.all([startHost(database, env), startHost(database, env)]);
  const [one, other] = hosts;
  const restartBoth = () => Promise.all(hosts.map((host) => host.kill().then(host.start)));
  /** Neighbours sit at different processes. */
  const sitApart = (tickets: readonly SeatTicket[]) =>
    Promise.all(tickets.map((ticket) => sit(hosts[ticket.seat % 2]!.url, race(), ticket)));
  const tablesOf = (seats: number) =>
    Promise.all(Array.from({ length: TABLES }, () => raceTickets(one.url, seats)));
  const logOf = (table: string) =>
    inspectPostgres(database, async (db) => {
      const rows = await db
        .selectFrom('moves')
        .select('entry')
        .where('table_id', '=', table)
        .orderBy('ply')
        .execute();
      return rows.map(({ entry }) => JSON.parse(entry) as Entry);
    });
  const settled = () => noticesSettled(inspectPostgres, database);
  /** As if both had served all the while. */
  const serveFor = async (ms: number) => {
    await Promise.all(hosts.map((host) => host.kill()));
    env.MS_AHEAD = String(ms);
    await markAlive(inspectPostgres, database, Date.now() + ms);
    await Promise.all(hosts.map((host) => host.start()));
  };
  return { one, other, service, restartBoth, serveFor, sitApart, tablesOf, logOf, settled };
}

const typesIn = (log: readonly Entry[], ...types: Entry['type'][]) =>
  log.filter(({ type }) => types.includes(type));

test('of two who resign at once only one does, though a process dies with the news', async () => {
  const { one, sitApart, tablesOf, logOf } = await twoProcesses();
  const [first, ...others] = await Promise.all((await tablesOf(2)).map(sitApart));
  const restarted = one.killAfterNextCommit().then(one.start);
  // The call may give up before its process is back. What it did stands.
  await Promise.allSettled([first![0]!.session.resign(), restarted]);
  await until(() => others.flat().every(({ session }) => session.link.status === 'online'));
  await Promise.allSettled(others.flat().map(({ session }) => session.resign()));
  for (const people of [first!, ...others]) {
    const [north, east] = await Promise.all(people.map(({ run }) => run));
    const resignations = typesIn(await logOf(people[0]!.ticket.table), 'away');
    expect([east, resignations]).toMatchObject([north, [{ seat: north!.forfeits![0]!.seat }]]);
    expect(north!.winners).toEqual([1 - north!.forfeits![0]!.seat]);
  }
});

test('a resignation that races the last move either ends the game or is too late', async () => {
  const { sitApart, tablesOf, logOf } = await twoProcesses();
  const check = async (tickets: SeatTicket[]) => {
    const [north, east] = await sitApart(tickets);
    for (const { move } of [north!, east!, north!]) await move('run');
    await until(() => east!.human.prompt);
    const [resigned] = await Promise.allSettled([north!.session.resign(), east!.move('run')]);
    const outcomes = await Promise.all([north!.run, east!.run]);
    const hasResigned = resigned.status === 'fulfilled';
    expect(outcomes.map(({ winners }) => winners)).toEqual(hasResigned ? [[1], [1]] : [[0], [0]]);
    const steps = typesIn(await logOf(tickets[0]!.table), 'move', 'away').map(({ type }) => type);
    expect(steps).toEqual(['move', 'move', 'move', hasResigned ? 'away' : 'move']);
  };
  await Promise.all((await tablesOf(2)).map(check));
});

test('a seat that two hand over at once goes once, or not at all if its person moves first', async () => {
  const { other, serveFor, sitApart, tablesOf, logOf } = await twoProcesses();
  const tickets = await tablesOf(3);
  await serveFor(PROTOCOL.handOverAfterMs);
  const [first, ...others] = await Promise.all(tickets.map(sitApart));
  const restarted = other.killAfterNextCommit().then(other.start);
  await Promise.allSettled([first![1]!.session.handOver(0), restarted]);
  await until(() => others.flat().every(({ session }) => session.link.status === 'online'));
  await Promise.allSettled(
    others.flatMap(([north, east, south]) => [
      east!.session.handOver(0),
      north!.move('run'),
      south!.session.handOver(0),
    ]),
  );
  for (const people of [first!, ...others]) {
    await until(() => people.every(({ session }) => session.state.moveCount === 1));
    const steps = typesIn(await logOf(people[0]!.ticket.table), 'move', 'away');
    const isHandedOver = people === first || steps[0]!.type === 'away';
    expect(steps.map((step) => ('id' in step ? 'own move' : step.type))).toEqual(
      isHandedOver ? ['away', 'move'] : ['own move'],
    );
    expect(people.map(({ session }) => session.info.seats[0]!.away)).toEqual(
      Array(3).fill(isHandedOver ? 'absent' : undefined),
    );
  }
});

test('each notice is sent once, through a death after the move, a crash of the database and a restart', async () => {
  const { one, other, service, restartBoth, tablesOf, settled } = await twoProcesses();
  const tables = await Promise.all(
    (await tablesOf(2)).map(async ([north, east], index) => {
      const browser = service.newBrowser();
      await device(other.url).subscribe(browser.address, [east!]);
      return { browser, north: await sit((index % 2 ? other : one).url, race(), north!) };
    }),
  );
  const [first, ...others] = tables;
  await settled();
  const restarted = one.killAfterNextCommit().then(one.start);
  await Promise.all([first!.north.move('run'), restarted]);
  await until(() => others.every(({ north }) => north.session.link.status === 'online'));
  await Promise.all(others.map(({ north }) => north.move('run')));
  await until(() => tables.every(({ browser }) => browser.notices.length > 0));

  await postgres.crash();
  await postgres.start();
  await restartBoth();
  await until(() => tables.every(({ north }) => north.session.link.status === 'online'));
  await Promise.all(tables.map(({ north }) => north.session.say('Your turn')));
  await settled();
  expect(tables.map(({ browser }) => browser.kinds())).toEqual(
    Array.from({ length: TABLES }, () => ['turn']),
  );
  expect(new Set(tables.map(({ browser }) => browser.senders[0].key)).size).toBe(1);
});

test('whoever is at the table gets no notice from the other process, and keeps their seat against a request there', async () => {
  const { one, service, sitApart, tablesOf, settled } = await twoProcesses();
  const browser = service.newBrowser();
  const tickets = await tablesOf(2);
  await device(one.url).subscribe(browser.address, tickets.flat());
  const tables = await Promise.all(tickets.map(sitApart));
  await Promise.all(tables.map(([north]) => north!.move('run')));
  await settled();
  expect(browser.notices).toEqual([]);

  // With no window of its own on the table, this process has not heard who is there.
  const [north, east] = tables[0]!;
  north!.session.close();
  await until(() => east!.session.info.seats[0]!.connected === false);
  const wanted = { ...east!.ticket, token: createSeatToken() };
  const stranger = device(one.url);
  await stranger.askForSeat(wanted);
  const summary = await until(async () =>
    (await stranger.describeTables([wanted])).find((found) => !found!.seatRequests),
  );
  expect([summary!.seat, east!.session.link.status]).toEqual([null, 'online']);
});
