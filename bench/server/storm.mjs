// 1,000 sockets come to 500 games of Inlay of 1,000 moves each, at a server that has just started.
// By itself, `node bench/server/storm.mjs DIST` measures another build.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import Database from 'libsql';
import { startChild } from './child.mjs';

const TABLES = 500;
const MOVES = 1000;

/** Both seats swap a piece back and forth. Gives their tickets. */
async function playLongGame(server, inlay) {
  const first = await server.createTable({
    game: 'inlay',
    setup: { players: 2 },
    seats: [{ name: 'A' }, null],
  });
  const tickets = [first, await server.claimSeat({ table: first.table, name: 'B' })];
  let resolve;
  const isLong = new Promise((given) => (resolve = given));
  let asked = 0;
  const getActionAsync = async ({ view }) => {
    if (asked++ === MOVES) return new Promise(() => resolve());
    const [give, take] = view.players[view.seat].supply.I2 > 0 ? ['I2', 'I3'] : ['I3', 'I2'];
    return { type: 'exchangePiece', give, take };
  };
  for (const ticket of tickets)
    void (await server.open({ game: inlay, ...ticket, player: { getActionAsync } })).run();
  await isLong;
  server.close();
  return tickets;
}

/** The copies have the same seats, so the same tokens open them. Gives the id of every table. */
function copyTable(path) {
  const database = new Database(path);
  database.exec(`
    create temp table copies as with recursive n(i) as (select 2 union all select i + 1 from n where i < ${TABLES})
      select lower(hex(randomblob(12))) as id from n;
    create temp table originals as select * from moves;
    insert into moves select copies.id, ply, entry from copies, originals order by 1, 2`);
  const ids = database.prepare('select distinct table_id from moves').all();
  database.exec('pragma wal_checkpoint(truncate)');
  database.close();
  return ids.map(({ table_id }) => table_id);
}

async function measure(dist, database) {
  const load = (name) => import(pathToFileURL(join(dist, name)).href);
  const [{ connect }, { inlay }] = await Promise.all(['client.js', 'inlay.js'].map(load));
  let host = await startChild('host.mjs', 'ours', database, dist);
  const { url } = await host.call('started');
  const restart = async (meanwhile) => {
    await host.stop();
    const result = await meanwhile();
    host = await startChild('host.mjs', 'ours', database, dist, new URL(url).port);
    return result;
  };
  const tickets = await playLongGame(connect(url), inlay);
  const tables = await restart(() => copyTable(database));

  const connections = [];
  const open = async (table, { token }) => {
    const connection = connect(url);
    connections.push(connection);
    for (;;) {
      const session = await connection.open({ game: inlay, table, token }).catch(() => null);
      if (session) return session;
    }
  };
  const watch = async (arrive) => {
    const start = performance.now();
    await arrive();
    return { seconds: (performance.now() - start) / 1000, ...(await host.call('strain')) };
  };
  let sessions;
  const reloaded = await watch(async () => {
    sessions = await Promise.all(tables.flatMap((table) => tickets.map((ticket) => open(table, ticket))));
  });
  await restart(() => sleep(200));
  const reconnected = await watch(async () => {
    while (sessions.some(({ link }) => link.status !== 'online')) await sleep(100);
  });
  if (sessions.some((session) => session.log().length !== MOVES)) throw new Error('A log is not whole.');
  for (const connection of connections) connection.close();
  await host.stop();
  return { reconnected, reloaded };
}

export async function storm(row, dist = fileURLToPath(new URL('../../dist', import.meta.url))) {
  const folder = mkdtempSync(join(tmpdir(), 'turnsmith-bench-'));
  const results = await measure(dist, join(folder, 'tables.db')).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  for (const [name, { stallMs, peakMb, heldMb, seconds }] of Object.entries(results))
    row(
      `1,000 sockets, ${name}: longest stall`,
      `${stallMs.toFixed(0)} ms`,
      `heap ${heldMb.toFixed(0)} MB held, ${peakMb.toFixed(0)} MB at most; all in after ${seconds.toFixed(1)} s`,
    );
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await storm((...cells) => console.log(cells.join('   ')), process.argv[2]);
