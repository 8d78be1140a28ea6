import { createSeatToken } from '@turnsmith/client';
import { expect, test } from 'vitest';
import { device, sit, startServer, until } from './test-support/hosting.js';
import { playOut, race, raceTickets, sitAll } from './test-support/race.js';
import { controlTime } from './test-support/time.js';

const MINUTE = 60_000;

/** A race of three whose first seat has lost its browser. The wait is real time, since a skip would be an outage. */
async function lostSeat(lostSeatWaitMs: number, more = {}) {
  const server = await startServer({ games: [race()], limits: { lostSeatWaitMs } });
  const [old, ...tickets] = await raceTickets(server.url, 3, 3, more);
  const [east, south] = await sitAll(server.url, tickets);
  const stranger = device(server.url);
  const wanted = { table: old!.table, seat: 0, token: createSeatToken() };
  const agree = (code: string) =>
    Promise.all([east!, south!].map(({ session }) => session.answerSeatRequest(code, true)));
  const standing = async () => (await stranger.describeTables([wanted]))[0]!;
  return { ...server, old: old!, east: east!, south: south!, stranger, wanted, agree, standing };
}

test('once all have agreed the new token plays the seat, and the old one is told why it does not', async () => {
  const { url, old, east, south, stranger, wanted, standing, restart } = await lostSeat(0);
  const { code } = await stranger.askForSeat(wanted);
  expect(await stranger.askForSeat(wanted)).toEqual({ code });
  await east.session.answerSeatRequest(code, true);
  expect(await standing()).toMatchObject({
    seat: null,
    seatRequests: [{ seat: 0, code, agreed: [1], needs: [2] }],
  });
  await expect(stranger.open({ game: race(), ...wanted })).rejects.toMatchObject({ code: 'no-seat' });
  await south.session.answerSeatRequest(code, true);
  await until(() => east.session.info.seats[0]!.wasReadmitted);
  await restart();
  await expect(device(url).open({ game: race(), ...old })).rejects.toMatchObject({ code: 'seat-replaced' });
  expect(await device(url).describeTables([old])).toMatchObject([{ seat: null, wasReplaced: true }]);
  await until(() => [east, south].every(({ session }) => session.link.status === 'online'));
  const north = await sit(url, race(), wanted);
  await playOut([north, east, south]);
  expect((await north.run).winners).toEqual([0]);
});

test('the seat passes only after the wait, though no one has the table open by then', async () => {
  const { east, south, stranger, wanted, agree, standing } = await lostSeat(1500);
  await agree((await stranger.askForSeat(wanted)).code);
  const { readyAt } = south.session.info.seatRequests![0]!;
  for (const { session } of [east, south]) session.close();
  const { changedAt } = await until(async () => (await standing()).seat === 0 && standing());
  expect(changedAt).toBeGreaterThanOrEqual(readyAt);
});

test('whoever asked can withdraw, and ask again, but not without end', async () => {
  const { east, stranger, wanted, agree, standing } = await lostSeat(0);
  const { code } = await stranger.askForSeat(wanted);
  await stranger.withdrawSeatRequest({ ...wanted, token: createSeatToken() });
  expect((await standing()).seatRequests).toHaveLength(1);
  await Promise.all([stranger.withdrawSeatRequest(wanted), stranger.withdrawSeatRequest(wanted)]);
  await agree(code);
  expect([(await standing()).seat, east.session.info.seatRequests]).toEqual([null, undefined]);

  for (let count = 2; count <= 10; count++) {
    await stranger.askForSeat(wanted);
    await stranger.withdrawSeatRequest(wanted);
  }
  const last = await stranger.askForSeat(wanted);
  await expect(stranger.withdrawSeatRequest(wanted)).rejects.toMatchObject({ code: 'table-limit' });
  await agree(last.code);
  await until(async () => (await standing()).seat === 0);
  await expect(stranger.withdrawSeatRequest(wanted)).rejects.toMatchObject({ code: 'has-seat' });
});

