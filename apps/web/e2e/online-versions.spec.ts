import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { BUILT_APP, type Host } from './online-support/host.js';
import { linkOf, startedTable } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { BOT_LINK, button, expectSinglesHeld, goToMenu, takeSingle } from './test-support/quick-moves.js';

const PAIR = ['North', 'South'];
const WITH_WORKER = { serviceWorkers: 'allow' } as const;

const untilCached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** Puts another site at the host's address, for as long as `visit` takes. */
async function withSite(host: Host, site: RequestListener, visit: () => Promise<void>) {
  await host.kill();
  const server = createServer(site);
  await once(server.listen(Number(new URL(host.url).port), '127.0.0.1'), 'listening');
  await visit().finally(() => server.close().closeAllConnections());
  await host.start();
}

function countLoads(page: Page) {
  const loads = { count: 0 };
  page.on('domcontentloaded', () => loads.count++);
  return loads;
}

test('a first visit by an invite is not reloaded', async ({ host, newDevice }) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice(WITH_WORKER);
  const loads = countLoads(page);
  await page.goto(linkOf(host.url, north));
  await untilCached(page);
  await takeSingle(page);
  await expectSinglesHeld(page, 2);
  expect(loads.count).toBe(1);
});

for (const field of ['protocol', 'rulesVersion']) {
  test(`a page of another ${field} is told to reload, and keeps its seat`, async ({ host, newDevice }) => {
    const [north] = await startedTable(host, PAIR);
    const page = await newDevice();
    let isOutOfDate = false;
    await page.routeWebSocket(/api\/socket/, (socket) => {
      const server = socket.connectToServer();
      const aged = (text: string) => text.replace(new RegExp(`"${field}":\\d+`), `"${field}":0`);
      socket.onMessage((message) => server.send(isOutOfDate ? aged(String(message)) : message));
    });
    await page.goto(linkOf(host.url, north));
    await takeSingle(page);
    await expectSinglesHeld(page, 2);

    isOutOfDate = true;
    await host.kill();
    await host.start();
    await expect(page.getByRole('alert')).toContainText('Reload the page');
    isOutOfDate = false;
    await button(page, 'Reload').click();
    await expectSinglesHeld(page, 2);
  });
}

test('that reload gets past the cached app', async ({ host, newDevice }) => {
  const page = await newDevice(WITH_WORKER);
  const files = sirv(BUILT_APP, { dev: true });
  const worker = await (await fetch(`${host.url}/sw.js`)).text();
  let version = 1;
  const site: RequestListener = (request, response) => {
    if (request.url === '/api/info')
      response.end(JSON.stringify({ protocol: 999, games: [{ id: 'inlay' }] }));
    else if (request.url !== '/sw.js') files(request, response);
    else
      response
        .writeHead(200, { 'Content-Type': 'text/javascript' })
        .end(
          `${worker}\naddEventListener('activate', (e) => e.waitUntil(caches.open('version ${version}')));`,
        );
  };
  await withSite(host, site, async () => {
    await page.goto(`${host.url}/?page=online`);
    await untilCached(page);
    version = 2;
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    expect(await page.evaluate(() => caches.has('version 2'))).toBe(true);
  });
});

const NO_INFO = expect.stringMatching(/status of 404 .*\/api\/info$/);

for (const [kind, single, errorsOfVisit] of [
  ['a static host', false, [NO_INFO]],
  ['a static host that answers every path with the app', true, []],
] as const) {
  test(`${kind} says why friends cannot join`, async ({ host, newDevice, errors }) => {
    const page = await newDevice();
    await withSite(host, sirv(BUILT_APP, { dev: true, single }), async () => {
      for (const query of ['page=online&game=inlay', `table=${'a'.repeat(24)}`]) {
        await page.goto(`${host.url}/?${query}`);
        await expect(page.getByRole('heading')).toHaveText('Friends cannot join here');
        await expect(page.getByText('--host 0.0.0.0')).toBeVisible();
        await expect.poll(() => errors).toEqual(errorsOfVisit);
        errors.length = 0;
      }
      await page.goto(host.url);
      await page.getByRole('link', { name: 'Open tables' }).click();
      await expect(page.getByText('This site has no online tables.')).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect.poll(() => errors).toEqual(errorsOfVisit);
      errors.length = 0;
    });
  });
}

test('local play loads none of the client’s code, and calls no server', async ({ host, newDevice }) => {
  const page = await newDevice();
  const bodies: Promise<string>[] = [];
  const calls: string[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.text()));
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  page.on('websocket', (socket) => calls.push(socket.url()));
  /** Words of Socket.IO, of the client and of the QR library that a minifier keeps. */
  const loadedParts = async () => {
    const code = (await Promise.all(bodies)).join();
    return ['connect_error', 'hosts no tables', 'Data too long'].filter((words) => code.includes(words));
  };

  await page.goto(host.url + BOT_LINK);
  await takeSingle(page);
  await goToMenu(page);
  await page.getByRole('link', { name: 'Set up a game: Inlay' }).click();
  await expect(button(page, 'Start the game')).toBeVisible();
  expect([await loadedParts(), calls]).toEqual([[], []]);

  await page.goBack();
  await page.getByRole('link', { name: 'Play online: Inlay' }).click();
  await page.getByLabel('Your name').fill('North');
  await button(page, 'Set up the table').click();
  await expect(button(page, 'Copy')).toBeVisible();
  expect(await loadedParts()).toEqual(['connect_error', 'hosts no tables']);
});
