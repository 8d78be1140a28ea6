import type { Page } from '@playwright/test';
import { expectAccessible, expectFocusKept } from './test-support/access.js';
import { downloadFrom, exportRecord, presetSettings } from './test-support/app.js';
import {
  BOT_LINK,
  button,
  expectSinglesHeld,
  pressAndConfirm,
  shelf,
  TAKE_BLACK,
  TAKE_SINGLE,
  TAKE_WHITE,
  takeFromDeck,
  takeSingle,
  TWO_PEOPLE_LINK,
  yourTurn,
} from './test-support/quick-moves.js';
import { storedMoves } from './test-support/storage.js';
import { expect, test } from './test-support/test.js';

/** Starts a game in `page`, and opens a second window on the address that `addressOf` makes of the save's id. */
async function secondWindow(page: Page, addressOf = (id: string) => `/?save=${id}`, link = TWO_PEOPLE_LINK) {
  await page.goto(link);
  await expect.poll(() => storedMoves(page)).toEqual([[]]);
  const other = await page.context().newPage();
  await other.goto(addressOf(new URL(page.url()).searchParams.get('save')!));
  return other;
}

test('windows side by side follow each other’s moves and undos', async ({ page }) => {
  const other = await secondWindow(page);
  await takeSingle(page);
  await expectSinglesHeld(other, 2);
  await takeSingle(other);
  await expectSinglesHeld(page, 3);
  await button(page, 'Undo').click();
  await expectSinglesHeld(other, 2);
  await expectFocusKept(other);
  expect(await storedMoves(page)).toEqual([[TAKE_SINGLE]]);
});

test('a bot’s turn in two windows stays one game', async ({ page }) => {
  await presetSettings(page, { speed: 'fast' });
  const other = await secondWindow(page, undefined, BOT_LINK);
  await pressAndConfirm(page, 'Pass');
  await expect.poll(async () => (await storedMoves(page))[0]!.length).toBeGreaterThanOrEqual(6);
  for (const each of [page, other]) await expect(yourTurn(each)).toBeVisible();
  expect(await storedMoves(page)).toEqual([(await exportRecord(other)).moves]);
});

test('the menu in another window lists and exports the latest moves', async ({ page }) => {
  const menu = await secondWindow(page, () => '/');
  await takeSingle(page);
  await expect(shelf(menu, 'Unfinished games')).toContainText(['1 move']);
  await takeSingle(page);
  await expect(shelf(menu, 'Unfinished games')).toContainText(['2 moves']);
  expect(JSON.parse(await downloadFrom(button(menu, /^Export Inlay/))).moves).toHaveLength(2);
});

test('the viewer in another window grows with the game', async ({ page }) => {
  const viewer = await secondWindow(page, (id) => `/?replay=${id}`);
  await takeSingle(page);
  await expect(viewer.getByText('Move 0 of 1')).toBeVisible();
  expect((await exportRecord(viewer)).moves).toEqual([TAKE_SINGLE]);
});

test('a game deleted in another window ends, and comes back only when asked', async ({ page }) => {
  const menu = await secondWindow(page, () => '/');
  await takeSingle(page);
  await button(menu, /^Delete Inlay/).click();
  await button(menu, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'This game was deleted' })).toBeVisible();
  expect(await storedMoves(page)).toEqual([]);
  await expectAccessible(page);

  await button(page, 'Bring it back').click();
  await takeSingle(page);
  await expect(shelf(menu, 'Unfinished games')).toContainText(['2 moves']);
});

test.describe('windows that do not hear each other', () => {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => void (BroadcastChannel.prototype.postMessage = () => {})),
  );

  test('keep both their moves, in two rows that can be told apart', async ({ page }) => {
    const other = await secondWindow(page);
    await expectSinglesHeld(other, 1);
    await takeFromDeck(page, 'White');
    await expect.poll(() => storedMoves(page)).toEqual([[TAKE_WHITE]]);
    await takeFromDeck(other, 'Black');
    await expect(other.getByRole('alert').filter({ hasText: 'another tab' })).toBeVisible();
    await expectAccessible(other);
    await button(other, 'Dismiss').click();
    await expectFocusKept(other);
    await takeSingle(other);

    await Promise.all([page.reload(), other.reload()]);
    expect((await exportRecord(page)).moves).toEqual([TAKE_WHITE]);
    expect((await exportRecord(other)).moves).toEqual([TAKE_BLACK, TAKE_SINGLE]);
    await page.goto('/');
    await expect(shelf(page, 'Unfinished games')).toContainText(['2 moves, split off at move 1', '1 move ·']);
  });

  test('catch up on coming back into view', async ({ page }) => {
    const other = await secondWindow(page);
    await takeSingle(other);
    await expect.poll(() => storedMoves(other)).toEqual([[TAKE_SINGLE]]);
    // Playwright keeps every tab visible.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expectSinglesHeld(page, 2);
  });
});
