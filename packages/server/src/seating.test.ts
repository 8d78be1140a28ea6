import { describeServer } from '@turnsmith/client';
import { Replay } from '@turnsmith/core';
import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { inlay } from '@turnsmith/inlay';
import { describe, expect, test } from 'vitest';
import { device, sit, startServer, twoAt, until } from './test-support/hosting.js';
import { playOut, race, raceTickets, sitAll } from './test-support/race.js';
import { controlTime } from './test-support/time.js';

const start = (more = {}) =>
  startServer({ games: [race(), ladder, inlay], limits: { callsPerSecond: 5000 }, ...more });
const namesAt = ({ info }) => info.seats.map((seat) => seat?.name);

describe('the order', () => {
  // With 120 tables, one of six orders is missing twice in a billion runs.
  const TABLES = 120;
  async function ordersOf(url: string, make: () => Promise<{ table: string }>) {
    const summaries = await device(url).describeTables(
      await Promise.all(Array.from({ length: TABLES }, make)),
    );
    expect(summaries.map((summary) => summary!.seats[summary!.host]!.name)).toEqual(
      Array(TABLES).fill('North'),
    );
    return new Set(summaries.map((summary) => summary!.seats.map((seat) => seat!.name[0]).join('')));
  }

  test.each([
    [undefined, 1],
    [true, 6],
  ])('with drawOrder %s is one of %i', async (drawOrder, count) => {
    const { url } = await start();
    const orders = await ordersOf(url, async () => (await raceTickets(url, 3, 3, { drawOrder }))[0]!);
    expect([orders.size, orders.has('NES')]).toEqual([count, true]);
  });

  test('is drawn at a table that starts at once, and its ticket names the right seat', async () => {
    const { url } = await start();
    const connection = device(url);
    const seats = [{ name: 'North' }, { name: 'East', bot: 'any' }, { name: 'South', bot: 'any' }];
    const orders = await ordersOf(url, async () => {
      const ticket = await connection.createTable({
        game: 'race',
        setup: { players: 3 },
        seats,
        drawOrder: true,
      });
      expect((await connection.describeTables([ticket]))[0]!.host).toBe(ticket.seat);
      return ticket;
    });
    expect(orders.size).toBe(6);
  });

  test('carries along the sessions that were opened in the lobby, and rotates in each rematch', async () => {
    const server = await start();
    const early = await sitAll(server.url, await raceTickets(server.url, 4, 3, { drawOrder: true }));
    const last = await device(server.url).claimSeat({ table: early[0]!.ticket.table, name: 'West' });
    let people = [...early, ...(await sitAll(server.url, [last]))];
    await playOut(people);
    let names = namesAt(people[0]!.session);
    expect(people.map(({ session }) => names[session.seat])).toEqual(['North', 'East', 'South', 'West']);
    for (const asker of [1, 3]) {
      const tickets = [await people[asker]!.session.rematch()];
      for (const { session } of people.toSpliced(asker, 1)) tickets.push(await session.rematch());
      people = await sitAll(server.url, tickets);
      const { session } = people[0]!;
      expect([namesAt(session), session.info.order]).toEqual([[...names.slice(1), names[0]], 'rotated']);
      expect(people.map((person) => person.session.seat)).toEqual(tickets.map(({ seat }) => seat));
      names = namesAt(session);
      await playOut(people);
    }
    await server.restart();
    expect((await people[0]!.session.fetchRecord()).seats!.map(({ name }) => name)).toEqual(names);
  });

  test('stays in a rematch if it was fixed', async () => {
    const { url } = await start();
    const people = await sitAll(url, await raceTickets(url, 2));
    await playOut(people);
    expect([(await people[1]!.session.rematch()).seat, (await people[0]!.session.rematch()).seat]).toEqual([
      1, 0,
    ]);
  });
});

describe('starting with fewer', () => {
  test('closes the gaps, deals for those who are there, and holds through a restart and a rematch', async () => {
    const server = await start();
    const [host] = await raceTickets(server.url, 4, 1, { clock: { minutes: 5 } });
    const guest = await device(server.url).claimSeat({ table: host!.table, name: 'West', seat: 3 });
    const [north, west] = await sitAll(server.url, [host!, guest]);
    await west!.session.say('Shall we start?');
    await expect(west!.session.startNow()).rejects.toMatchObject({ code: 'not-host' });
    await Promise.all([north!.session.startNow(), north!.session.startNow()]);
    await until(() => west!.session.info.status === 'playing');
    const { session } = west!;
    expect([session.seat, namesAt(session), session.clocks!.length]).toEqual([1, ['North', 'West'], 2]);
    expect(session.chat).toMatchObject([{ seat: 1, name: 'West' }]);
    await server.restart();
    await until(() => [north, west].every((person) => person!.session.link.status === 'online'));
    await playOut([north!, west!]);
    await west!.run;
    expect(new Replay(race(), await session.fetchRecord()).state.outcome).toMatchObject({ scores: [8, 6] });
    await session.rematch();
    const [again] = await sitAll(server.url, [await north!.session.rematch()]);
    expect(again!.session.view()).toEqual({ turn: 0, scores: [0, 0] });
  });

  test('is refused, with the cause, for a number that the game does not allow', async () => {
    const { url } = await start();
    const [north] = await sitAll(url, await raceTickets(url, 3, 1));
    await expect(north!.session.startNow()).rejects.toThrow('A race takes two.');
    expect(north!.session.info).toMatchObject({ status: 'waiting', seats: [{ name: 'North' }, null, null] });
  });

  test('deals Inlay for the smaller number', async () => {
    const { url } = await start();
    const seats = [null, { name: 'North' }, null, { name: 'Bot', bot: 'any' }];
    const north = await sit(
      url,
      inlay,
      await device(url).createTable({ game: 'inlay', setup: { players: 4 }, seats }),
    );
    await north.session.startNow();
    await until(() => north.human.prompt);
    expect([north.session.info.host, north.session.view().players.length]).toEqual([0, 2]);
  });
});

