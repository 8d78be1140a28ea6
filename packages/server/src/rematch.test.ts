import { ladder } from '@turnsmith/core/test-support/ladder';
import { inlay } from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import { device, sit, startServer, twoAt, until } from './test-support/hosting.js';

async function twoAfterAGame() {
  const { url } = await startServer();
  const { north, south } = await twoAt(url, ladder);
  await north.session.resign();
  const asked = await sit(url, ladder, await north.session.rematch());
  await until(() => south.session.info.rematch);
  return { url, north: north.session, south: south.session, asked: asked.session };
}

test.each([
  ['leaves its lobby', ({ asked }) => asked.leave(), 'The host closed the table.'],
  ['withdraws it', ({ north }) => north.declineRematch(), 'North withdrew the rematch.'],
  ['is told no', ({ south }) => south.declineRematch(), 'South declined the rematch.'],
])(
  'when whoever asked for a rematch %s, the offer goes, and another can be played',
  async (_what, act, reason) => {
    const table = await twoAfterAGame();
    const { url, north, south, asked } = table;
    await act(table);
    await until(() => !south.info.rematch && !north.info.rematch && asked.info.reason);
    expect(asked.info.reason).toBe(reason);

    const [mine, theirs] = await Promise.all([south.rematch(), north.rematch()]);
    expect([mine.table === theirs.table, mine.table === asked.table]).toEqual([true, false]);
    expect((await sit(url, ladder, mine)).session.info.status).toBe('playing');
    await expect(north.declineRematch()).rejects.toMatchObject({ code: 'started' });
  },
);

test('someone whose seat was freed takes it again while it is open, and is told when it is not', async () => {
  const slow = await twoAfterAGame();
  await slow.asked.setSeat(1, null);
  expect(await slow.south.rematch()).toMatchObject({ table: slow.asked.table, seat: 1 });

  const late = await twoAfterAGame();
  await late.asked.setSeat(1, { name: 'Bot', bot: 'random' });
  await expect(late.south.rematch()).rejects.toThrow('The rematch has no seat left for you.');
});

test('one of three who declines opens their seat, and the offer stands for the other', async () => {
  const { url } = await startServer({ games: [inlay] });
  const seats = [{ name: 'North' }, null, null];
  const tickets = [await device(url).createTable({ game: 'inlay', setup: { players: 3 }, seats })];
  for (const name of ['East', 'South'])
    tickets.push(await device(url).claimSeat({ table: tickets[0]!.table, name }));
  const [north, east] = await Promise.all(
    tickets.map(async (ticket) => (await sit(url, inlay, ticket)).session),
  );
  await north.callOff();
  const next = await north.rematch();
  await east.declineRematch();
  expect(await device(url).describeTables([tickets[0]!, next])).toMatchObject([
    { rematch: { table: next.table, declined: [1] } },
    { status: 'waiting', seats: [{ name: 'North' }, null, { name: 'South', invited: true }] },
  ]);
});
