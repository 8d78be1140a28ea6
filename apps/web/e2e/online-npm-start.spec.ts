import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { connect, type SeatTicket } from '@turnsmith/client';
import { askPlayer, Replay, type Prompt } from '@turnsmith/core';
import { describeInlayEvent, inlay, type Inlay } from '@turnsmith/inlay';
import { createInlayBot } from '@turnsmith/inlay/bots';
import Database from 'libsql';
import { startLink } from '../../../packages/server/faults/test-support/database-link.js';
import { faultyDisk, type DiskFault } from '../../../packages/server/faults/test-support/faulty-disk.js';
import { freePort, startPostgres } from '../../../packages/server/faults/test-support/postgres.js';
import { tapLine, ticketOf } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { button } from './test-support/quick-moves.js';

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const MOVES_BETWEEN_FAULTS = 5;
const SKIP_A_YEAR = 'const now = Date.now; Date.now = () => now() + 365 * 86_400_000;';
const A_YEAR_LATER = `--import=data:text/javascript,${encodeURIComponent(SKIP_A_YEAR)}`;

/** `npm start` itself, without the build that it would do first. */
async function npmStart(database: string, env: NodeJS.ProcessEnv = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const health = () =>
    fetch(`${url}/api/health`).then(
      ({ status }) => status,
      () => 0,
    );
  let npm: ChildProcess;
  const start = async (more: NodeJS.ProcessEnv = {}) => {
    const words = ['start', '--ignore-scripts', '--', '--port', String(port), '--database', database];
    npm = spawn('npm', words, {
      cwd: CHECKOUT,
      env: { ...process.env, ...env, ...more },
      detached: true,
      stdio: 'ignore',
    });
    await expect.poll(health, { timeout: 60_000 }).toBe(200);
  };
  const kill = async () => {
    const exited = once(npm, 'exit');
    process.kill(-npm.pid!, 'SIGKILL');
    await exited;
    await expect.poll(health).toBe(0);
  };
  await start();
  return { url, health, start, kill };
}

/** Lets the next move be sent, into whatever fault has been set up. */
type Fault = (sendMove: () => void) => Promise<unknown>;

/** A guest whose answer to Sit down is lost follows the game in a browser. The moves are sent from outside it. */
async function playThrough(url: string, page: Page, faults: readonly Fault[]) {
  const client = connect(url);
  const seats = [{ name: 'North' }, null];
  const north = await client.createTable({
    game: 'inlay',
    setup: { players: 2 },
    seats,
    clock: { minutes: 10 },
  });
  const line = await tapLine(page);
  await page.goto(`${url}/?table=${north.table}`);
  await page.getByLabel('Your name').fill('South');
  line.loseFrom('claim', 'answers');
  await button(page, 'Sit down').click();
  await expect.poll(async () => (await client.describeTables([north]))[0]?.status).toBe('playing');
  line.mend();
  await page.reload();
  const south = await ticketOf(page);

  const sent: unknown[] = [];
  let allowed = 0;
  const bot = createInlayBot({ level: 'medium', seed: 1 });
  const ask = async (prompt: Prompt<Inlay>) => {
    while (sent.length >= allowed) await sleep(20, null, { signal: prompt.signal });
    const move = await askPlayer(bot, prompt);
    prompt.signal.throwIfAborted();
    sent.push(move);
    return move;
  };
  const sit = ({ table, token }: Omit<SeatTicket, 'seat'>) =>
    client.open({ game: inlay, table, token, player: { getActionAsync: ask, getRewardAsync: ask } });
  const sessions = [await sit(north), await sit(south)];
  for (const session of sessions) session.refusals$.subscribe(() => sent.pop());
  const runs = Promise.all(sessions.map((session) => session.run()));
  runs.catch(() => {});
  const isAtRest = () =>
    sessions.every(
      ({ state, link }) => state.moveCount === allowed && link.status === 'online' && !link.isSending,
    );
  try {
    for (const fault of faults) {
      allowed += MOVES_BETWEEN_FAULTS;
      await expect.poll(isAtRest, { timeout: 60_000 }).toBe(true);
      await fault(() => allowed++);
    }
    allowed = Infinity;
    const [outcome] = await runs;
    const record = await sessions[0]!.fetchRecord();
    expect([record.moves, new Replay(inlay, record).state.outcome]).toEqual([sent, outcome]);
    expect(sessions[0]!.info.seats.map((seat) => seat?.away)).toEqual([undefined, undefined]);
    const result = describeInlayEvent({ type: 'gameEnd', ...outcome! }, ['North', 'South'])!;
    await expect(
      page.getByRole('dialog', { name: 'Scores' }).getByRole('heading', { name: result }),
    ).toBeVisible();
  } finally {
    client.close();
  }
}

test.describe('npm start hosts a whole game of Inlay', () => {
  test.setTimeout(300_000);

  test('on SQLite, through a lock, a full disk, I/O errors, kills and a year’s outage', async ({
    newDevice,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), 'turnsmith-faults-'));
    const database = join(folder, 'tables.db');
    const disk = faultyDisk(database);
    const server = await npmStart(database, disk.env);
    const during =
      (begin: () => unknown, end: () => unknown): Fault =>
      async (sendMove) => {
        begin();
        sendMove();
        await expect.poll(server.health).toBe(503);
        await sleep(1000);
        end();
      };
    const outsider = new Database(database, { timeout: 5000 });
    const failing = (fault: DiskFault) => during(() => disk.fail(fault), disk.mend);
    const killed: Fault = () => server.kill().then(() => server.start());
    await playThrough(server.url, await newDevice(), [
      during(
        () => outsider.exec('begin immediate'),
        () => outsider.exec('rollback'),
      ),
      killed,
      failing('full'),
      failing('write-error'),
      failing('sync-error'),
      killed,
      () => server.kill().then(() => server.start({ NODE_OPTIONS: A_YEAR_LATER })),
    ]).finally(() => server.kill().then(() => [outsider.close(), rmSync(folder, { recursive: true })]));
  });

  test('on PostgreSQL, through lost replies, dead connections and a crash', async ({ newDevice }) => {
    const postgres = await startPostgres();
    const link = await startLink(await postgres.freshDatabase());
    const server = await npmStart(link.url);
    const losingReply =
      (staysDown: boolean): Fault =>
      async (sendMove) => {
        const isCut = link.cutAfterCommitOf(String.raw`\"move\"`, staysDown);
        sendMove();
        await isCut;
        await sleep(1000);
        link.restore();
      };
    await playThrough(server.url, await newDevice(), [
      losingReply(false),
      losingReply(true),
      async (sendMove) => [link.silence(), sendMove()],
      async (sendMove) => {
        await postgres.crash();
        sendMove();
        await expect.poll(server.health).toBe(503);
        await postgres.start();
      },
    ]).finally(async () => {
      await server.kill();
      link.close();
      await postgres.remove();
    });
  });
});
