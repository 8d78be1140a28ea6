import type { Page } from '@playwright/test';
import { inlay, type InlayMove } from '@turnsmith/inlay';
import { reviewInlayGame } from '@turnsmith/inlay/bots';
import { inlayRecord, passedGame } from '../src/test-support/records.js';
import { expectAccessible, expectFitsPhone, expectFocusKept } from './test-support/access.js';
import { exportRecord, openPosition, presetSettings } from './test-support/app.js';
import { play, pointing, tableOf } from './test-support/inlay-player.js';
import { button } from './test-support/quick-moves.js';
import { storedMoves } from './test-support/storage.js';
import { expect, PHONE, test } from './test-support/test.js';

const panelOf = (page: Page) => page.getByRole('region', { name: 'Review', exact: true });
const chartOf = (page: Page) => page.getByRole('slider', { name: 'Position in the game' });
const turnsOf = (page: Page) => page.getByRole('list', { name: 'Costliest turns' }).getByRole('listitem');
const heading = (page: Page, name: string) => panelOf(page).getByRole('heading', { name });

test.beforeEach(({ page }) => presetSettings(page, { speed: 'instant', autoReward: false }));

async function reviewImported(page: Page, record: Parameters<typeof openPosition>[1]) {
  await openPosition(page, record);
  await button(page, 'Game menu').click();
  await page.getByRole('link', { name: 'Review' }).click();
}

async function finished(page: Page) {
  await expect(chartOf(page)).toHaveAttribute('aria-valuetext', /^Result: /, { timeout: 90_000 });
}

test('a game ends, and its review is cancelled, started again and walked through', async ({ page }) => {
  test.slow();
  const record = inlayRecord();
  const review = await reviewInlayGame(record);
  await openPosition(page, { ...record, moves: record.moves.slice(0, -1) });
  await expect(button(page, 'Review')).toBeHidden();
  await play(pointing(page), { type: 'endFinishingTouches' });
  await button(page, 'Review').click();
  await expect(panelOf(page)).toContainText(`of ${review.turns.length} turns judged`);
  await expect(chartOf(page)).toHaveAttribute('aria-valuetext', /^Round /);
  await button(page, 'Cancel').click();
  await expect(heading(page, 'The review was cancelled')).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, 'Start again').click();

  await finished(page);
  for (const [seat, { costliest }] of review.seats.entries()) {
    await page.getByRole('combobox', { name: 'Player' }).selectOption({ index: seat });
    await expect(turnsOf(page)).toContainText(costliest.map(({ loss }) => `${loss.toFixed(1)} points lost`));
  }
  await chartOf(page).press('Home');
  await chartOf(page).press('ArrowRight');
  await chartOf(page).press('ArrowRight');
  const [first, second] = review.forecasts[2]!.scores.map((score) => score.toFixed(1));
  await expect(chartOf(page)).toHaveAttribute(
    'aria-valuetext',
    new RegExp(`^Round 2: Player 1 ${first}, Player 2 ${second}\\. Lead `),
  );
  await expect(tableOf(page).root.locator('[data-zone="status"]')).toContainText('Round 2');
  await chartOf(page).click();
  const { round } = review.forecasts[Number(await chartOf(page).getAttribute('aria-valuenow'))]!;
  expect(round).toBeGreaterThan(4);
  await expect(tableOf(page).root.locator('[data-zone="status"]')).toContainText(`Round ${round}`);
  await expectAccessible(page);
});

for (const [device, gesture] of [
  [{}, 'click'],
  [PHONE, 'tap'],
] as const) {
  test.describe(`by ${gesture}`, () => {
    test.use(device);

    test('a turn is tried again, judged and shown, and the saved game stays as it was', async ({ page }) => {
      const record = passedGame();
      const { better } = (await reviewInlayGame(record)).seats[0]!.costliest[0]!;
      const hands = pointing(page, gesture);
      await reviewImported(page, record);
      await finished(page);
      await expectFitsPhone(page, '.review-panel');
      await hands.press(button(page, 'Try it again').first());
      await expect(heading(page, 'Find a better turn')).toBeVisible();
      await expect(page.getByText(better!.why)).toBeHidden();
      await play(hands, { type: 'pass' });
      await expect(heading(page, 'About the same')).toBeVisible();

      await hands.press(button(page, 'Try it again'));
      for (const move of better!.moves) await play(hands, move);
      await expect(heading(page, 'Well found')).toBeVisible();
      await expectAccessible(page);

      await hands.press(button(page, 'Show the review’s turn'));
      await expect(page.getByText(better!.why)).toBeVisible();
      const untouched = tableOf(page).root.getByRole('region', { name: /Puzzles on offer/ });
      const taken = better!.moves.find((move) => move.type === 'takePuzzle')!.puzzle!;
      await expect(untouched.getByRole('button', { name: `puzzle ${taken},` })).toHaveCount(0);
      // On a phone, the next player's board must not come up over the turn that is shown.
      await expect(page.locator('[data-watched] .inlay-board')).toBeVisible({ visible: gesture === 'click' });
      await hands.press(page.getByRole('radio', { name: 'Turn played' }));
      await expect(page.getByRole('list', { name: 'Turn played' })).toContainText('Pass.');
      await expect(untouched.getByRole('button', { name: `puzzle ${taken},` })).toHaveCount(1);
      await expectFitsPhone(page, '.review-panel');
      await expectAccessible(page);
      await hands.press(button(page, 'Back to the review'));
      await expectFocusKept(page);

      await page.reload();
      await expect(turnsOf(page).first()).toBeVisible();
      expect((await exportRecord(page)).moves).toEqual(record.moves);
      expect(await storedMoves(page)).toEqual([record.moves]);
    });
  });
}

