import type { Page } from '@playwright/test';
import { expectAccessible } from './test-support/access.js';
import { openPosition, presetSettings } from './test-support/app.js';
import { draft, play, pointing, tableOf } from './test-support/inlay-player.js';
import { isRewardChoice, isTouch, planGame, type Step } from './test-support/planned-game.js';
import { expect, PHONE, test } from './test-support/test.js';

const SCREENS = { 'a desktop': {}, 'a phone': PHONE };

/** Opens the planned game just before the last step that `isWanted`, and returns that step. */
async function openBefore(page: Page, isWanted: (step: Step) => boolean) {
  const { setup, steps } = planGame();
  const index = steps.findLastIndex(isWanted);
  await openPosition(page, { game: 'inlay', setup, moves: steps.slice(0, index).map(({ move }) => move) });
  return steps[index]!;
}

async function expectAccessibleSheet(page: Page, button: string | RegExp, content: string) {
  await page.getByRole('button', { name: button }).click();
  await expect(page.getByRole('dialog')).toContainText(content);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Close' }).click();
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}, axe finds nothing`, () => {
    test.use(options);
    test.beforeEach(({ page }) => presetSettings(page, { speed: 'instant', autoReward: false }));

    test('with five players, and in a refused draft', async ({ page }) => {
      await page.goto('/?game=inlay&seats=human,human,human,human,human&seed=1');
      await play(pointing(page), { type: 'takePuzzle', deck: 'black' });
      await draft(pointing(page), { type: 'exchangePiece', give: 'O1', take: 'T' });
      await expect(tableOf(page).tool('Confirm')).toBeDisabled();
      await expectAccessible(page);
    });

    test('in a drafted Master, the log, the help and another player’s board', async ({ page }) => {
      const { move, view } = await openBefore(page, (step) => step.move.type === 'master');
      await expectAccessibleSheet(page, 'Move log', 'Round 1');
      await expectAccessibleSheet(page, 'Help', 'How the game ends');
      await expectAccessibleSheet(page, new RegExp(`^Player ${2 - view.seat}`), 'Player');
      await draft(pointing(page), move);
      await expectAccessible(page);
    });

    test('in a choice of reward', async ({ page }) => {
      await draft(pointing(page), (await openBefore(page, isRewardChoice)).move);
      await expectAccessible(page);
    });

    test('in finishing touches', async ({ page }) => {
      await draft(pointing(page), (await openBefore(page, isTouch)).move);
      await expectAccessible(page);
    });

    test('on the score screen, and on the table behind it', async ({ page }) => {
      await play(pointing(page), (await openBefore(page, () => true)).move);
      await expect(page.getByRole('table', { name: 'Final scores' })).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Close' }).click();
      await expectAccessible(page);
    });

    test('in the solo game', async ({ page }) => {
      await page.goto('/?game=inlay&seats=human&level=hard&seed=1');
      await play(pointing(page), { type: 'pass' });
      await draft(pointing(page), { type: 'takePuzzle', deck: 'white' });
      await expectAccessible(page);
    });

    test('in the tutorial', async ({ page }) => {
      await page.goto('/?page=tutorial');
      await draft(pointing(page), { type: 'takePuzzle', puzzle: 'W1' });
      await expectAccessible(page);
    });
  });
}
