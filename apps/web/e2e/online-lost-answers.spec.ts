import type { Page } from '@playwright/test';
import { inlay } from '@turnsmith/inlay';
import type { Host } from './online-support/host.js';
import {
  chipOf,
  linkOf,
  passToTheEnd,
  seatsOf,
  sitDown,
  startedTable,
  stripOf,
  tapLine,
  whiteDeck,
} from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { button, shelf } from './test-support/quick-moves.js';

const inviteOf = (page: Page) => page.getByRole('textbox', { name: 'Invite link' });

/** A table that waits, at which `page` presses Sit down while one direction of its line is lost. */
async function pressSitDown(host: Host, page: Page, players: number, lost: 'calls' | 'answers') {
  const seats = [{ name: 'North' }, ...Array<null>(players - 1).fill(null)];
  const ticket = await host.client.createTable({ game: 'inlay', setup: { players }, seats });
  const north = await host.client.open({ game: inlay, ...ticket });
  const names = () => north.info.seats.map((seat) => seat?.name);
  const invite = `${host.url}/?table=${ticket.table}`;
  const line = await tapLine(page);
  await page.goto(invite);
  await page.getByLabel('Your name').fill('South');
  line.loseFrom('claim', lost);
  await button(page, 'Sit down').click();
  await expect.poll(() => line.tokensOf('claim')).not.toEqual([]);
  if (lost === 'answers') await expect.poll(names).toContain('South');
  return { table: ticket.table, invite, line, names };
}

/** Presses Set up the table, whose answer is lost. */
async function pressSetUp(host: Host, page: Page) {
  const line = await tapLine(page);
  await page.goto(`${host.url}/?page=online&game=inlay`);
  await page.getByLabel('Your name').fill('North');
  line.loseFrom('create', 'answers');
  await button(page, 'Set up the table').click();
  await expect.poll(() => line.tokensOf('create')).not.toEqual([]);
  return line;
}

async function expectOwnSeat(page: Page, name: string) {
  await expect(chipOf(page, name)).toHaveAttribute('data-own');
}

test('a guest whose answer is lost has the seat after a reload', async ({ host, newDevice }) => {
  const page = await newDevice();
  const { line } = await pressSitDown(host, page, 2, 'answers');
  line.mend();
  await page.reload();
  await expectOwnSeat(page, 'South');
});

test('a guest whose answer is lost for good is seated once the line is back', async ({ host, newDevice }) => {
  const page = await newDevice();
  const { line } = await pressSitDown(host, page, 2, 'answers');
  await expect(page.getByRole('status')).toContainText('cannot be reached', { timeout: 60_000 });
  await line.cut().then(line.mend);
  await expectOwnSeat(page, 'South');
});

test('a second tab finds the seat, and the first follows without taking another', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice();
  const { line, invite, names } = await pressSitDown(host, page, 3, 'answers');
  const tab = await page.context().newPage();
  await tab.goto(invite);
  await expect(seatsOf(tab).nth(1)).toContainText('South you');
  await line.cut().then(line.mend);
  await expect(seatsOf(page).nth(1)).toContainText('South you');
  expect(names()).toEqual(['North', 'South', undefined]);
});

test('the menu lists a seat whose answer was lost', async ({ host, newDevice }) => {
  const page = await newDevice();
  const { line } = await pressSitDown(host, page, 2, 'answers');
  line.mend();
  await page.goto(host.url);
  await expect(shelf(page, 'Online games')).toHaveText([/North · Inlay.*Waiting for North/]);
});

test('a claim that never arrived leaves no row, and a second press uses its token', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice();
  const { line, invite, names } = await pressSitDown(host, page, 3, 'calls');
  // A table that the menu does list shows when it has heard the server.
  const [other] = await startedTable(host, ['East', 'West']);
  line.mend();
  await page.goto(linkOf(host.url, other));
  await expectOwnSeat(page, 'East');
  await page.goto(host.url);
  await expect(shelf(page, 'Online games')).toHaveText([/West · Inlay.*Your turn/]);

  await sitDown(page, invite, 'South');
  await expect.poll(names).toEqual(['North', 'South', undefined]);
  expect(line.tokensOf('claim')).toHaveLength(2);
  expect(new Set(line.tokensOf('claim')).size).toBe(1);
});

test('a guest whose claim never arrived, and whose seat went to another, only watches', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice();
  const { line, table } = await pressSitDown(host, page, 2, 'calls');
  await host.client.claimSeat({ table, name: 'East' });
  await line.cut().then(line.mend);
  await expect(stripOf(page)).toContainText('You are watching');
  await expect(page.getByRole('alert')).toHaveText(/^The game started before you sat down/);
});

for (const [way, address] of [
  ['a reload', '?page=online&game=inlay'],
  ['a visit to the menu', ''],
] as const) {
  test(`a host whose answer is lost has one table after ${way}`, async ({ host, newDevice }) => {
    const page = await newDevice();
    const line = await pressSetUp(host, page);
    line.mend();
    await page.goto(`${host.url}/${address}`);
    if (!address) await shelf(page, 'Online games').getByRole('link').click();
    await expect(inviteOf(page)).toBeVisible();
    await page.goto(host.url);
    await expect(shelf(page, 'Online games')).toHaveText([/Inlay.*Waiting for 1 more player/]);
    expect(new Set(line.tokensOf('create')).size).toBe(1);
  });
}

test('a host who presses again gets the same table', async ({ host, newDevice }) => {
  const page = await newDevice();
  const line = await pressSetUp(host, page);
  await line.cut();
  await expect(page.getByRole('alert')).toContainText('has not said whether', { timeout: 60_000 });
  line.mend();
  await button(page, 'Set up the table').click();
  await expect(inviteOf(page)).toBeVisible();
  expect(new Set(line.tokensOf('create')).size).toBe(1);
});

test('a host who changes the form gets that table, and the first is closed', async ({ host, newDevice }) => {
  const page = await newDevice();
  const line = await pressSetUp(host, page);
  await line.cut();
  await expect(page.getByRole('alert')).toContainText('has not said whether', { timeout: 60_000 });
  line.mend();
  await page.getByRole('radio', { name: '3' }).check();
  await button(page, 'Set up the table').click();
  await expect(seatsOf(page)).toHaveCount(3);
  await page.goto(host.url);
  await expect(shelf(page, 'Online games')).toHaveText([/Waiting for 2 more players/]);

  const token = line.tokensOf('create')[0]!;
  const first = await host.client.createTable({ game: 'inlay', seats: [{ name: 'North' }, null], token });
  expect(await host.client.describeTables([first])).toMatchObject([{ status: 'stopped' }]);
});

test('a rematch whose answer is lost is in the menu', async ({ host, newDevice }) => {
  const tickets = await startedTable(host, ['North', 'South']);
  const [, south] = await passToTheEnd(host, tickets);
  await south!.rematch();
  const page = await newDevice();
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, tickets[0]));
  line.loseFrom('rematch', 'answers');
  await button(page, 'Accept').click();
  const next = { table: south!.info.rematch!.table };
  await expect.poll(() => host.client.describeTables([next])).toMatchObject([{ status: 'playing' }]);

  line.mend();
  await page.goto(host.url);
  await expect(shelf(page, 'Online games')).toHaveCount(2);
  await shelf(page, 'Online games').getByRole('link', { name: 'Your turn' }).click();
  await expect(whiteDeck(page)).toBeEnabled();
});
