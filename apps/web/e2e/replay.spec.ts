import type { Page } from '@playwright/test';
import { inlayRecord } from '../src/test-support/records.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { exportRecord, openPosition, presetSettings } from './test-support/app.js';
import {
  button,
  expectSinglesHeld,
  TAKE_SINGLE,
  takeSingle,
  TWO_PEOPLE_LINK,
} from './test-support/quick-moves.js';
import { storedMoves } from './test-support/storage.js';
import { expect, PHONE, test } from './test-support/test.js';

const record = inlayRecord();
const EAST = { type: 'step', direction: 'east' };
const WON_DELVE = { game: 'delve', setup: { map: ['@....>'] }, moves: Array.from({ length: 5 }, () => EAST) };

const sliderOf = (page: Page) => page.getByRole('slider', { name: 'Position' });
const expectMove = (page: Page, moveCount: number) => expect(sliderOf(page)).toHaveValue(String(moveCount));

test('the viewer draws each position on the table', async ({ page }) => {
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await takeSingle(page);
  await button(page, 'Game menu').click();
  await button(page, 'Replay').click();
  await expectMove(page, 0);
  await expect(button(page, /^White deck/)).toBeInViewport({ ratio: 1 });
  await expectSinglesHeld(page, 1);
  await button(page, 'Next move').click();
  await expectSinglesHeld(page, 2);
  await button(page, 'Last position').click();
  await expectSinglesHeld(page, 3);
  await button(page, 'Previous move').click();
  await expectSinglesHeld(page, 2);
  await button(page, 'First position').click();
  await expectSinglesHeld(page, 1);
  await expect(button(page, 'First position')).toBeFocused();

  await button(page, 'Game menu').click();
  await page.getByRole('link', { name: 'Resume' }).click();
  await expectSinglesHeld(page, 3);
});

for (const game of [record, WON_DELVE]) {
  test(`${game.game}: keys step and jump, and the slider scrubs`, async ({ page }) => {
    await openPosition(page, game);
    const last = game.moves.length;
    for (const [key, moveCount] of Object.entries({
      ArrowRight: 1,
      End: last,
      ArrowLeft: last - 1,
      Home: 0,
    })) {
      await page.keyboard.press(key);
      await expectMove(page, moveCount);
    }
    await sliderOf(page).fill('3');
    await sliderOf(page).press('ArrowRight');
    await expect(page.getByText(`Move 4 of ${last}`)).toBeVisible();
    expect(await storedMoves(page)).toEqual([game.moves]);
  });
}

test('a reload comes back to the same move', async ({ page }) => {
  await openPosition(page, record);
  await sliderOf(page).fill('7');
  await button(page, 'Next move').click();
  await page.reload();
  await expectMove(page, 8);
});

test('on a phone held sideways, the viewer shows all five seats', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  const five = inlayRecord(undefined, { players: 5, seed: 1 });
  await openPosition(page, five);
  await button(page, 'Next move').click();
  for (const seat of [4, 5])
    await button(page, new RegExp(`^Player ${seat}`)).click({ trial: true, timeout: 5000 });
  const last = (await button(page, /^Player 5/).boundingBox())!;
  expect(last.y + last.height).toBeLessThanOrEqual(340);
  expect(await page.locator('.stage-table').boundingBox()).toMatchObject({ height: 340 });
  await expect(button(page, 'Play from here')).toBeInViewport({ ratio: 1 });
});

test('autoplay runs to the end and stops', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await openPosition(page, WON_DELVE);
  await page.keyboard.press('Space');
  await expectMove(page, 5);
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Play from here')).toBeDisabled();
});

test('playing on from a position makes a new game, and leaves the old one', async ({ page }) => {
  await openPosition(page, record);
  await sliderOf(page).fill('3');
  await button(page, 'Play from here').click();
  await takeSingle(page);
  const moves = [...record.moves.slice(0, 3), TAKE_SINGLE];
  expect((await exportRecord(page)).moves).toEqual(moves);
  await expect.poll(() => storedMoves(page)).toEqual([moves, record.moves]);
});

for (const [size, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(device);
    for (const game of [record, WON_DELVE]) {
      test(`the viewer and the game menu fit ${game.game}, for everyone`, async ({ page }) => {
        await openPosition(page, game);
        await sliderOf(page).fill(String(Math.floor(game.moves.length / 2)));
        await expect(page.getByRole('region', { name: 'Replay', exact: true })).toBeInViewport({ ratio: 1 });
        await expectFitsPhone(page, '.replay-bar');
        await expectAccessible(page);
        await button(page, 'Game menu').click();
        await expectFitsPhone(page, 'dialog[open]');
        await expectAccessible(page);
      });
    }
  });
}
