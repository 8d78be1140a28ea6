import { GameSessionManager, readRecord, Replay, writeRecord, type Game } from '@turnsmith/core';
import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { describe, expect, test } from 'vitest';
import { device, sit, startServer, twoAt, until } from './test-support/hosting.js';
import { startProxy } from './test-support/lossy-proxy.js';
import { NAMES, playOut, race, raceTickets, sitAll } from './test-support/race.js';
import { controlTime } from './test-support/time.js';

const HOUR = 3_600_000;

async function tableOf(game: Game, seats: (string | null)[]) {
  const server = await startServer({ games: [game] });
  const host = await device(server.url).createTable({
    game: 'race',
    setup: { players: seats.length },
    seats: seats.map((bot, seat) =>
      bot ? { name: NAMES[seat]!, bot } : seat === 0 ? { name: NAMES[0]! } : null,
    ),
  });
  const tickets = [host];
  for (const [seat, bot] of seats.entries())
    if (seat > 0 && !bot)
      tickets.push(
        await device(server.url).claimSeat({ ...host, token: undefined, seat, name: NAMES[seat]! }),
      );
  return Promise.all(tickets.map((ticket) => sit(server.url, game, ticket)));
}

describe('resigning', () => {
  test('gives the other of two the win at once, in the result, the summary, the record and its replay', async () => {
    const server = await startServer();
    const { north, south } = await twoAt(server.url, ladder, { clock: { minutes: 5 } });
    await north.move(climb(2));
    await Promise.all([north.session.resign(), north.session.resign()]);
    const result = { scores: [2, 0], winners: [1], forfeits: [{ seat: 0, cause: 'resigned' }] };
    expect([await north.run, await south.run]).toEqual([result, result]);
    expect(south.session.clocks!.map(({ endsAt }) => endsAt)).toEqual([null, null]);
    await expect(south.session.resign()).rejects.toMatchObject({ code: 'not-playing' });

    const { url } = await server.restart();
    const [summary] = await device(url).describeTables([south.ticket]);
    expect(summary).toMatchObject({ status: 'over', asked: [], winners: [1], forfeits: result.forfeits });
    const record = readRecord(
      writeRecord(await (await sit(url, ladder, south.ticket)).session.fetchRecord()),
    );
    const replay = new Replay(ladder, record);
    expect([record.result, replay.state.outcome, replay.record.result]).toEqual([result, result, result]);
    const resumed = new GameSessionManager({ game: ladder, record, players: [] });
    expect([await resumed.run(), resumed.undo().ok, resumed.play(climb(1), 0).ok]).toEqual([
      result,
      false,
      false,
    ]);
    replay.seek(0);
    expect([replay.state.outcome, replay.state.request?.seat, replay.record.result]).toEqual([
      null,
      0,
      undefined,
    ]);
  });

  test('by both at once ends the same for both, with one winner', async () => {
    const { north, south } = await twoAt((await startServer()).url, ladder);
    const answers = await Promise.allSettled([north.session.resign(), south.session.resign()]);
    const [outcome, same] = [await north.run, await south.run];
    expect(outcome).toEqual(same);
    expect(outcome.winners).toEqual([answers.findIndex(({ status }) => status === 'rejected')]);
  });

  test('gives the win to a rival who is away', async () => {
    const [north, east] = await tableOf(race(), [null, null]);
    await east.session.leave();
    await north.session.resign();
    expect(await north.run).toMatchObject({ winners: [1], forfeits: [{ seat: 0, cause: 'resigned' }] });
  });

  test('by all but one who has left, of more than two, leaves no winner', async () => {
    const [north, east, south] = await tableOf(race(), [null, null, null]);
    await south.session.leave();
    await north.session.resign();
    await east.session.resign();
    const { winners, forfeits } = await north.run;
    expect([winners, forfeits?.map(({ cause }) => cause)]).toEqual([[], ['resigned', 'resigned', 'left']]);
  });

  test('that is held up on its way until its caller has given up is not carried out', async () => {
    const time = controlTime();
    const { url, port } = await startServer({ games: [race()] });
    const [ticket] = await raceTickets(url, 2);
    const proxy = await startProxy(port);
    const [north] = await sitAll(proxy.url, [ticket!]);
    const letThrough = proxy.holdCalls();
    const resigning = north!.session.resign();
    await new Promise(setImmediate);
    time.skip(16_000);
    letThrough();
    await expect(resigning).rejects.toMatchObject({ code: 'unreachable' });
    expect(await device(url).describeTables([ticket!])).toMatchObject([{ status: 'playing' }]);
    await north!.session.resign();
    expect((await north!.run).winners).toEqual([1]);
  });

  test('stands when its record is carried over to newer rules', async () => {
    const [north] = await tableOf(race(), [null, null]);
    await north.move('run');
    await north.session.resign();
    const newer = { ...race(), rulesVersion: 2, migrate: (record) => record };
    expect(new Replay(newer, await north.session.fetchRecord()).state.outcome).toEqual(await north.run);
  });

  test('concedes for a whole team, where there are two', async () => {
    const teams = [
      [0, 2],
      [1, 3],
    ];
    const [north, , south] = await tableOf(race(teams), [null, null, null, null]);
    await south.session.resign();
    expect(await north.run).toMatchObject({ winners: [1, 3], teams });
  });

  test('at a table of three lets a bot carry on for good, whose win goes to the best of the others', async () => {
    const [north, ...others] = await tableOf(race(), [null, null, null]);
    await north.session.resign();
    await expect(north.session.takeSeatBack()).rejects.toMatchObject({ code: 'resigned' });
    await playOut(others);
    expect(await north.run).toEqual({
      scores: [8, 6, 4],
      winners: [1],
      forfeits: [{ seat: 0, cause: 'resigned' }],
    });
  });

  test('ends the game once one side is left, or no person', async () => {
    const [north, east] = await tableOf(race(), [null, null, null]);
    await north.session.resign();
    await east.session.resign();
    expect((await north.run).winners).toEqual([2]);

    const [alone] = await tableOf(race(), [null, 'random', 'random']);
    await alone.move('run');
    await until(() => alone.session.state.moveCount === 3);
    await alone.session.resign();
    expect(await alone.run).toMatchObject({ scores: [4, 3, 2], winners: [1] });
  });
});

