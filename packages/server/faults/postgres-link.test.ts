import { setTimeout as sleep } from 'node:timers/promises';
import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { device, startServer, twoAt, until } from '../src/test-support/hosting.js';
import { open } from '../src/test-support/storage-suite.js';
import { startLink } from './test-support/database-link.js';
import { startPostgres } from './test-support/postgres.js';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

async function linked() {
  const link = await startLink(await postgres.freshDatabase());
  onTestFinished(() => link.close());
  return link;
}

test.each([
  ['at once', false],
  ['only later', true],
])(
  'a move whose commit is not answered is played once and never refused, if the database is back %s',
  async (_when, staysDown) => {
    const link = await linked();
    const { north, south } = await twoAt((await startServer({ database: link.url })).url, ladder);
    const refusals: unknown[] = [];
    north.session.refusals$.subscribe((refusal) => refusals.push(refusal));
    const isCut = link.cutAfterCommitOf('climb', staysDown);
    const moved = north.move(climb(2));
    await isCut;
    await sleep(2000);
    expect(north.session.link.isSending || !staysDown).toBe(true);
    link.restore();
    await moved;
    await until(() => south.session.state.moveCount === 1);
    expect([refusals, north.session.view().heights]).toEqual([[], [2, 0]]);
  },
);

test('so is the taking of a seat', async () => {
  const link = await linked();
  const connection = device((await startServer({ database: link.url })).url);
  const { table } = await connection.createTable({ game: 'ladder', seats: [{ name: 'North' }, null] });
  const isCut = link.cutAfterCommitOf('South', true);
  const claim = connection.claimSeat({ table, name: 'South' });
  await isCut;
  await sleep(2000);
  link.restore();
  expect((await claim).seat).toBe(1);
});

test('when all connections die in silence, only the first query after that is lost', async () => {
  const link = await linked();
  const { store } = await open(link.url);
  await Promise.all(Array.from({ length: 30 }, () => store.read('a', 0)));
  link.silence();
  await expect(store.read('a', 0)).rejects.toThrow('timeout');
  expect(await Promise.all(Array.from({ length: 30 }, () => store.read('a', 0)))).toHaveLength(30);
});

test('deadlines go on after that, and no dead connection is kept', async () => {
  const link = await linked();
  const { url } = await startServer({ database: link.url });
  const { south } = await twoAt(url, ladder, { clock: { minutes: 0.05 } });
  const stillOpen = link.silence();
  await until(() => south.session.info.seats[0]?.away === 'timeout');
  expect(await until(() => stillOpen() === 0)).toBe(true);
});
