import type { Page, Worker } from '@playwright/test';
import { inlay } from '@turnsmith/inlay';
import { serveApp } from '@turnsmith/server';
import { startPushService } from '../../../packages/server/src/test-support/push-service.js';
import { inspectSqlite } from '../../../packages/server/src/test-support/inspect.js';
import { BUILT_APP } from './online-support/host.js';
import {
  closeDialogs,
  linkOf,
  openPeople,
  playElsewhere,
  setHidden,
  startedTable,
  stripOf,
} from './online-support/people.js';
import { test as base, expect } from './online-support/test.js';
import { button, goToMenu, shelf } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const PAIR = ['North', 'South'];

/** The host's server is replaced by one that can reach only a stand-in for the push services. */
const test = base.extend<{ pushService: Awaited<ReturnType<typeof startPushService>> }>({
  pushService: async ({ host }, provide) => {
    await host.kill();
    const service = await startPushService();
    const port = Number(new URL(host.url).port);
    const served = await serveApp({
      name: 'Turnsmith',
      app: BUILT_APP,
      games: [{ game: inlay, title: 'Inlay' }],
      port,
      database: host.database,
      pushAgent: service.agent(),
      log: () => {},
    });
    await provide(service);
    await served.close();
    service.close();
  },
});

/** The browser's own subscription would go to a real push service. */
function subscribeTo(page: Page, address: object) {
  return page.context().addInitScript((json) => {
    const subscription = { ...json, toJSON: () => json, unsubscribe: async () => true };
    PushManager.prototype.subscribe = async () => subscription as PushSubscription;
    PushManager.prototype.getSubscription = async () => subscription as PushSubscription;
  }, address);
}

/** Does what the browser does with a message from its push service. */
async function deliver(page: Page, notice: object) {
  const session = await page.context().newCDPSession(page);
  const registrationId = new Promise<string>((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL.endsWith('/api/'));
      if (own) resolve(own.registrationId);
    }),
  );
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.deliverPushMessage', {
    origin: new URL(page.url()).origin,
    registrationId: await registrationId,
    data: JSON.stringify(notice),
  });
}

const shownBy = (worker: Worker) =>
  worker.evaluate(async () =>
    (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
  );

/** A browser lets a worker open or focus a window only after a real tap, so this gives what it asked for. */
const tapNotice = (worker: Worker) =>
  worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    return new Promise((resolve) => {
      self.clients.openWindow = async (url) => resolve(`open ${url}`);
      self.WindowClient.prototype.focus = async () => resolve('focus');
      const tap = new self.NotificationEvent('notificationclick', { notification });
      self.dispatchEvent(Object.assign(tap, { waitUntil: () => {} }));
    });
  });

test('one opt-in calls a person back to each of their tables, until they turn it off', async ({
  host,
  pushService,
  newDevice,
}) => {
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => startedTable(host, PAIR)));
  const browser = pushService.newBrowser();
  const page = await newDevice({ permissions: ['notifications'], serviceWorkers: 'allow' });
  await subscribeTo(page, browser.address);
  for (const [, south] of [second!, first!]) {
    await page.goto(linkOf(host.url, south));
    await expect(stripOf(page)).toBeVisible();
  }
  // Within the app, so that the page is at another table than the one that it was loaded with.
  await goToMenu(page);
  await page.locator(`a[href*="${second![0].table}"]`).click();
  await (await openPeople(page)).getByLabel('Notify me').click();
  await expect(page.getByText('also while this page is closed')).toBeVisible();
  await closeDialogs(page);
  const worker = page
    .context()
    .serviceWorkers()
    .find((one) => one.url().includes('notices.js'))!;

  await test.step('a table that is not open is opened', async () => {
    await playElsewhere(host, first![0]);
    await expect.poll(browser.kinds).toEqual(['turn']);
    await deliver(page, browser.notices[0]!);
    await expect.poll(() => shownBy(worker)).toEqual(['Inlay: It is your turn.']);
    expect(await tapNotice(worker)).toBe(`open ${host.url}/?table=${first![0].table}`);
  });

  await test.step('a hidden tab is focused, and a look at the table takes its notice away', async () => {
    await setHidden(page, true);
    await playElsewhere(host, second![0]);
    await expect.poll(browser.kinds).toEqual(['turn', 'turn']);
    await deliver(page, browser.notices[1]!);
    await expect.poll(() => shownBy(worker)).toHaveLength(1);
    expect(await tapNotice(worker)).toBe('focus');
    await deliver(page, browser.notices[1]!);
    await expect.poll(() => shownBy(worker)).toHaveLength(1);
    await setHidden(page, false);
    await expect.poll(() => shownBy(worker)).toEqual([]);
  });

  await test.step('a later table is added by itself, and all are given up together', async () => {
    const subscribed = async () =>
      (
        await inspectSqlite(host.database, (db) =>
          db.selectFrom('turnsmith_subscriptions').selectAll().execute(),
        )
      ).length;
    await page.goto(linkOf(host.url, third![1]));
    await expect.poll(subscribed).toBe(3);
    await (await openPeople(page)).getByLabel('Notify me').click();
    await expect.poll(subscribed).toBe(0);
  });
});

test('a device that gets its seats by a link is offered notices, which start once the network allows', async ({
  host,
  pushService,
  newDevice,
  errors,
}) => {
  const [north, south] = await startedTable(host, PAIR);
  const browser = pushService.newBrowser();
  const desk = await newDevice();
  await desk.goto(linkOf(host.url, south));
  await goToMenu(desk);
  await button(desk, 'Play on another device').click();
  const link = await desk.getByRole('textbox', { name: 'Private link' }).inputValue();
  const phone = await newDevice({ ...PHONE, permissions: ['notifications'], serviceWorkers: 'allow' });
  await subscribeTo(phone, browser.address);
  await phone.goto(link);
  await expect(shelf(phone, 'Online games')).toContainText('You 0 : 0');
  await phone.context().setOffline(true);
  await phone.getByLabel('Notify me').tap();
  await expect(phone.getByText('could not be set up')).toBeVisible();
  await phone.context().setOffline(false);
  await expect(phone.getByText('also while this page is closed')).toBeVisible();
  await playElsewhere(host, north);
  await expect.poll(browser.kinds).toEqual(['turn']);
  for (const error of errors.splice(0)) expect(error).toContain('ERR_INTERNET_DISCONNECTED');
});

test('Safari on a phone is told to install the app first', async ({ host, newDevice }) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice(PHONE);
  await page.addInitScript(() => {
    Reflect.deleteProperty(globalThis, 'Notification');
    Object.assign(navigator, { standalone: false });
  });
  await page.goto(linkOf(host.url, north));
  const people = await openPeople(page);
  await expect(people).toContainText('Add to Home Screen');
  await expect(people.getByLabel('Notify me')).toHaveCount(0);
});
