// `npm run bench:server [-- SECTION…]`: our server, with durable commits, beside boardgame.io's in-memory one.
// It reports; it does not pass or fail.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { startPostgres } from '../../packages/server/faults/test-support/postgres.ts';
import { median, ratioOf } from '../measure.mjs';
import { startChild } from './child.mjs';
import { fairBots } from './fair-bots.mjs';
import { storm } from './storm.mjs';

const TABLES = 200;
const PACE = 330;
const ROUNDS = 5;
const WARM_UPS = 4;

const folder = mkdtempSync(join(tmpdir(), 'turnsmith-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const clients = await startChild('clients.mjs');
let databases = 0;

const row = (name, figure, note = '') =>
  console.log(`${name.padEnd(46)}${figure.padStart(24)}   ${note}`.trimEnd());
const of = (rounds, field) => rounds.map((one) => one[field]);
const middle = (rounds, field, digits = 0) => median(of(rounds, field)).toFixed(digits);
function ratio(rounds, baseline, field) {
  const { median: typical, low, high } = ratioOf(of(rounds, field), of(baseline, field));
  return `${typical.toFixed(2)}× (${low.toFixed(2)}–${high.toFixed(2)})`;
}

async function start(kind, database = join(folder, `${databases++}.db`)) {
  const child = await startChild('host.mjs', kind, database);
  return { kind, database, ...child, ...(await child.call('started')) };
}

/** Seats `tables` tables, which is not measured, and then measures their moves. */
async function round(hosts, { rate = 0, tables = TABLES, plies } = {}) {
  const read = async (name) => Promise.all(hosts.map((host) => host.call(name)));
  const bytes = async () => (await read('traffic')).reduce((sum, one) => sum + one.read + one.written, 0);
  const cpu = async () => (await read('cpuMs')).reduce((sum, ms) => sum + ms, 0);
  await clients.call('seat', hosts[0].kind, of(hosts, 'url'), tables);
  await sleep(300);
  const before = { bytes: await bytes(), cpu: await cpu() };
  const { moves, seconds, p95 } = await clients.call('play', rate, ...(plies ? [plies] : []));
  const result = {
    cpu: ((await cpu()) - before.cpu) / moves,
    bytes: ((await bytes()) - before.bytes) / moves,
  };
  await clients.call('leave');
  await sleep(300);
  return { ...result, speed: moves / seconds, p95 };
}

/** Runs the contenders in turn, round after round, so that a busy moment slows them alike. */
async function alternate(contenders, rounds = ROUNDS) {
  const results = contenders.map(() => []);
  for (let count = 0; count < rounds; count++) {
    for (const [index, contender] of contenders.entries()) results[index].push(await contender());
  }
  return results;
}

async function warm(...hosts) {
  await alternate([() => round(hosts)], WARM_UPS);
  return hosts;
}
const stop = (hosts) => Promise.all(hosts.map((host) => host.stop()));

async function peer() {
  const [ours, theirs] = [await warm(await start('ours')), await warm(await start('peer'))];
  const pair = (options) => alternate([() => round(ours, options), () => round(theirs, options)]);
  const compare = (name, [us, them], field, digits, target) =>
    row(
      name,
      `${middle(us, field, digits)} against ${middle(them, field, digits)}`,
      `${ratio(us, them, field)}${target}`,
    );
  const saturated = await pair();
  compare('CPU ms a move, saturated', saturated, 'cpu', 3, ', target 0.33×');
  compare('Moves a second, saturated', saturated, 'speed', 0, '');
  const relay = await warm(await start('relay'));
  const bare = await alternate([() => round(relay), () => round(theirs)]);
  compare('The same CPU for a bare Socket.IO relay', bare, 'cpu', 3, '');
  const paced = await pair({ rate: PACE });
  compare(`CPU ms a move, at ${PACE} a second`, paced, 'cpu', 3, ', target 1×');
  compare('Bytes a move, both ways and both seats', paced, 'bytes', 0, ', target 0.33×');
  await stop([...ours, ...theirs, ...relay]);
}

async function inlay() {
  const host = await start('ours');
  for (const players of [2, 4]) {
    const before = await host.call('traffic');
    let deliveries = 0;
    for (let game = 0; game < 3; game++) deliveries += await clients.call('playInlay', host.url, players);
    const bytes = ((await host.call('traffic')).written - before.written) / deliveries;
    row(`Inlay for ${players}: bytes a move to each seat`, bytes.toFixed(0), 'target 1,500');
  }
  await host.stop();
}

async function live() {
  const hosts = await warm(await start('ours'));
  for (const [name, rate, plies] of [
    ['saturated', 0],
    [`at ${PACE} a second`, PACE, 2],
  ]) {
    const [many, few] = await alternate(
      [() => round(hosts, { rate, plies, tables: 2000 }), () => round(hosts, { rate })],
      3,
    );
    row(
      `CPU ms a move, 2,000 tables, ${name}`,
      `${middle(many, 'cpu', 3)} against ${middle(few, 'cpu', 3)}`,
      `${ratio(many, few, 'cpu')}, target 1.5×`,
    );
  }
  await stop(hosts);
}

/** Copies one half-played table 100,000 times. Every other copy has a deadline in a day. */
function multiply(path) {
  const database = new Database(path);
  database.exec(`
    create temp table copies as with recursive n(i) as (select 1 union all select i + 1 from n where i < 100000)
      select i, lower(hex(randomblob(12))) as id from n;
    insert into moves select copies.id, ply, entry from copies, moves order by 1, 2;
    insert into tables select copies.id, game, iif(i % 2, ${Date.now() + 86_400_000}, null), expires_at, changed_on from copies, tables;
    pragma wal_checkpoint(truncate)`);
  database.close();
}

async function idle() {
  const [full, empty] = [await start('ours'), await start('ours')];
  await round([full], { tables: 1, plies: 4 });
  await stop([full, empty]);
  multiply(full.database);
  const startOn =
    ({ database }) =>
    async () => {
      const host = await start('ours', database);
      await sleep(1000);
      const megabytes = (await host.call('resident')) / 1e6;
      await host.stop();
      return { ...host, megabytes };
    };
  const [many, none] = await alternate([startOn(full), startOn(empty)], 7);
  for (const [name, field] of [
    ['resident MB', 'megabytes'],
    ['ms to start', 'startMs'],
  ])
    row(
      `100,000 idle tables: ${name}`,
      `${middle(many, field)} against ${middle(none, field)}`,
      `${ratio(many, none, field)}, target 1.1×`,
    );
}

async function bots() {
  const [busy, calm] = [await warm(await start('ours')), await warm(await start('ours'))];
  let botMoves = 0;
  const beside = async () => {
    await clients.call('startBots', busy[0].url, 4);
    const result = await round(busy, { rate: PACE });
    botMoves += await clients.call('stopBots');
    // The moves that were under way must not run into the round without bots.
    await sleep(1000);
    return result;
  };
  const [withBots, without] = await alternate([beside, () => round(calm, { rate: PACE })], 3);
  row(
    'p95 ms to acknowledge, beside 4 hard bots',
    `${middle(withBots, 'p95', 1)} against ${middle(without, 'p95', 1)}`,
    `${ratio(withBots, without, 'p95')}, target 2×; ${botMoves} bot moves`,
  );
  await stop([...busy, ...calm]);
}

async function postgres() {
  const server = await startPostgres();
  try {
    for (const count of [1, 2]) {
      const database = await server.freshDatabase();
      const hosts = await warm(
        ...(await Promise.all(Array.from({ length: count }, () => start('ours', database)))),
      );
      const [saturated, paced] = await alternate([() => round(hosts), () => round(hosts, { rate: PACE })], 3);
      row(
        `PostgreSQL, ${count} × Node: saturated`,
        `${middle(saturated, 'cpu', 3)} CPU ms a move`,
        `${middle(saturated, 'speed')} moves/s`,
      );
      row(
        `PostgreSQL, ${count} × Node: at ${PACE} a second`,
        `${middle(paced, 'cpu', 3)} CPU ms a move`,
        `p95 ${middle(paced, 'p95', 1)} ms`,
      );
      await stop(hosts);
    }
  } finally {
    await server.remove();
  }
}

const SECTIONS = {
  peer,
  inlay,
  live,
  idle,
  bots,
  fair: () => fairBots(row),
  storm: () => storm(row),
  postgres,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
console.log(
  `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}\n`,
);
for (const name of wanted) {
  if (!Object.hasOwn(SECTIONS, name))
    throw new Error(`The sections are: ${Object.keys(SECTIONS).join(', ')}.`);
  await SECTIONS[name]();
}
await clients.stop();