describe('a seat that is given up at the end', () => {
  test('does not win, and the record says why', async () => {
    const [north, east] = await tableOf(race(), [null, null]);
    await north.session.leave();
    await playOut([east]);
    const result = { scores: [8, 6], winners: [1], forfeits: [{ seat: 0, cause: 'left' }] };
    expect(await east.run).toEqual(result);
    expect(new Replay(race(), await east.session.fetchRecord()).state.outcome).toEqual(result);
  });

  test('leaves the win to a partner who stayed', async () => {
    const [north, ...others] = await tableOf(
      race([
        [0, 2],
        [1, 3],
      ]),
      [null, null, null, null],
    );
    await north.session.leave();
    await playOut(others);
    expect((await north.run).winners).toEqual([2]);
  });

  test('wins after all if it was taken back', async () => {
    const [north, east] = await tableOf(race(), [null, null]);
    await north.session.leave();
    await until(() => east.session.state.moveCount === 1);
    await north.session.takeSeatBack();
    await Promise.all([north.move('run'), playOut([east])]);
    expect(await east.run).toEqual({ scores: [8, 6], winners: [0] });
  });
});

test('a game can be called off until each person has moved, and then has no result', async () => {
  const [north, east] = await tableOf(race(), [null, null]);
  await north.move('run');
  expect(north.session.info.canBeCalledOff).toBe(true);
  await east.session.callOff();
  await expect(north.run).rejects.toThrow('East called the game off.');
  expect((await north.session.fetchRecord()).result).toBeUndefined();

  const [first, second] = await tableOf(race(), [null, null]);
  await first.move('run');
  await second.move('run');
  await until(() => !first.session.info.canBeCalledOff);
  await expect(first.session.callOff()).rejects.toMatchObject({ code: 'under-way' });
});

describe('handing a seat to a bot', () => {
  test('takes a day with no move, and its owner can take it back for another', async () => {
    const time = controlTime();
    const server = await startServer({ games: [race()] });
    const [north, east] = await sitAll(server.url, await raceTickets(server.url, 2));
    await north.move('run');
    const later = await server.serveFor(23 * HOUR, time);
    await expect(north.session.handOver(1)).rejects.toMatchObject({ code: 'too-soon' });
    await later.serveFor(2 * HOUR, time);
    expect(Math.round((Date.now() - north.session.waitingSince) / HOUR)).toBe(25);
    await expect(east.session.handOver(0)).rejects.toMatchObject({ code: 'not-awaited' });
    await Promise.all([north.session.handOver(1), north.session.handOver(1)]);
    await until(() => north.session.state.moveCount === 2);
    expect(east.session.info.seats[1]?.away).toBe('absent');

    await east.session.takeSeatBack();
    await north.move('run');
    await expect(north.session.handOver(1)).rejects.toMatchObject({ code: 'too-soon' });
  });

  test('does not count the time in which the server was down or asleep', async () => {
    const time = controlTime();
    const server = await startServer({ games: [race()] });
    const [, east] = await sitAll(server.url, await raceTickets(server.url, 2));
    const hoursWaited = () => Math.round((Date.now() - east.session.waitingSince) / HOUR);
    const later = await server.serveFor(10 * HOUR, time);
    time.skip(48 * HOUR);
    await expect(east.session.handOver(0)).rejects.toMatchObject({ code: 'too-soon' });
    await until(() => hoursWaited() === 10);
    await later.serveFor(14 * HOUR, time);
    await east.session.handOver(0);
    await until(() => east.session.info.seats[0]!.away === 'absent');
  });

  test('is left to the clock, where there is one', async () => {
    const time = controlTime();
    const { south } = await twoAt((await startServer()).url, ladder, { clock: { days: 3 } });
    time.skip(25 * HOUR);
    await expect(south.session.handOver(0)).rejects.toMatchObject({ code: 'has-clock' });
  });
});

test('the log tells a bot’s moves from those of the person for whom it played', async () => {
  const [north, east] = await tableOf(race(), [null, null]);
  await north!.move('run');
  await north!.session.leave();
  await east!.move('run');
  await until(() => east!.session.state.moveCount === 3);
  await north!.session.takeSeatBack();
  for (const { session } of [north!, east!])
    expect(session.log().map(({ isByStandIn }) => isByStandIn)).toEqual([undefined, undefined, true]);
});
