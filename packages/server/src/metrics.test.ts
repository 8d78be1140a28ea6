import { ladder } from '@turnsmith/core/test-support/ladder';
import { expect, test } from 'vitest';
import { rawClient, startServer, twoAt } from './test-support/hosting.js';

async function scrape(url: string | undefined) {
  const lines = (await (await fetch(url!)).text()).split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(
    lines.map((line) => line.split(' ')).map(([name, value]) => [name, Number(value)]),
  );
}

test('there are no metrics unless they are asked for, and never on the public port', async () => {
  expect((await startServer()).host.metricsUrl).toBeUndefined();
  const { url, host } = await startServer({ metrics: { port: 0 } });
  expect(host.metricsUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/metrics$/);
  for (const path of ['metrics', 'api/metrics']) expect((await fetch(url + path)).status).toBe(404);
  await host.close();
  await expect(fetch(host.metricsUrl!)).rejects.toThrow('fetch failed');
});

test('the metrics follow what happens, and a scrape changes none of them', async () => {
  const { url, host } = await startServer({ metrics: { port: 0 } });
  const { north } = await twoAt(url, ladder);
  await north.move({ type: 'climb', rungs: 1 });
  await rawClient(url, { extraHeaders: { Origin: 'https://other.test' } }).refusal;
  await scrape(host.metricsUrl);
  expect(await scrape(host.metricsUrl)).toMatchObject({
    turnsmith_healthy: 1,
    turnsmith_sockets: 4,
    turnsmith_sockets_refused_total: 1,
    turnsmith_sockets_dropped_total: 0,
    turnsmith_tables_in_memory: 1,
    turnsmith_moves_stored_total: 1,
    turnsmith_storage_errors_total: 0,
    turnsmith_rule_failures_total: 0,
    turnsmith_bot_failures_total: 0,
    process_resident_memory_bytes: expect.any(Number),
  });
});

test('a busy metrics port is refused, and the database is left free', async () => {
  const [{ port }, { host, database }] = [await startServer(), await startServer()];
  await host.close();
  await expect(startServer({ database, metrics: { port } })).rejects.toThrow('with --metrics-port');
  expect((await fetch(`${(await startServer({ database })).url}api/health`)).status).toBe(200);
});
