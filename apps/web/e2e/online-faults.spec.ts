import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readRecord } from '@turnsmith/core';
import { inlay } from '@turnsmith/inlay';
import { openTableAdmin } from '../../../packages/server/src/admin/table-admin.js';
import {
  chipOf,
  closeDialogs,
  linkOf,
  openPeople,
  passToTheEnd,
  startedTable,
  whiteDeck,
} from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { button, confirmButton, pressAndConfirm, shelf, yourTurn } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const PAIR = ['North', 'South'];

async function takePuzzle(page: Page) {
  await whiteDeck(page).click();
  await confirmButton(page).click();
}

async function recordFrom(page: Page, label: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readRecord(await readFile(await download.path(), 'utf8'));
}

test('the table is told when a legal move is played for a bot that failed', async ({ host, newDevice }) => {
  await host.restart('broken-bots');
  const seats = [{ name: 'Easy bot', bot: 'easy' }, { name: 'North' }];
  const ticket = await host.client.createTable({ game: 'inlay', setup: { players: 2 }, seats });
  const page = await newDevice(PHONE);
  await page.goto(linkOf(host.url, ticket));
  await expect(yourTurn(page)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText(
    /^Easy bot went wrong \d times, so legal moves were played/,
  );
  await button(page, 'Dismiss').tap();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a move that makes the rules throw is refused with the reason, and the game goes on', async ({
  host,
  newDevice,
}) => {
  await host.restart('throwing');
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice();
  await page.goto(linkOf(host.url, north));
  await takePuzzle(page);
  await expect(page.getByRole('alert')).toContainText('rules');
  await expect(page.getByText('ran into an error')).toHaveCount(1);
  // More often than a bot may be refused.
  for (let press = 0; press < 11; press++) {
    await button(page, 'Dismiss').click();
    await confirmButton(page).click();
  }
  await expect(page.getByRole('alert')).toContainText('rules');
  await page.keyboard.press('Escape');
  await pressAndConfirm(page, 'Pass');
  await expect(page.getByRole('heading', { name: 'South’s turn' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a table whose rules hang is paused, and the same page plays on once they are mended', async ({
  host,
  newDevice,
}) => {
  await host.restart('looping');
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice(PHONE);
  await page.goto(linkOf(host.url, north));
  await takePuzzle(page);
  await expect(page.getByRole('alert')).toHaveText([
    'Your move was not played: take the top white card.',
    /This table is paused.*once the server’s rules are mended/,
  ]);
  await expect(page.getByRole('heading', { name: 'Game paused' })).toBeVisible();
  await button(page, 'Dismiss').tap();
  await button(page, 'Game menu').tap();
  await expect(button(page, 'People')).toBeVisible();
  await expect(button(page, /Export|Replay|Rematch/)).toHaveCount(0);
  await closeDialogs(page);

  const menu = await page.context().newPage();
  await menu.goto(host.url);
  await expect(shelf(menu, 'Online games')).toContainText('Paused until the server’s rules are mended');
  await expect(button(menu, /^Remove/)).toHaveCount(0);
  await menu.close();

  await host.restart();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await pressAndConfirm(page, 'Pass');
  await expect(page.getByRole('heading', { name: 'South’s turn' })).toBeVisible();
});

test('an open table that changed rules cannot replay waits for the old ones', async ({ host, newDevice }) => {
  const [north, south] = await startedTable(host, PAIR);
  const [mover, page] = [await newDevice(), await newDevice()];
  await mover.goto(linkOf(host.url, north));
  await page.goto(linkOf(host.url, south));
  await pressAndConfirm(mover, 'Pass');
  await expect(yourTurn(page)).toBeVisible();

  await host.restart('changed');
  for (const each of [mover, page]) await expect(each.getByText('This table is paused')).toBeVisible();
  await expect(button(page, /Export|Rematch/)).toHaveCount(0);
  await host.restart();
  await pressAndConfirm(page, 'Pass');
  await expect(yourTurn(mover)).toBeVisible();
});

test('a finished game that changed rules cannot replay keeps its result and Export', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, PAIR);
  const [north] = await passToTheEnd(host, tickets);
  const { moves } = await north!.fetchRecord();
  await host.restart('changed');
  const page = await newDevice(PHONE);
  await page.goto(linkOf(host.url, tickets[0]));
  await expect(page.getByRole('heading', { name: 'You and South won' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveText([
    /North\s*0/,
    /South\s*0/,
  ]);
  await expectFitsPhone(page);
  await expectAccessible(page);
  expect((await recordFrom(page, 'Export')).moves).toEqual(moves);

  await page.getByRole('link', { name: 'Main menu' }).tap();
  await expect(shelf(page, 'Online games')).toContainText('You and South won');
  expect((await recordFrom(page, /^Export South · Inlay/)).moves).toEqual(moves);
});

test('when every person is away, nothing says that a bot plays on', async ({ host, newDevice }) => {
  const [north, south] = await startedTable(host, PAIR);
  await (await host.client.open({ game: inlay, ...south })).leave();
  const [page, onlooker] = [await newDevice(PHONE), await newDevice()];
  await onlooker.goto(`${host.url}/?table=${north.table}`);
  await page.goto(linkOf(host.url, north));
  await expect(chipOf(page, 'South')).toHaveText('Bot for South');
  await openPeople(page);
  await button(page, 'Leave the table').tap();
  await expect(page.getByRole('dialog', { name: 'Leave the table?' })).toContainText('the game waits');
  await button(page, 'Leave').tap();
  await expect(shelf(page, 'Online games')).toContainText('Paused until you take your seat back');

  await shelf(page, 'Online games').getByRole('link').tap();
  for (const each of [page, onlooker]) {
    await expect(each.getByRole('alert')).toContainText('the game waits');
    await expect(chipOf(each, 'South')).toHaveText('South, away');
  }
  await expect(page.getByRole('heading', { name: 'You are away' })).toBeVisible();
  await button(page, 'Take my seat back').tap();
  await expect(chipOf(onlooker, 'South')).toHaveText('Bot for South');
  await expect(onlooker.getByRole('alert')).toHaveText('South left, so a bot plays that seat.');
});

test('an open table that is deleted says so, and its row can be removed', async ({ host, newDevice }) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice();
  await page.goto(linkOf(host.url, north));
  await expect(yourTurn(page)).toBeVisible();
  const admin = await openTableAdmin(host.database);
  await admin.delete(north.table).finally(() => admin.close());
  await expect(page.getByRole('heading', { name: 'This table is not here' })).toBeVisible();
  await page.getByRole('link', { name: 'Main menu' }).click();
  await expect(shelf(page, 'Online games')).toContainText('The server no longer has this table');
  await button(page, /^Remove/).click();
  await expect(shelf(page, 'Online games')).toHaveCount(0);
});

test('a clock stands still until its person has come to the table', async ({ host, newDevice }) => {
  const [north, south] = await startedTable(host, PAIR, { clock: { minutes: 5 } });
  const page = await newDevice();
  await page.goto(linkOf(host.url, south));
  const clock = chipOf(page, 'North').getByRole('timer');
  await expect(clock).toHaveText('5:00');
  await expect(clock).not.toHaveAttribute('data-running');
  await host.client.open({ game: inlay, ...north });
  await expect(clock).toHaveText(/^4:5\d$/);
});
