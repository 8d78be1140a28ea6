import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { expect, onTestFinished, test } from 'vitest';
import { device, startServer, tempFolder, twoAt, until } from '../src/test-support/hosting.js';
import { runCommand } from '../src/test-support/server-command.js';
import { startPostgres } from './test-support/postgres.js';

async function freshDatabase(engine: string) {
  if (engine === 'SQLite') return join(tempFolder(), 'tables.db');
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  return postgres.freshDatabase();
}

test.each(['SQLite', 'PostgreSQL'])(
  'a host looks after the tables of a running server on %s',
  async (engine) => {
    const { url, database } = await startServer({ database: await freshDatabase(engine) });
    const tables = (...args: string[]) => runCommand(['tables', ...args], { TURNSMITH_DATABASE: database });
    const { table, north, south } = await twoAt(url, ladder, { seats: [{ name: '-Łucja' }, null] });
    const waiting = await device(url).createTable({ game: 'ladder', seats: [{ name: '-Łucja' }, null] });
    const start = table.slice(0, 8);
    await north.move(climb(1));

    const { stdout } = await tables('list');
    expect(stdout).toMatch(new RegExp(`^${start} +ladder +playing +1 +[-\\d]+ [:\\d]+  -Łucja, South$`, 'm'));
    expect(stdout).toMatch(/ waiting .* -Łucja, \(open\)$/m);

    expect((await tables('erase-name', '--table', start, '--', '-Łucja')).stdout).toContain('from 1 table.');
    await until(() => south.session.info.seats[0]?.name === 'Player 1');
    await north.move(climb(1));
    expect((await tables('erase-name', 'Nobody')).stdout).toContain('No table holds that name.');

    expect((await tables('stop', start, '--reason', 'Closing\u001b[2J')).stdout).toContain(
      `${table} is stopped`,
    );
    await until(() => south.session.info.status === 'stopped');
    expect((await tables('list')).stdout).toMatch(/Player 1, South\n +Closing\ufffd\[2J/);

    expect((await tables('delete', waiting.table)).stdout).toContain('is deleted');
    const listed = (await tables('list', '--json')).stdout.trim().split('\n');
    expect(listed.map((line) => JSON.parse(line))).toMatchObject([{ table, status: 'stopped', moves: 2 }]);
    expect(await tables('delete', waiting.table)).toMatchObject({
      status: 1,
      stderr: `ladder: No table’s id starts with ${waiting.table}.\n`,
    });
  },
);

test('a mistyped database is not created', async () => {
  const folder = tempFolder();
  const { status, stderr } = await runCommand(['tables', 'list', '--database', join(folder, 'tabels.db')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('There is no database at')]);
  expect(readdirSync(folder)).toEqual([]);
});
