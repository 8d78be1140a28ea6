import type { Page } from '@playwright/test';
import { writeRecord } from '@turnsmith/core';
import type { InlaySetup } from '@turnsmith/inlay';
import { deckOf, deckText } from '../src/test-support/decks.js';
import { inlayRecord } from '../src/test-support/records.js';
import { expectAccessible, expectFitsPhone, expectFocusKept } from './test-support/access.js';
import { exportRecord, fileOf, holdBack, presetSettings } from './test-support/app.js';
import { button } from './test-support/quick-moves.js';
import { storedSaves } from './test-support/storage.js';
import { expect, PHONE, test } from './test-support/test.js';

test.beforeEach(({ page }) => page.goto('/?page=setup'));

const loadDeck = (page: Page, content: string | Buffer) =>
  page.getByLabel('Load a deck').setInputFiles(fileOf(content, 'mine.txt'));
const previewOf = (page: Page) => page.getByRole('list', { name: 'The deck’s cards' });

async function start(page: Page) {
  await button(page, 'Start the game').click();
  const { seats, setup } = await exportRecord(page);
  return { seats, ...(setup as InlaySetup) };
}

test('names, bots and pieces per shape reach the game', async ({ page }) => {
  await page.getByRole('radio', { name: '3' }).check();
  await page.getByLabel('Name of seat 1').fill('<b>Me</b>');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await page.getByLabel('Who plays seat 3').selectOption('Hard bot');
  await page.getByLabel('Pieces per shape').fill('8');
  await expectAccessible(page);
  expect(await start(page)).toMatchObject({
    seats: [{ name: '<b>Me</b>' }, { name: 'Player 2' }, { name: 'Hard bot', bot: 'hard' }],
    players: 3,
    piecesPerShape: 8,
  });
  await expect(page.getByText('<b>Me</b>').first()).toBeVisible();
});

test('the solo game starts at the chosen level', async ({ page }) => {
  await page.getByRole('radio', { name: 'Solo' }).check();
  await page.getByRole('radio', { name: 'Unbeatable' }).check();
  expect(await start(page)).toMatchObject({ players: 1, level: 'unbeatable' });
});