describe('the open tables', () => {
  const listedAt = async (url: string, game?: string) =>
    (await device(url).listOpenTables({ game })).map(({ table }) => table);

  test('hold only what a host has listed, with its choices and nothing of its setup', async () => {
    const { url } = await start();
    await raceTickets(url, 2, 1);
    const seats = [{ name: 'North' }, null];
    const open = await device(url).createTable({
      game: 'ladder',
      setup: { top: 4711 },
      seats,
      listed: true,
      choices: { length: 'long' },
    });
    const list = await device(url).listOpenTables();
    expect(list).toMatchObject([{ table: open.table, seat: null, seats, choices: { length: 'long' } }]);
    expect(JSON.stringify(list)).not.toContain('"top"');
    expect([
      await listedAt(url, 'ladder'),
      await listedAt(url, 'race'),
      await listedAt(url, 'chess'),
    ]).toEqual([[open.table], [], []]);
  });

  test('lose a table that has started, is closed or is private again, and gain one that is listed later', async () => {
    const { url } = await start();
    const hostOf = async (listed: boolean) =>
      (await sitAll(url, await raceTickets(url, 2, 1, { listed })))[0]!.session;
    const [started, closed, hidden, later] = await Promise.all([true, true, true, false].map(hostOf));
    const [guest] = await sitAll(url, [
      await device(url).claimSeat({ table: started!.table, name: 'South' }),
    ]);
    await expect(guest!.session.setListed(true)).rejects.toMatchObject({ code: 'not-host' });
    await Promise.all([closed!.leave(), hidden!.setListed(false), later!.setListed(true)]);
    expect(await listedAt(url)).toEqual([later!.table]);
  });

  test('keep a live table for an hour, and one of days for longer', async () => {
    const time = controlTime();
    const { url } = await start();
    await raceTickets(url, 2, 1, { listed: true });
    const [slow] = await raceTickets(url, 2, 1, { listed: true, clock: { days: 1 } });
    time.skip(3_600_001);
    expect(await listedAt(url)).toEqual([slow!.table]);
  });

  test('can be turned off', async () => {
    const { url } = await start({ openTables: false });
    expect((await describeServer(url)).hasOpenTables).toBe(false);
    const [north] = await sitAll(url, await raceTickets(url, 2, 1));
    for (const call of [
      () => listedAt(url),
      () => raceTickets(url, 2, 1, { listed: true }),
      () => north!.session.setListed(true),
    ])
      await expect(call()).rejects.toMatchObject({ code: 'no-open-tables' });
  });
});

describe('a table’s summary', () => {
  test('has the turn, the scores and the time left', async () => {
    const time = controlTime();
    const { url } = await start();
    const tickets = await raceTickets(url, 2, 2, { clock: { days: 2 } });
    const [north] = await sitAll(url, tickets);
    await north!.move('run');
    time.skip(1000);
    const [summary] = await device(url).describeTables([tickets[0]!]);
    expect(summary).toMatchObject({ turn: 1, scores: [4, 0] });
    expect(summary!.timeLeft!.map((ms) => Math.round(ms / 3_600_000))).toEqual([48, 48]);
  });

  test('keeps back the scores of a game with secrets, unless the game gives them from a view', async () => {
    const telling = {
      ...ladder,
      id: 'telling',
      progressIn: ({ seat }) => ({ round: 3, scores: [seat, seat] }),
    };
    const failing = { ...ladder, id: 'failing', progressIn: () => ({ round: Number.NaN }) };
    const { url } = await start({ games: [ladder, telling, failing] });
    const tables = await Promise.all([ladder, telling, failing].map((game) => twoAt(url, game)));
    await tables[0]!.north.move(climb(2));
    const summaries = await device(url).describeTables([
      ...tables.map(({ south }) => south.ticket),
      { table: tables[1]!.table },
    ]);
    expect(summaries.map((summary) => [summary!.round, summary!.scores])).toEqual([
      [undefined, undefined],
      [3, [1, 1]],
      [undefined, undefined],
      [undefined, undefined],
    ]);
  });
});
