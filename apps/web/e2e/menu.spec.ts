import { writeRecord } from '@turnsmith/core';
import { deckOf, deckText } from '../src/test-support/decks.js';
import { inlayRecord } from '../src/test-support/records.js';
import { expectAccessible, expectFitsPhone, expectFocusKept } from './test-support/access.js';
import { downloadFrom, importFile, openPosition, presetSettings } from './test-support/app.js';
import { button, shelf } from './test-support/quick-moves.js';
import { storedSaves } from './test-support/storage.js';
import { expect, PHONE, test } from './test-support/test.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const finished = inlayRecord();
const unfinished = {
  ...finished,
  seats: [{ name: MARKUP }, { name: 'W'.repeat(500) }],
  moves: finished.moves.slice(0, 20),
};

for (const [size, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(device);
    test('the menu lists both kinds of game, with names as text, for everyone', async ({ page }) => {
      await openPosition(page, finished);
      await openPosition(page, unfinished);
      await page.goto('/');
      await expect(shelf(page, 'Unfinished games')).toContainText([MARKUP]);
      await expect(shelf(page, 'Finished games')).toContainText([/Player \d won/]);
      await expectAccessible(page);
      await expectFitsPhone(page);
      await button(page, 'Settings').click();
      await expectAccessible(page);
      await expectFitsPhone(page);
    });
  });
}

test('every game is on the menu, and the unfinished ones are in sight without scrolling', async ({
  page,
}) => {
  await openPosition(page, unfinished);
  await openPosition(page, { game: 'draughts', setup: { seed: 1 } });
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Unfinished games',
    'Inlay',
    'Delve',
    'Draughts',
    'Hearts',
    'Fenmarket',
    'Finished games',
  ]);
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 375, height: 667 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(shelf(page, 'Unfinished games').nth(1)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('heading', { name: 'Inlay' })).toBeInViewport();
  }
});

for (const [link, title] of [
  ['Quick play: Inlay', 'Inlay'],
  ['Set up a game: Inlay', 'Set up'],
  ['Quick play: Draughts', 'Draughts'],
  ['Set up a game: Hearts', 'Set up a game of Hearts'],
  ['Play online: Fenmarket', 'Fenmarket'],
  ['Tutorial', 'Learn Inlay'],
  ['Play Delve', 'Delve'],
  ['Dungeon lab', 'lab'],
] as const) {
  test(`“${link}” opens its page with the focus, and Back returns`, async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: link }).press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
    await expectFocusKept(page);
    await page.goBack();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turnsmith');
  });
}

test('settings hold over a reload, and reach other tabs', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/?page=setup');
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('checkbox', { name: 'Sound' }).uncheck();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Settings')).toBeFocused();
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, 'Settings').click();
  await expect(page.getByRole('checkbox', { name: 'Sound' })).not.toBeChecked();
});

test('the dark theme is there before the app’s code is', async ({ page, errors }) => {
  await presetSettings(page, { theme: 'dark' });
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(24, 28, 29)');
  expect(errors.splice(0).join()).toContain('ERR_FAILED');
});

test.describe('east of Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });
  test('a save’s age grows, and its file is named by the player’s day', async ({ page }) => {
    await page.clock.install({ time: '2030-01-31T20:00:00Z' });
    await openPosition(page, finished);
    await page.goto('/');
    await expect(shelf(page, 'Finished games')).toContainText(['just now']);
    await page.clock.fastForward('05:30');
    await expect(shelf(page, 'Finished games')).toContainText(['5 minutes ago']);
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, /^Export Inlay/).click()]);
    expect(file.suggestedFilename()).toMatch(/^inlay-2030-02-01-/);
  });
});

test('an imported record is exported as it came', async ({ page }) => {
  await openPosition(page, finished);
  await page.goto('/');
  expect(JSON.parse(await downloadFrom(button(page, /^Export Inlay/)))).toEqual(finished);
});

for (const [file, content, cause] of [
  ['a deck', deckText(deckOf(20)), 'This is a deck of cards, not a game record.'],
  ['an illegal move', writeRecord({ ...finished, moves: [{ type: 'pass' }, 7] }), 'Move 2 is refused'],
] as const) {
  test(`importing ${file} names the cause and changes nothing`, async ({ page }) => {
    await importFile(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expectAccessible(page);
    expect(await storedSaves(page)).toEqual([]);
  });
}

test('a file over the limit is refused before it is read', async ({ page }) => {
  await page.addInitScript(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new Error('The file was read.'));
  });
  await importFile(page, Buffer.alloc(5_000_001));
  await expect(page.getByRole('alert')).toContainText('larger than the limit of 5 MB');
});
