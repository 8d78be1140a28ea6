import { describeServer, PROTOCOL } from '@turnsmith/client';
import { expect, test } from 'vitest';
import { device, rawClient, startServer, until } from './test-support/hosting.js';
import { playOut, race, raceTickets, sitAll } from './test-support/race.js';
import { controlTime } from './test-support/time.js';

async function tableOf(seats: number, people: number, options = {}, more = {}) {
  const server = await startServer({ games: [race()], ...options });
  const [north, east] = await sitAll(server.url, await raceTickets(server.url, seats, people, more));
  return { ...server, north: north!, east: east!, table: north!.ticket.table };
}
const linesOf = ({ session }) => session.chat.map(({ seat, name, text }) => `${seat} ${name}: ${text}`);

test('chat goes from the lobby to after the end, outlasts a restart, and stays out of the record', async () => {
  const { url, north, east, table, restart } = await tableOf(3, 2);
  await north.session.say('Hello');
  const [south] = await sitAll(url, [await device(url).claimSeat({ table, name: 'South' })]);
  await south!.session.say('<b>{name}</b> 👋');
  await playOut([north, east, south!]);
  await east.session.say('Good game');
  await restart();
  const [again] = await sitAll(url, [north.ticket]);
  expect(linesOf(again!)).toEqual(['0 North: Hello', '2 South: <b>{name}</b> 👋', '1 East: Good game']);
  expect(JSON.stringify(await again!.session.fetchRecord())).not.toMatch(/Hello|Good game/);
});

test('an onlooker can neither write nor read', async () => {
  const { url, north, table } = await tableOf(2, 2);
  const onlooker = rawClient(url);
  await north.session.say('Before');
  await onlooker.watch('race', { table });
  await north.session.say('After');
  const said = await onlooker.call('say', { table, token: 'a'.repeat(48), id: 'a', text: 'Play the ace' });
  expect([said.code, linesOf(north)]).toEqual(['no-seat', ['0 North: Before', '0 North: After']]);
  expect(onlooker.wire.join()).toMatch(/North/);
  expect(onlooker.wire.join()).not.toMatch(/Before|After/);
});

test('a message is one visible line of limited length, and one that is sent twice is kept once', async () => {
  const { url, north } = await tableOf(2, 2);
  await expect(north.session.say('x'.repeat(PROTOCOL.maxChatLength + 1))).rejects.toThrow('at most 300');
  await expect(north.session.say(' \u200b ')).rejects.toThrow('some text');
  const raw = rawClient(url);
  const message = { ...north.ticket, id: 'once', text: ' two\r\nlines \u202e' };
  await Promise.all([raw.call('say', message), raw.call('say', message)]);
  await north.session.say('😄'.repeat(PROTOCOL.maxChatLength));
  expect(north.session.chat.map(({ text }) => text)).toEqual(['two lines \ufffd', '😄'.repeat(300)]);
});

test('each person may write five messages in ten seconds, and only the latest are kept in sight', async () => {
  const time = controlTime();
  const { north, east } = await tableOf(2, 2);
  const writeFive = () => Promise.all([1, 2, 3, 4, 5].map((count) => north.session.say(String(count))));
  await writeFive();
  await expect(north.session.say('6')).rejects.toMatchObject({ code: 'chat-too-fast' });
  await east.session.say('Slow down');
  for (let round = 0; round < 40; round++) {
    time.skip(10_000);
    await writeFive();
  }
  expect(north.session.chat).toHaveLength(106);
});

test('chat costs no time, and does not put off a hand-over', async () => {
  const timed = await tableOf(2, 2, {}, { clock: { minutes: 5 } });
  const clocks = await until(() => timed.north.session.clocks![0]!.endsAt && timed.north.session.clocks);
  await timed.north.session.say('Thinking');
  expect(timed.north.session.clocks).toEqual(clocks);

  const time = controlTime();
  const { north, east, serveFor } = await tableOf(2, 2);
  await serveFor(PROTOCOL.handOverAfterMs, time);
  await north.session.say('Soon');
  await east.session.handOver(0);
  await until(() => east.session.info.seats[0]!.away === 'absent');
});

test('whoever takes a freed seat is not taken for the writer of its messages', async () => {
  const { url, north, east, table } = await tableOf(3, 2);
  await east.session.say('Bye');
  await east.session.leave();
  await device(url).claimSeat({ table, name: 'South' });
  await until(() => north.session.info.seats[1]?.name === 'South');
  expect(linesOf(north)).toEqual(['null East: Bye']);
});

test('the table’s host can erase it, and the game goes on', async () => {
  const { north, east } = await tableOf(2, 2);
  await north.move('run');
  await east.session.say('Something rude');
  await expect(east.session.eraseChat()).rejects.toMatchObject({ code: 'not-host' });
  await north.session.eraseChat();
  await until(() => east.session.chat.length === 0);
  await east.move('run');
  await east.session.say('Sorry');
  expect([linesOf(east), east.session.state.moveCount]).toEqual([['1 East: Sorry'], 2]);
});

test('whoever runs the server can turn it off, which hides what was written too', async () => {
  const { north, restart } = await tableOf(2, 2);
  await north.session.say('Hello');
  const { url } = await restart({ chat: false });
  const [again] = await sitAll(url, [north.ticket]);
  await expect(again!.session.say('Hello?')).rejects.toMatchObject({ code: 'no-chat' });
  expect([(await describeServer(url)).hasChat, again!.session.chat]).toEqual([false, []]);
});
