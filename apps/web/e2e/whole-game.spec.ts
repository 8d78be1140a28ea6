import type { Page } from '@playwright/test';
import { describeInlayEvent } from '@turnsmith/inlay';
import { passedGame } from '../src/test-support/records.js';
import { exportRecord, holdBack, openPosition, presetSettings } from './test-support/app.js';
import { play, pointing, tableOf, typing, type Hands } from './test-support/inlay-player.js';
import { planGame } from './test-support/planned-game.js';
import { yourTurn } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

test.describe.configure({ timeout: 600_000 });

const scoresOn = (page: Page) => page.getByRole('dialog', { name: 'Scores' });

async function playToTheEnd(hands: Hands) {
  const { page } = hands;
  const game = planGame();
  await presetSettings(page, { speed: 'instant', autoReward: false });
  await page.goto(game.link);
  for (const [index, { move }] of game.own.entries())
    await test.step(`Move ${index + 1}: ${JSON.stringify(move)}`, async () => {
      await expect(yourTurn(page)).toBeVisible();
      await play(hands, move);
    });

  const result = describeInlayEvent({ type: 'gameEnd', ...game.outcome }, ['You', 'Easy bot'])!;
  await expect(scoresOn(page).getByRole('heading', { name: result })).toBeVisible();
  return game;
}

test('a whole game is played with the mouse, from a link to the scores and a rematch', async ({ page }) => {
  const { steps, outcome } = await playToTheEnd(pointing(page));
  const total = scoresOn(page).getByRole('row', { name: /You/ }).getByRole('cell').last();
  await expect(total).toHaveText(String(outcome.scores[0]).replace('-', '−'));
  expect((await exportRecord(page)).moves).toEqual(steps.map(({ move }) => move));

  await scoresOn(page).getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('log')).toContainText('The game is over.');
  await page.getByRole('button', { name: 'Scores' }).click();
  await scoresOn(page).getByRole('button', { name: 'Rematch' }).click();
  await expect(scoresOn(page)).toBeHidden();
  await expect(page.getByRole('button', { name: 'White deck' })).toBeEnabled();
});

test('a whole game is played by keyboard alone, and the focus is never lost', async ({ page }) => {
  const keys = typing(page);
  const { steps } = await playToTheEnd(keys);
  await expect(scoresOn(page).locator(':scope:focus-within')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(scoresOn(page)).toBeHidden();
  await expect(tableOf(page).root.locator(':scope:focus-within')).toBeVisible();
  expect((await exportRecord(page)).moves).toEqual(steps.map(({ move }) => move));
});

test('Rematch stays where it is when the scores’ chart comes', async ({ page }) => {
  const letChartCome = await holdBack(page, '**/points-chart-*.js');
  await presetSettings(page, { speed: 'instant' });
  await openPosition(page, passedGame());
  await page.goto(page.url().replace('replay=', 'save='));
  const rematch = scoresOn(page).getByRole('button', { name: 'Rematch' });
  await rematch.hover();
  await page.evaluate(() => document.fonts.ready);
  const before = await rematch.boundingBox();
  await expect(page.getByText('Points by round')).toHaveCount(0);
  letChartCome();
  await expect(page.getByText('Points by round')).toBeVisible();
  expect((await rematch.boundingBox())!.y).toBeCloseTo(before!.y, 0);
});

test('shortcuts work as soon as a link has opened the table', async ({ page }) => {
  await page.goto('/?game=inlay&seats=human,easy&seed=1');
  await expect(tableOf(page).offer('White deck')).toBeEnabled();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible();
});

test('a table takes keys before it is first painted', async ({ page }) => {
  await page.addInitScript(() => {
    async function pressAtOnce(): Promise<void> {
      // All that is settled in the task which drew the table, and nothing later.
      for (let tick = 0; tick < 100; tick++) await Promise.resolve();
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key: '2', bubbles: true }));
    }
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-zone="supply"]')) return;
      observer.disconnect();
      void pressAtOnce();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const domino = tableOf(page).supply('I2');
  await page.goto('/?game=inlay&seats=human,easy&seed=1');
  await expect(domino).toHaveAttribute('aria-pressed', 'true');
  await openPosition(page, { game: 'inlay', setup: { players: 2, seed: 1 } });
  await expect(domino).toHaveAttribute('aria-pressed', 'true');
});
