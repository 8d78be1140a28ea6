import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { expect, onTestFinished, test } from 'vitest';
import { openTableAdmin } from '../admin/table-admin.js';
import { DAY_MS } from '../tables/clocks.js';
import { device, startServer, twoAt, until } from './hosting.js';
import { controlTime } from './time.js';

/** What a host can do beside a running server, on any database. `contentsOf` gives all that it holds, as text. */
export function adminSuite(
  fresh: () => Promise<string> | string,
  contentsOf: (database: string) => Promise<string> | string,
) {
  async function start() {
    const server = await startServer({ database: await fresh() });
    const admin = await openTableAdmin(server.database);
    onTestFinished(() => admin.close());
    const list = async () => {
      const tables = [];
      for await (const table of admin.list()) tables.push(table);
      return tables;
    };
    return { ...server, admin, list };
  }

  test('a table is listed, and stopped under its players', async () => {
    const { url, admin, list } = await start();
    const { table, north, south } = await twoAt(url, ladder, { clock: { minutes: 10 } });
    await north.move(climb(1));
    expect(await list()).toMatchObject([
      { table, game: 'ladder', status: 'playing', seats: ['North', 'South'], moves: 1 },
    ]);
    expect(await admin.stop(table.slice(0, 8), 'Closed for the night.')).toBe(table);
    await expect(south.run).rejects.toThrow('Closed for the night.');
    expect([(await south.session.fetchRecord()).moves, south.session.clocks![0]!.endsAt]).toEqual([
      [climb(1)],
      null,
    ]);
    await expect(admin.stop(table)).rejects.toThrow('stopped already');
    await expect(admin.stop('%%%%')).rejects.toThrow('no table’s id');
  });

  test('a deleted table takes no further move, and leaves nothing behind', async () => {
    const { url, database, admin, list } = await start();
    const [gone, kept] = [
      await twoAt(url, ladder, { seats: [{ name: 'Zebedee' }, null] }),
      await twoAt(url, ladder),
    ];
    expect(await contentsOf(database)).toContain('Zebedee');
    await admin.delete(gone.table);
    gone.north.human.setAction(climb(1));
    await expect(gone.south.run).rejects.toMatchObject({ code: 'no-table' });
    expect([gone.south.session.state.moveCount, await list()]).toMatchObject([0, [{ table: kept.table }]]);
    expect(await contentsOf(database)).not.toContain('Zebedee');
  });

  test('a name is erased from every table, on the screen and on the disk, and the games go on', async () => {
    const { url, database, admin } = await start();
    const seats = [{ name: 'Zebedee' }, null];
    const [one, other] = [
      await twoAt(url, ladder, { seats }),
      await twoAt(url, ladder, { seats }),
      await twoAt(url, ladder),
    ];
    await one.north.move(climb(1));
    await other.north.session.callOff();
    expect(await admin.eraseName('Zebedee')).toBe(2);
    await until(() => [one, other].every(({ south }) => south.session.info.seats[0]?.name === 'Player 1'));
    await one.north.move(climb(1));
    expect([one.north.session.view().heights, one.north.session.info.seats[1]?.name]).toEqual([
      [2, 0],
      'South',
    ]);
    expect(await contentsOf(database)).not.toContain('Zebedee');
  });

  test('chat is erased with its writer’s name, or all at once, on the screen and on the disk', async () => {
    const { url, database, admin } = await start();
    const { table, north, south } = await twoAt(url, ladder, {
      seats: [{ name: 'Zebedee' }, null],
      drawOrder: true,
    });
    await north.session.say('Xylophone');
    await south.session.say('Quagmire');
    await admin.eraseName('Zebedee');
    await until(() => south.session.chat.length === 1);
    expect(await contentsOf(database)).toContain('Quagmire');
    expect(await contentsOf(database)).not.toMatch(/Zebedee|Xylophone/);
    expect([await admin.eraseChat(table), await admin.eraseChat()]).toEqual([1, 0]);
    await until(() => south.session.chat.length === 0);
    expect(await contentsOf(database)).not.toContain('Quagmire');
  });

  test('what was played is kept for good, unless the host sets a retention', async () => {
    const time = controlTime();
    const server = await start();
    const unstarted = await device(server.url).createTable({
      game: 'ladder',
      seats: [{ name: 'North' }, null],
    });
    const [running, over] = [
      await twoAt(server.url, ladder),
      await twoAt(server.url, ladder, { setup: { top: 1 } }),
    ];
    await over.north.move(climb(1));
    time.skip(1000 * DAY_MS);
    const later = await server.restart();
    await until(() => later.logged.includes('deleted 1 tables that were past their time'));
    expect(await device(later.url).describeTables([unstarted, running, over])).toMatchObject([
      null,
      { status: 'playing' },
      { status: 'over' },
    ]);

    await until(() => running.north.session.link.status === 'online');
    await running.north.move(climb(1));
    time.skip(29 * DAY_MS);
    const strict = await later.restart({ limits: { retentionDays: 30 } });
    await until(() => strict.logged.includes('deleted 1 tables that were past their time'));
    expect(await server.list()).toMatchObject([{ table: running.table }]);
    expect(await contentsOf(server.database)).toContain(running.table);
  });
}
