import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { rawClient, until } from '../src/test-support/hosting.js';
import { appWith, startServing } from '../src/test-support/server-command.js';
import { keepBusy, NO_RATE_LIMITS } from './test-support/busy-tables.js';
import { startManualsNginx } from './test-support/nginx.js';
import { freePort, startPostgres } from './test-support/postgres.js';

const SCRIPT = randomBytes(200_000).toString('hex');

/** Asks for `url` again and again, and keeps every answer that is not the whole of `expected`. */
async function keepAsking(
  url: string,
  expected: string,
  tally: { answers: number; wrong: string[] },
  signal: AbortSignal,
) {
  while (!signal.aborted) {
    const body = await fetch(url)
      .then((response) => response.text())
      .catch(String);
    if (body !== expected) tally.wrong.push(`${url}: ${body.slice(0, 80)}`);
    tally.answers++;
  }
}

test('behind the manual’s nginx, a rolling restart under load fails no request and no game', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const env = { TURNSMITH_DATABASE: await postgres.freshDatabase(), APP: appWith({ 'app.js': SCRIPT }) };
  const ports = [await freePort(), await freePort()];
  const start = (port: number) =>
    startServing(['--port', String(port), '--proxies', '1', ...NO_RATE_LIMITS], env);
  const servers = await Promise.all(ports.map(start));
  const { url, secureUrl, ca, statuses } = await startManualsNginx(ports);
  const Origin = new URL(secureUrl).origin;
  expect(await rawClient(secureUrl, { ca, extraHeaders: { Origin } }).refusal).toBeNull();

  const tables = keepBusy(url, 10);
  const tally = { answers: 0, wrong: [] };
  const asking = new AbortController();
  onTestFinished(() => asking.abort());
  const askers = [1, 2, 3].flatMap(() => [
    keepAsking(url, '<h1>Ladder</h1>', tally, asking.signal),
    keepAsking(`${url}app.js`, SCRIPT, tally, asking.signal),
  ]);
  for (const index of [0, 1, 0, 1, 0, 1]) {
    const [moves, answers] = [tables.moves(), tally.answers];
    await until(() => tables.moves() > moves + 50 && tally.answers > answers + 50);
    expect((await servers[index]!.stop()).status).toBe(0);
    servers[index] = await start(ports[index]!);
  }
  asking.abort();
  await Promise.all([...askers, tables.finish()]);

  expect(tally.wrong.slice(0, 5)).toEqual([]);
  expect(statuses()).toEqual(new Set(['101', '200']));
});
