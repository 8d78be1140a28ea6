import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { exportRecord, presetSettings } from './test-support/app.js';
import {
  BOT_LINK,
  button,
  expectSinglesHeld,
  goToMenu,
  pressAndConfirm,
  takeSingle,
} from './test-support/quick-moves.js';
import { test as base, expect } from './test-support/test.js';

const FOLDER = '/games/turnsmith';

/** Hosts the app in a folder, as GitHub Pages does, so that a test can take it away or publish a new version. */
const test = base.extend<{ site: { url: string; close: () => void; publish: () => void } }>({
  site: async ({ baseURL }, provide) => {
    let version = 1;
    const server = createServer(({ url = '' }, response) => {
      if (url === `${FOLDER}/api/health`) return void response.end('The server is well.');
      if (!url.startsWith(`${FOLDER}/`)) return void response.writeHead(404).end();
      void fetch(baseURL! + url.slice(FOLDER.length)).then(async (answer) => {
        response.writeHead(answer.status, { 'Content-Type': answer.headers.get('Content-Type')! });
        response.write(Buffer.from(await answer.arrayBuffer()));
        response.end(url.endsWith('/sw.js') ? `\n// ${version}` : undefined);
      });
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const close = () => server.close().closeAllConnections();
    await provide({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
      close,
      publish: () => version++,
    });
    close();
  },
});

test.use({ serviceWorkers: 'allow' });

const untilCached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const hasWaitingUpdate = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

test('after one visit to the menu, both games and the bots work with no server', async ({ page, site }) => {
  await page.goto(`${site.url}/`);
  await untilCached(page);
  site.close();
  await page.context().setOffline(true);

  await page.goto(site.url + BOT_LINK);
  await pressAndConfirm(page, 'Pass');
  await takeSingle(page);
  await expectSinglesHeld(page, 2);
  await expect(page.getByText('went wrong')).toHaveCount(0);

  await page.goto(`${site.url}/?game=delve&seed=1`);
  expect((await exportRecord(page)).game).toBe('delve');
});

test('only the chosen language is fetched, and all of it then works with no server', async ({
  page,
  site,
}) => {
  await presetSettings(page, { language: 'de' });
  await page.goto(`${site.url}/`);
  await untilCached(page);
  const catalogs = (await (await page.request.get(`${site.url}/locales/de.json`)).json()) as string[];
  const cached = () =>
    page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all
        .flat()
        .flatMap(({ url }) => /assets\/locales\/.*/.exec(url) ?? [])
        .toSorted();
    });
  await expect.poll(cached).toEqual(catalogs.toSorted());
  site.close();
  await page.context().setOffline(true);

  await page.goto(`${site.url}/?game=delve&seed=1`);
  await expect(button(page, 'Erkunden')).toBeVisible();
  await page.goto(`${site.url}/?game=hearts&seats=human,easy,easy,easy&seed=5`);
  await expect(page.getByText('Wähle drei Karten zum Weitergeben.').first()).toBeVisible();
});

test('the service worker leaves the server’s routes alone', async ({ page, site }) => {
  await page.goto(`${site.url}/`);
  await untilCached(page);
  const answer = await page.goto(`${site.url}/api/health`);
  expect([await answer!.text(), answer!.fromServiceWorker()]).toEqual(['The server is well.', false]);
});

test('the browser finds the app installable', async ({ page }) => {
  await page.goto('/');
  await untilCached(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data!) as { display: string; icons: { src: string }[] };
  expect(display).toBe('standalone');
  for (const { src } of icons)
    expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');
});

test('an update leaves a game alone, and is offered on the menu of the only tab', async ({ page, site }) => {
  await page.goto(site.url + BOT_LINK);
  await untilCached(page);
  let loads = 0;
  page.on('load', () => loads++);
  site.publish();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => hasWaitingUpdate(page)).toBe(true);
  await takeSingle(page);
  await expect(page.getByText('new version')).toHaveCount(0);

  const other = await page.context().newPage();
  await other.goto(`${site.url}/`);
  await expect(other.getByRole('link', { name: 'Continue Inlay' })).toBeVisible();
  await expect(button(other, 'Update')).toHaveCount(0);
  await other.close();

  await goToMenu(page);
  expect(loads).toBe(0);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await hasWaitingUpdate(page)).toBe(false);
  await page.getByRole('link', { name: 'Continue Inlay' }).click();
  await expectSinglesHeld(page, 2);
});

test('an update is not lost to requests that the page makes meanwhile', async ({ page, site }) => {
  await page.goto(`${site.url}/`);
  await untilCached(page);
  site.publish();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Update').evaluate((update) =>
    update.addEventListener('click', () => {
      for (let wait = 0; wait < 60; wait += 3) setTimeout(() => void fetch('icon-192.png'), wait);
    }),
  );

  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await hasWaitingUpdate(page)).toBe(false);
});