test('Show labels the puzzles that its sentences name, and no others, wherever they lie', async ({
  page,
}) => {
  await reviewImported(page, passedGame());
  await finished(page);
  const labels = () =>
    page
      .locator('[data-spot]')
      .evaluateAll((spots) =>
        spots.flatMap((spot) => /[WB]\d+/.exec(getComputedStyle(spot, '::before').content) ?? []).sort(),
      );
  await button(page, 'Show a better turn').first().click();
  const steps = page.getByRole('list', { name: 'Better turn' }).getByRole('button');
  await steps.first().click();
  const named = [...new Set((await panelOf(page).innerText()).match(/\b[WB]\d+/g))].sort();
  expect(named).not.toEqual([]);
  await expect.poll(labels).toEqual(named);
  await steps
    .filter({ hasText: /puzzle [WB]\d/ })
    .first()
    .click();
  await expect(page.getByRole('grid')).toHaveCount(1);
  await expect.poll(labels).toEqual(named);
  await button(page, 'Try it again').click();
  await expect.poll(labels).toEqual([]);
});

test('Back from Show leads to the review, and neither Back nor Forward judges the game again', async ({
  page,
}) => {
  await reviewImported(page, passedGame());
  await finished(page);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => console.error('The game is judged again.');
  });
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Player 2');
  await button(page, 'Show a better turn').first().click();
  await page.goBack();
  await expect(page.getByRole('combobox', { name: 'Player' })).toHaveValue('1');
  await page.goBack();
  await expect(panelOf(page)).toBeHidden();
  await page.goForward();
  await expect(turnsOf(page).first()).toBeVisible();
  await page.goForward();
  await expect(page.getByRole('list', { name: 'Better turn' })).toBeVisible();
});

test('on a sideways phone, a second try has its pieces in sight, and takes the piece keys', async ({
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await reviewImported(page, passedGame());
  await finished(page);
  await button(page, 'Try it again').first().click();
  const domino = tableOf(page).supply('I2');
  await expect(domino).toBeInViewport({ ratio: 1 });
  const isOnTop = await domino.evaluate((pile) => {
    const { left, width, bottom } = pile.getBoundingClientRect();
    return pile.contains(document.elementFromPoint(left + width / 2, bottom - 2));
  });
  expect(isOnTop).toBe(true);
  await page.keyboard.press('2');
  await expect(domino).toHaveAttribute('aria-pressed', 'true');
});

test('the solo game charts the opponent, and a try ends with its one turn', async ({ page }) => {
  await reviewImported(page, {
    ...inlayRecord(undefined, { players: 1, seed: 1 }),
    seats: [{ name: 'You' }],
  });
  await finished(page);
  await expect(chartOf(page)).toHaveAttribute('aria-valuetext', /You .*, Opponent /);
  await button(page, 'Try it again').first().click();
  await play(pointing(page), { type: 'pass' });
  await expect(panelOf(page)).toContainText('This try loses about');
  await expect(tableOf(page).tool('Confirm')).toBeHidden();
});

test('in Relay, a turn is tried again while the other holder waits', async ({ page }) => {
  const setup = { players: 5, relay: true, seed: 1 };
  const [moves, movers]: [InlayMove[], number[]] = [[], []];
  for (let state = inlay.setup(setup); inlay.request(state);) {
    const { seat } = inlay.requests!(state).at(-(moves.length % 2))!;
    movers.push(seat);
    moves.push({ type: state.table.phase === 'finishingTouches' ? 'endFinishingTouches' : 'pass' });
    state = inlay.apply(state, moves.at(-1)!, seat).state;
  }
  await reviewImported(page, { game: 'inlay', setup, moves, movers });
  await finished(page);
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Player 3');
  await button(page, 'Try it again').first().click();
  await play(pointing(page), { type: 'pass' });
  await expect(heading(page, 'About the same')).toBeVisible();
  await button(page, 'Show a better turn').click();
  await expect(panelOf(page)).toContainText('The turn played passed 3 actions');
});