test('a days table waits half a day', async () => {
  const { stranger, wanted, agree, standing } = await lostSeat(0, { clock: { days: 1 } });
  await agree((await stranger.askForSeat(wanted)).code);
  const { seat, seatRequests } = await standing();
  expect([seat, Math.round((seatRequests![0]!.readyAt - Date.now()) / 60 / MINUTE)]).toEqual([null, 12]);
});

test('with no clock, a single rival cannot take a seat on their own word before half a day has passed', async () => {
  const { url } = await startServer({ games: [race()], limits: { lostSeatWaitMs: 0 } });
  const [absent, ticket] = await raceTickets(url, 2);
  const [rival] = await sitAll(url, [ticket!]);
  const wanted = { table: absent!.table, seat: 0, token: createSeatToken() };
  await rival!.session.answerSeatRequest((await device(url).askForSeat(wanted)).code, true);
  const { seat, seatRequests } = (await device(url).describeTables([wanted]))[0]!;
  expect([seat, Math.round((seatRequests![0]!.readyAt - Date.now()) / 60 / MINUTE)]).toEqual([null, 12]);
});

test('one no ends a request, and an answer to it does not count for the next', async () => {
  const { east, south, stranger, wanted, agree, standing } = await lostSeat(0);
  const { code } = await stranger.askForSeat(wanted);
  await expect(stranger.askForSeat({ ...wanted, token: createSeatToken() })).rejects.toMatchObject({
    code: 'seat-asked',
  });
  await east.session.answerSeatRequest(code, true);
  await south.session.answerSeatRequest(code, false);
  await agree(code);
  expect((await standing()).seatRequests).toBeUndefined();
  await stranger.askForSeat(wanted);
  expect(await standing()).toMatchObject({ seat: null, seatRequests: [{ agreed: [], needs: [1, 2] }] });
});

test('the seat of a person who is there cannot be asked for', async () => {
  const { stranger, wanted } = await lostSeat(0);
  await expect(stranger.askForSeat({ ...wanted, seat: 1 })).rejects.toMatchObject({ code: 'seat-in-use' });
});

test.each([
  ['opens the table', (url, old) => device(url).open({ game: race(), ...old })],
  ['looks at the menu', (url, old) => device(url).describeTables([old])],
])('a request that all have agreed to is dropped when the seat’s person %s', async (_how, showUp) => {
  const { url, old, stranger, wanted, agree, standing } = await lostSeat(MINUTE);
  await agree((await stranger.askForSeat(wanted)).code);
  await showUp(url, old);
  const { seat, seatRequests } = await standing();
  expect([seat, seatRequests]).toEqual([null, undefined]);
});

test('a wait that the server slept through lets no one in', async () => {
  const time = controlTime();
  const { host, stranger, wanted, agree, restart } = await lostSeat(MINUTE);
  await agree((await stranger.askForSeat(wanted)).code);
  await host.close();
  time.skip(2 * MINUTE);
  const { url } = await restart();
  const onlooker = await device(url).open({ game: race(), table: wanted.table });
  expect([onlooker.info.seatRequests, onlooker.info.seats[0]!.wasReadmitted]).toEqual([undefined, undefined]);
});

test('it takes a person’s seat, and some other person who plays', async () => {
  const { url, east, south, stranger, wanted } = await lostSeat(0);
  const refusalOf = (ticket) => stranger.askForSeat(ticket).catch(({ code }) => code);
  expect(await refusalOf({ ...wanted, seat: 7 })).toBe('bad-seat');
  expect(await refusalOf({ ...east.ticket, seat: 0 })).toBe('has-seat');
  const [waiting] = await raceTickets(url, 3, 2);
  expect(await refusalOf({ ...wanted, table: waiting!.table })).toBe('not-playing');

  const { code } = await stranger.askForSeat(wanted);
  await Promise.all([east.session.leave(), south.session.leave()]);
  await expect(east.session.answerSeatRequest(code, true)).rejects.toMatchObject({ code: 'away' });
  expect((await stranger.describeTables([wanted]))[0]!.seat).toBeNull();
});
