import { describeServer, type SeatTicket } from '@turnsmith/client';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openTableAdmin } from '../admin/table-admin.js';
import { device, rawClient, startServer, until } from './hosting.js';
import type { Inspect } from './inspect.js';
import { startProxy } from './lossy-proxy.js';
import { startPushService } from './push-service.js';
import { race, raceTickets, sitAll } from './race.js';
import { controlTime } from './time.js';

/** Resolves once no table's notices are due or being worked out, so that whatever has not been taken never will be. */
export const noticesSettled = (inspect: Inspect, database: string) =>
  until(async () => {
    const soon = sql`select 1 from turnsmith_notices_due where due_at < ${Date.now() + 10_000}`;
    return (await inspect(database, (db) => soon.execute(db))).rows.length === 0;
  });

const HOUR = 3_600_000;

/** Web Push on any database, against a stand-in on loopback. */
export function noticesSuite(fresh: () => Promise<string> | string, inspect: Inspect) {
  async function start() {
    const service = await startPushService();
    onTestFinished(service.close);
    const server = await startServer({
      games: [race()],
      database: await fresh(),
      pushAgent: service.agent(),
    });
    const subscribe = async (...tickets: SeatTicket[]) => {
      const browser = service.newBrowser();
      await device(server.url).subscribe(browser.address, tickets);
      return browser;
    };
    const settled = () => noticesSettled(inspect, server.database);
    /** Opens the table, moves and goes. */
    const moveAs = async (ticket: SeatTicket) => {
      const [person] = await sitAll(server.url, [ticket]);
      await person!.move('run');
      await settled();
      person!.session.close();
      await until(async () => {
        const onlooker = await device(server.url).open({ game: race(), table: ticket.table });
        return onlooker.info.seats.every((seat) => !seat!.connected);
      });
    };
    const subscriptionCount = async () =>
      (await inspect(server.database, (db) => db.selectFrom('turnsmith_subscriptions').selectAll().execute()))
        .length;
    return { ...server, service, subscribe, settled, moveAs, subscriptionCount };
  }

  test('a person hears once of the start, of each turn and of a rematch, and of no secret', async () => {
    const { url, subscribe, moveAs, restart, settled } = await start();
    const [north, east] = await raceTickets(url, 3, 2);
    const [first, second] = [await subscribe(north!), await subscribe(east!)];
    const { table } = north!;
    const south = await device(url).claimSeat({ table, name: 'South' });
    await until(() => first.notices.length > 0 && second.notices.length > 0);
    const { pushKey } = await describeServer(url);
    await restart();
    for (const ticket of [north!, east!, south, north!, east!, south]) await moveAs(ticket);
    await (await device(url).open({ game: race(), ...south })).rematch();
    await until(() => [first, second].every(({ kinds }) => kinds().includes('rematch')));
    await settled();
    expect([first.kinds(), second.kinds()]).toEqual([
      ['turn', 'turn', 'rematch'],
      ['start', 'turn', 'turn', 'rematch'],
    ]);
    expect(first.notices[0]).toEqual({ kind: 'turn', table, title: 'Race', body: 'It is your turn.' });
    for (const sender of first.senders)
      expect(sender).toMatchObject({ key: pushKey, aud: 'https://fcm.googleapis.com' });
  });

  test('there is none while the table is in sight on any device, and one when its page is hidden', async () => {
    const { url, subscribe, settled } = await start();
    const tickets = await raceTickets(url, 2);
    const [north] = await sitAll(url, [tickets[0]!]);
    const phone = await subscribe(tickets[1]!);
    const laptop = rawClient(url);
    let isInSight = true;
    laptop.socket.on('isInSight', (answer) => answer(isInSight));
    await laptop.watch('race', tickets[1]!);
    await north!.move('run');
    await settled();
    await laptop.call('move', { window: 0, id: 'a', turn: 1, mark: 0, move: 'run' });
    isInSight = false;
    await settled();
    expect(phone.kinds()).toEqual([]);
    await north!.move('run');
    await until(() => phone.notices.length > 0);
    expect(phone.kinds()).toEqual(['turn']);
  });

  test('a page whose link has died without a word does not count as in sight', async () => {
    const { url, port, subscribe, settled } = await start();
    const tickets = await raceTickets(url, 2);
    const proxy = await startProxy(port);
    const [[north]] = await Promise.all([sitAll(url, [tickets[0]!]), sitAll(proxy.url, [tickets[1]!])]);
    const phone = await subscribe(tickets[1]!);
    proxy.lose('answers');
    await north!.move('run');
    await until(() => phone.notices.length > 0);
    await settled();
    expect(phone.kinds()).toEqual(['turn']);
  });

  test('someone who has not moved is warned four hours before their seat can be handed over, outages apart', async () => {
    const time = controlTime();
    const { url, subscribe, settled, serveFor } = await start();
    const browser = await subscribe((await raceTickets(url, 2))[0]!);
    await settled();
    const later = await serveFor(19 * HOUR, time, inspect);
    time.skip(3 * HOUR);
    await settled();
    expect(browser.kinds()).toEqual([]);
    await later.serveFor(HOUR, time, inspect);
    await until(() => browser.notices.length > 0);
    expect(browser.kinds()).toEqual(['deadline']);
  });

  test('a rematch that was agreed to on one device calls the person’s others too', async () => {
    const { url, subscribe, moveAs, settled } = await start();
    const tickets = await raceTickets(url, 2);
    const phones = [await subscribe(tickets[0]!), await subscribe(tickets[1]!)];
    const [north, east] = await sitAll(url, tickets);
    await north!.session.resign();
    const next = await north!.session.rematch();
    await east!.session.rematch();
    await until(() => phones[0]!.notices.length > 0);
    await moveAs(next);
    await settled();
    for (const { notices } of phones) expect(notices).toMatchObject([{ kind: 'turn', table: next.table }]);
  });

  test('a running clock is due to warn when a sixth of its time is left', async () => {
    const { url, database, subscribe, settled } = await start();
    const [north] = await raceTickets(url, 2, 2, { clock: { minutes: 60 } });
    await subscribe(north!);
    const [person] = await sitAll(url, [north!]);
    const endsAt = await until(() => person!.session.clocks![0]!.endsAt);
    await settled();
    const row = await inspect(database, (db) =>
      db.selectFrom('turnsmith_notices_due').selectAll().executeTakeFirst(),
    );
    expect(Math.round((endsAt - Number(row!.due_at)) / 60_000)).toBe(10);
  });

  test('an address that has expired or was given up is dropped, and so are those of a deleted table', async () => {
    const { url, database, subscribe, moveAs, subscriptionCount } = await start();
    const [north, east] = await raceTickets(url, 2);
    const [expired, given, kept] = [await subscribe(east!), await subscribe(east!), await subscribe(east!)];
    expired.status = 410;
    await device(url).unsubscribe(given.address.endpoint);
    await moveAs(north!);
    await until(async () => kept.notices.length > 0 && (await subscriptionCount()) === 1);
    expect(given.notices).toEqual([]);
    const admin = await openTableAdmin(database);
    await admin.delete(north!.table).finally(() => admin.close());
    expect(await subscriptionCount()).toBe(0);
  });

  test('a service that hangs, fails or redirects holds up no move and no other notice', async () => {
    const { url, service, subscribe, moveAs, logged, subscriptionCount } = await start();
    const [north, east] = await raceTickets(url, 2);
    const browsers = await Promise.all([1, 2, 3, 4].map(() => subscribe(east!)));
    for (const [index, status] of [null, 500, 307, 201].entries()) browsers[index]!.status = status;
    for (const ticket of [north!, east!, north!]) await moveAs(ticket);
    await until(() => browsers.every(({ notices }) => notices.length === 2));
    expect([service.requests.includes('/elsewhere'), await subscriptionCount()]).toEqual([false, 4]);
    expect(logged.join()).toMatch(/a notice was not sent: fcm.googleapis.com answered with the status/);
    expect(logged.join()).not.toContain('/send/');
  });

  test('only a seat’s token subscribes, and for at most five browsers', async () => {
    const { url, subscribe, subscriptionCount } = await start();
    const [north] = await raceTickets(url, 2);
    await subscribe({ ...north!, token: 'a'.repeat(48) }, { ...north!, table: 'a'.repeat(24) });
    expect(await subscriptionCount()).toBe(0);
    for (let count = 0; count < 7; count++) await subscribe(north!);
    expect(await subscriptionCount()).toBe(5);
  });

  test('those who must answer a request for a lost seat are called', async () => {
    const { url, subscribe } = await start();
    const [north, east] = await raceTickets(url, 2);
    const browser = await subscribe(east!);
    await device(url).askForSeat({ ...north!, token: 'b'.repeat(48) });
    await until(() => browser.notices.length > 0);
    expect(browser.kinds()).toEqual(['seat-vote']);
  });

  test('a seat’s person hears that it is asked for, and of nothing once it has passed to another', async () => {
    const { url, subscribe, settled, restart } = await start();
    await restart({ limits: { lostSeatWaitMs: 0, lostSeatLongWaitMs: 0 } });
    const [north, east] = await raceTickets(url, 2);
    const browser = await subscribe(east!);
    const wanted = { ...east!, token: 'b'.repeat(48) };
    const { code } = await device(url).askForSeat(wanted);
    await until(() => browser.notices.length > 0);
    const [host] = await sitAll(url, [north!]);
    await host!.session.answerSeatRequest(code, true);
    await until(() => host!.session.info.seats[1]!.wasReadmitted);
    await host!.move('run');
    await settled();
    expect(browser.kinds()).toEqual(['seat-request']);
  });
}
