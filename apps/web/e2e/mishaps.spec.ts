import type { Page } from '@playwright/test';
import { createSave } from '../src/saves/save.js';
import { inlayRecord } from '../src/test-support/records.js';
import { expectAccessible, expectFocusKept } from './test-support/access.js';
import { downloadFrom } from './test-support/app.js';
import {
  button,
  expectSinglesHeld,
  goToMenu,
  shelf,
  TAKE_SINGLE,
  takeSingle,
  TWO_PEOPLE_LINK,
} from './test-support/quick-moves.js';
import { storedMoves, storedSaves } from './test-support/storage.js';
import { expect, test } from './test-support/test.js';

const alertOf = (page: Page, hasText: string) => page.getByRole('alert').filter({ hasText });
const movesFrom = async (page: Page, name: string) =>
  JSON.parse(await downloadFrom(button(page, name))).moves;

test('when storage is full, play goes on, and is saved again once there is room', async ({
  page,
  baseURL,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 1 });
  await page.goto(TWO_PEOPLE_LINK);
  await expect(alertOf(page, 'storage is full')).toBeVisible();
  await takeSingle(page);
  expect(await movesFrom(page, 'Export')).toEqual([TAKE_SINGLE]);
  await expectAccessible(page);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL! });
  await takeSingle(page);
  await expect(alertOf(page, 'storage is full')).toBeHidden();
  expect(await storedMoves(page)).toEqual([[TAKE_SINGLE, TAKE_SINGLE]]);
});

function block(page: Page, names: string[]) {
  return page.addInitScript((blocked) => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of blocked) Object.defineProperty(window, name, { get });
  }, names);
}

test('when all storage is blocked, play goes on, and the tab holds the game', async ({ page }) => {
  await block(page, ['indexedDB', 'localStorage', 'sessionStorage']);
  await page.goto(TWO_PEOPLE_LINK);
  await expect(alertOf(page, 'storage is blocked')).toBeVisible();
  await takeSingle(page);
  expect(await movesFrom(page, 'Export')).toEqual([TAKE_SINGLE]);

  await goToMenu(page);
  await expect(alertOf(page, 'full or blocked')).toBeVisible();
  await page.getByRole('link', { name: 'Continue Inlay' }).click();
  await expectSinglesHeld(page, 2);
});

test('a move that did not reach IndexedDB survives a reload', async ({ page }) => {
  await block(page, ['indexedDB']);
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await page.reload();
  await expectSinglesHeld(page, 2);
});

const record = inlayRecord((_, moveCount) => moveCount === 5);
const save = createSave({ finished: false, summary: 'Round 1', record });

test('an unreadable save is kept, can be downloaded, and leaves the list whole', async ({ page }) => {
  const broken = { ...save, record: 'lost' };
  await page.goto('/');
  await storedSaves(page, { broken, whole: save });
  await page.reload();
  await expect(shelf(page, 'Unfinished games')).toHaveCount(1);
  await expect(shelf(page, 'Unreadable saves')).toContainText(['not a game record']);
  expect(JSON.parse(await downloadFrom(button(page, 'Download the unreadable save')))).toEqual(broken);
  await expectAccessible(page);
  expect(await storedSaves(page)).toEqual([broken, save]);
});

test('a save with an illegal move names the move, and is kept', async ({ page }) => {
  const broken = { ...save, record: { ...record, moves: [...record.moves, { type: 'fly' }] } };
  await page.goto('/');
  await storedSaves(page, { broken });
  await page.goto('/?save=broken');
  await expect(page.getByRole('alert')).toContainText('Move 6 is refused');
  expect(JSON.parse(await downloadFrom(button(page, 'Download the save')))).toEqual(broken);
  expect(await storedSaves(page)).toEqual([broken]);
});

test('deleting a game asks first', async ({ page }) => {
  await page.goto('/');
  await storedSaves(page, { whole: save });
  await page.reload();
  const remove = button(page, /^Delete Inlay/);
  await remove.click();
  await expect(page.getByRole('dialog', { name: 'Delete this game?' })).toContainText('Player 1, Player 2');
  await expectAccessible(page);
  await button(page, 'Keep').click();
  await expect(remove).toBeFocused();
  expect(await storedSaves(page)).toHaveLength(1);

  await remove.click();
  await button(page, 'Delete').click();
  await expect(shelf(page, 'Unfinished games')).toHaveCount(0);
  await expectFocusKept(page);
  expect(await storedSaves(page)).toEqual([]);
});

test('a rendering error shows a recovery screen, and loses no move', async ({ page, errors }) => {
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error('Nothing can be drawn.');
    };
  });
  await button(page, 'Game menu').click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText('Nothing can be drawn.');
  expect(errors.splice(0).join()).toContain('Nothing can be drawn.');
  await expectFocusKept(page);
  expect(await movesFrom(page, 'Export the game')).toEqual([TAKE_SINGLE]);
  await expectAccessible(page);

  await button(page, 'Reload').click();
  await expectSinglesHeld(page, 2);
});

test('code that fails to load shows the recovery screen too', async ({ page, errors }) => {
  await page.route('**/assets/setup-page-*.js', (route) => route.abort());
  await page.goto('/?page=setup');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(button(page, 'Start the game')).toBeVisible();
  expect(errors.splice(0).join()).toContain('ERR_FAILED');
});