test('six play Relay, and only Relay', async ({ page }) => {
  await expect(page.getByRole('checkbox', { name: 'Relay' })).toHaveCount(0);
  await page.getByRole('radio', { name: '6' }).check();
  await expect(page.getByRole('checkbox', { name: 'Relay' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Relay' })).toBeDisabled();
  expect(await start(page)).toMatchObject({ players: 6, relay: true });
});

test('Start says why it is off', async ({ page }) => {
  await page.getByRole('radio', { name: '5' }).check();
  await page.getByLabel('Pieces per shape').fill('4');
  await expect(button(page, 'Start the game')).toBeDisabled();
  await expect(button(page, 'Start the game')).toHaveAccessibleDescription(
    /^Pieces per shape must be .* from 5/,
  );
  await expectAccessible(page);
});

test('an own deck from Notepad is previewed and dealt, if it has enough cards', async ({ page }) => {
  const cards = deckOf(45);
  await loadDeck(
    page,
    Buffer.from(`\ufeffMy deck\r\n${deckText(cards).replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  await expect(page.getByText('mine.txt: 32 white and 13 black')).toBeVisible();
  await expect(previewOf(page).getByRole('img')).toHaveCount(45);

  await page.getByRole('radio', { name: '3' }).check();
  await expect(page.getByRole('alert')).toContainText('Too few cards for 3 players');
  await page.getByRole('radio', { name: '2' }).check();
  expect(cards).toEqual(expect.arrayContaining([...(await start(page)).deck!]));
});

test('a long deck’s preview grows as it is scrolled', async ({ page }) => {
  await loadDeck(page, deckText(deckOf(200)));
  await expect(previewOf(page).getByRole('img')).toHaveCount(120);
  await previewOf(page).press('End');
  await expect(previewOf(page).getByRole('img')).toHaveCount(200);
});

test('a bad deck names the line, and leaves the last one in place', async ({ page }) => {
  await loadDeck(page, deckText(deckOf(50)));
  await loadDeck(page, 'I W 1\nR 1 L2\nP #####\nP #..#');
  await expect(page.getByRole('alert')).toContainText('Line 4');
  await loadDeck(page, writeRecord(inlayRecord(() => true)));
  await expect(page.getByRole('alert')).toContainText('the record of a game, not a deck');
  await expect(previewOf(page).getByRole('img')).toHaveCount(50);

  await button(page, 'Use the built-in deck').click();
  await expect(previewOf(page).getByRole('img')).toHaveCount(52);
  await expectFocusKept(page);
});

test('names and the deck are there again after Back, and Enter in a name starts nothing', async ({
  page,
}) => {
  await loadDeck(page, deckText(deckOf(45)));
  await expect(previewOf(page).getByRole('img')).toHaveCount(45);
  await page.getByLabel('Name of seat 1').fill('North');
  await page.keyboard.press('Enter');
  await page.getByLabel('Name of seat 2').fill('north');
  await expect(button(page, 'Start the game')).toHaveAccessibleDescription(/^Two seats are named/);
  await page.getByLabel('Name of seat 2').fill('South');
  await start(page);
  await page.goBack();
  await page.reload();
  await expect(page.getByLabel('Name of seat 1')).toHaveValue('North');
  await expect(page.getByText('mine.txt: 32 white and 13 black')).toBeVisible();
});

test('a name that is typed while a deck loads stays, and so does the deck', async ({ page }) => {
  const reader = page.waitForRequest('**/deck-file-*.js');
  const letDeckLoad = await holdBack(page, '**/deck-file-*.js');
  await loadDeck(page, deckText(deckOf(45)));
  await reader;
  await page.getByLabel('Name of seat 1').fill('North');
  letDeckLoad();
  await expect(previewOf(page).getByRole('img')).toHaveCount(45);
  expect((await start(page)).seats![0]).toEqual({ name: 'North' });
});

test('a rematch deals afresh from the whole deck that was loaded', async ({ page }) => {
  const cards = deckOf(208).filter(({ color }, index) => color === 'black' || index < 20);
  await presetSettings(page, { speed: 'instant' });
  await page.reload();
  await loadDeck(page, deckText(cards));
  await expect(page.getByText('mine.txt: 20 white and 80 black')).toBeVisible();
  await page.getByLabel('Who plays seat 1').selectOption('Easy bot');
  await button(page, 'Start the game').click();
  await page
    .getByRole('dialog', { name: 'Scores' })
    .getByRole('button', { name: 'Rematch' })
    .click({ timeout: 100_000 });
  await expect.poll(() => storedSaves(page)).toHaveLength(2);
  const dealt = (await storedSaves(page)).flatMap(({ record }) => (record.setup as InlaySetup).deck!);
  expect(cards).toEqual(expect.arrayContaining(dealt));
  expect(new Set(dealt.map(({ id }) => id)).size).toBeGreaterThan(dealt.length / 2);
});

test('each sample in the help is a deck', async ({ page }) => {
  await page.getByText('How to write a deck').click();
  await expect(page.locator('pre')).toHaveCount(2);
  for (const sample of await page.locator('pre').allInnerTexts()) {
    await loadDeck(page, sample);
    await expect(page.getByText('mine.txt: 1 white and 0 black')).toBeVisible();
    await button(page, 'Use the built-in deck').click();
  }
});

test('a spreadsheet’s mistakes are listed, each on a line', async ({ page }) => {
  await loadDeck(page, 'id,Score,reward,rows\nW1,five,L2,#####/#..##/#.###/#####/#####\nW2,1,L2,');
  await expect(page.getByRole('alert')).toContainText('Row 2');
  expect((await page.getByRole('alert').innerText()).split('\n')).toEqual([
    'mine.txt was not loaded.',
    expect.stringContaining('Row 2, column "Score": "five" is no whole number'),
    'Row 3, column "rows": the drawing is missing.',
  ]);
});

test('two tabs keep their own deck and names, and a third has the latest of each', async ({ page }) => {
  const newTab = async () => {
    const tab = await page.context().newPage();
    await tab.goto('/?page=setup');
    await expect(previewOf(tab)).toBeVisible();
    return tab;
  };
  const other = await newTab();
  await loadDeck(page, deckText(deckOf(45)));
  await expect(previewOf(page).getByRole('img')).toHaveCount(45);
  await page.getByLabel('Name of seat 1').fill('North');
  await other.getByLabel('Name of seat 2').fill('South');
  await start(other);

  const third = await newTab();
  await expect(previewOf(third).getByRole('img')).toHaveCount(45);
  await expect(third.getByLabel('Name of seat 1')).toHaveValue('North');
  await expect(third.getByLabel('Name of seat 2')).toHaveValue('South');
  await other.goBack();
  await expect(previewOf(other).getByRole('img')).toHaveCount(52);
  await page.reload();
  await expect(previewOf(page).getByRole('img')).toHaveCount(45);
});

test.describe('phone', () => {
  test.use(PHONE);
  test('the setup fits for any number of players', async ({ page }) => {
    for (const name of ['6', 'Solo']) {
      await page.getByRole('radio', { name }).check();
      await expectFitsPhone(page);
      await expectAccessible(page);
    }
  });
});
