// Online play where people really are: in other browsers, on another database, and in a tab that a phone has put away.
import { inlay } from '@turnsmith/inlay';
import { startPostgres } from '../../../packages/server/faults/test-support/postgres.js';
import { Host } from './online-support/host.js';
import { chipOf, linkOf, playElsewhere, setHidden, startedTable } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { launchFirefox, launchWebKit } from './test-support/other-browsers.js';
import {
  button,
  confirmButton,
  expectSinglesHeld,
  takeSingle,
  yourTurn,
} from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const PAIR = ['North', 'South'];
const portOf = ({ url }: Host) => Number(new URL(url).port);

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`in ${name} a guest sits down, and plays to the end through a reload and a restart`, async ({
    host,
  }) => {
    test.slow();
    const seats = [{ name: 'North' }, null];
    const north = await host.client.createTable({
      game: 'inlay',
      setup: { players: 2 },
      seats,
      allowHints: true,
    });
    const rival = await playElsewhere(host, north);
    const browser = await launch(portOf(host) + 1);
    const textOf = (selector: string) =>
      browser.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
    const soon = <Value>(read: () => Value) => expect.poll(read, { intervals: [30] });
    const invite = `${host.url}/?table=${north.table}`;
    try {
      await browser.open(invite);
      await soon(() => textOf('form')).toContain('Sit down');
      await browser.evaluate(() => document.querySelector<HTMLElement>('input[name=name]')!.focus());
      for (const key of ['S', 'u', 'e', 'Enter']) await browser.press(key);
      await soon(() => rival.info.seats[1]).toMatchObject({ name: 'Sue', connected: true });

      for (let turns = 0; ; turns++) {
        await soon(() => rival.state.request?.seat).not.toBe(0);
        if (rival.state.outcome) break;
        if (turns === 3) await browser.open(invite);
        if (turns === 6) await host.restart();
        const before = rival.state.moveCount;
        // A key does nothing until the page has caught up.
        await soon(async () => (await browser.press('h'), textOf('[data-tone="hint"]'))).not.toBe('');
        await soon(() => browser.evaluate(() => document.body.textContent)).not.toContain('No connection');
        await browser.press('c');
        await soon(() => rival.state.moveCount).toBeGreaterThan(before);
        await soon(() => textOf('[data-tone="hint"]')).toBe('');
      }
      await soon(() => textOf('.inlay-score')).toContain('Sue');
      expect(rival.state.outcome.scores[1]).toBeGreaterThan(0);
    } finally {
      await browser.close();
    }
  });
}

test('on PostgreSQL two people play at two processes, through a crash of the database, to a resignation', async ({
  host,
  newDevice,
}) => {
  const postgres = await startPostgres();
  const database = await postgres.freshDatabase();
  const hosts = [1, 2].map((offset) => Object.assign(new Host(portOf(host) + offset), { database }));
  try {
    await Promise.all(hosts.map((one) => one.start()));
    const tickets = await startedTable(hosts[0]!, PAIR);
    const [north, south] = [await newDevice(), await newDevice(PHONE)];
    await north.goto(linkOf(hosts[0]!.url, tickets[0]));
    await south.goto(linkOf(hosts[1]!.url, tickets[1]));
    await expect(chipOf(north, 'South')).toContainText('South, connected');
    for (const [turn, page] of [north, south, north].entries()) {
      await expect(yourTurn(page)).toBeVisible();
      if (turn === 2) {
        await postgres.crash();
        await postgres.start();
        for (const { url } of hosts)
          await expect.poll(async () => (await fetch(`${url}/api/health`)).status).toBe(200);
      }
      for (const taken of [1, 2, 3]) {
        await takeSingle(page);
        await expectSinglesHeld(page, 1 + taken + (turn === 2 ? 3 : 0));
      }
    }
    await button(south, 'Game menu').click();
    await button(south, 'Resign').click();
    await button(south.getByRole('dialog').last(), 'Resign').click();
    await expect(north.getByText(/South resigned/).first()).toBeVisible();
    await Promise.all([north.close(), south.close()]);
  } finally {
    await Promise.all(hosts.map((one) => one.remove()));
    await postgres.remove();
  }
});

test('a tab that is frozen keeps its draft, and one that is discarded keeps its seat', async ({
  host,
  newDevice,
}) => {
  const [north, south] = await startedTable(host, PAIR);
  const page = await newDevice(PHONE);
  await page.goto(linkOf(host.url, north));
  await button(page, /^Single, \d+ in reserve/).tap();
  const table = await host.client.open({ game: inlay, table: north.table });
  const lifecycle = await page.context().newCDPSession(page);
  const freeze = async () => {
    await setHidden(page, true);
    await lifecycle.send('Page.setWebLifecycleState', { state: 'frozen' });
  };

  await freeze();
  // A frozen page hears nothing of its socket's end.
  await host.restart();
  await expect.poll(() => table.link.status === 'online' && table.info.seats[0]!.connected).toBe(false);
  await lifecycle.send('Page.setWebLifecycleState', { state: 'active' });
  await setHidden(page, false);
  await confirmButton(page).tap();
  await expectSinglesHeld(page, 2);
  for (const held of [3, 4]) {
    await takeSingle(page);
    await expectSinglesHeld(page, held);
  }

  await freeze();
  const address = page.url();
  // A discarded page runs no handler at all, as one whose process has ended.
  const crashed = page.waitForEvent('crash');
  lifecycle.send('Page.crash').catch(() => {});
  await crashed;
  await playElsewhere(host, south);
  await expect.poll(() => table.state.request?.turn).toBe(2);
  const restored = await page.context().newPage();
  await restored.goto(address);
  await expect(yourTurn(restored)).toBeVisible();
  await takeSingle(restored);
  await expectSinglesHeld(restored, 5);
});
