import { readFileSync } from 'node:fs';
import { inlay, layOutDraft } from '@turnsmith/inlay';
import { chooseInlayMove } from '@turnsmith/inlay/bots';
import { inlayRecord } from '../src/test-support/records.js';
import { exportRecord, openPosition, presetSettings } from './test-support/app.js';
import { draft, pointing } from './test-support/inlay-player.js';
import {
  BOT_LINK,
  button,
  confirmButton,
  expectSinglesHeld,
  goToMenu,
  pressAndConfirm,
  shelf,
  TAKE_SINGLE,
  takeSingle,
  TWO_PEOPLE_LINK,
  yourTurn,
} from './test-support/quick-moves.js';
import { storedMoves, storedSaves } from './test-support/storage.js';
import { expect, test } from './test-support/test.js';

test('a reload in a reward choice keeps the rest of the confirmed plan', async ({ page }) => {
  await presetSettings(page, { autoReward: false });
  const record = inlayRecord((view) => {
    const move = chooseInlayMove(view, { level: 'easy' });
    if (move.type !== 'place' || view.actionsLeft !== 2) return false;
    return layOutDraft(view, [move]).puzzles.some(({ open }) => open === 0);
  });
  const state = record.moves.reduce((last, move) => inlay.apply(last, move).state, inlay.setup(record.setup));
  const completing = chooseInlayMove(state.table, { level: 'easy' });
  await openPosition(page, record);
  await draft(pointing(page), completing);
  await pressAndConfirm(page, 'Pass');
  await expect.poll(() => storedMoves(page)).toEqual([[...record.moves, completing]]);

  await page.reload();
  const option = page.getByRole('region', { name: 'Reserve' }).locator('[data-target], [aria-pressed=true]');
  await expect(option).toHaveCount(1);
  if (await confirmButton(page).isDisabled()) await option.click();
  await confirmButton(page).click();
  await expect
    .poll(() => storedMoves(page))
    .toMatchObject([[...record.moves, completing, { type: 'chooseReward' }, { type: 'pass' }]]);
});

test('a reload in a reward choice comes back to that choice', async ({ page }) => {
  await presetSettings(page, { autoReward: false });
  const { moves, ...record } = inlayRecord((view) => view.reward !== null);
  await openPosition(page, { ...record, moves });
  await page.reload();
  const option = page.getByRole('region', { name: 'Reserve' }).locator('[data-target], [aria-pressed=true]');
  await expect(option).toHaveCount(1);
  expect(await storedMoves(page)).toEqual([moves]);

  if (await confirmButton(page).isDisabled()) await option.click();
  await confirmButton(page).click();
  await expect.poll(() => storedMoves(page)).toMatchObject([[...moves, { type: 'chooseReward' }]]);
});

test('a reload in a bot’s turn lets the bot finish it', async ({ page }) => {
  await page.clock.install();
  await page.goto(BOT_LINK);
  await button(page, 'Pass').click();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await confirmButton(page).click();
  const moveCount = async () => (await storedMoves(page))[0]!.length;
  await expect.poll(() => page.clock.runFor(100).then(moveCount), { intervals: [10] }).toBe(4);
  const [before] = await storedMoves(page);

  await page.reload();
  await page.clock.resume();
  await expect(yourTurn(page)).toBeVisible();
  const { moves } = await exportRecord(page);
  expect(moves.slice(0, 4)).toEqual(before);
  expect(moves.length).toBeGreaterThanOrEqual(6);
});

test('a reload in finishing touches comes back to them', async ({ page }) => {
  const record = inlayRecord((view) => view.phase === 'finishingTouches');
  await openPosition(page, record);
  await pressAndConfirm(page, 'Finish');
  await page.reload();
  await pressAndConfirm(page, 'Finish');
  const end = { type: 'endFinishingTouches' };
  await expect.poll(() => storedMoves(page)).toEqual([[...record.moves, end, end]]);
  await page.goto('/');
  await expect(shelf(page, 'Finished games')).toContainText(['won']);
  await expect(shelf(page, 'Unfinished games')).toHaveCount(0);
});

test('an undo is saved, and a move can be undone after a reload', async ({ page }) => {
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await takeSingle(page);
  await button(page, 'Undo').click();
  await page.reload();
  await expectSinglesHeld(page, 2);
  await button(page, 'Undo').click();
  await expect.poll(() => storedMoves(page)).toEqual([[]]);
});

test('a killed tab is found again in the menu', async ({ page, context }) => {
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await expect.poll(() => storedMoves(page)).toEqual([[TAKE_SINGLE]]);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const next = await context.newPage();
  await next.goto('/');
  await next.getByRole('link', { name: 'Continue Inlay' }).click();
  await expectSinglesHeld(next, 2);
});

test('a save stored by the first release is listed and played on', async ({ page }) => {
  const save = JSON.parse(readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8'));
  await page.goto('/');
  await storedSaves(page, { first: save });
  await page.reload();
  await shelf(page, 'Unfinished games').getByRole('link', { name: save.summary }).click();
  await expect
    .poll(async () => (await storedMoves(page))[0]!.slice(0, save.record.moves.length + 1))
    .toMatchObject([...save.record.moves, { type: 'chooseReward' }]);
});

test('Delve is saved and resumed in the same way', async ({ page }) => {
  await openPosition(page, { game: 'delve', setup: { map: ['@......>'] } });
  await expect(button(page, /^End turn/)).toBeEnabled();
  await page.keyboard.press('ArrowRight');
  await page.reload();
  expect((await exportRecord(page)).moves).toEqual([{ type: 'step', direction: 'east' }]);
});

test('“Plan first” is still on after a reload', async ({ page }) => {
  await page.goto('/?game=delve&seed=1');
  await button(page, /^Plan first/).click();
  await page.reload();
  await expect(button(page, /^Plan first/)).toHaveAttribute('aria-pressed', 'true');
});

test('the tutorial carries on after a reload, and starts afresh from the menu', async ({ page }) => {
  const coach = page.getByRole('region', { name: 'Tutorial' });
  await page.goto('/?page=tutorial');
  await expect(coach).toContainText('Take a puzzle');
  await page.locator('[data-coached]:visible').first().click();
  await confirmButton(page).click();
  await expect(coach).not.toContainText('Take a puzzle');
  await page.reload();
  await expect(coach).toContainText('Place a piece');
  await goToMenu(page);
  await page.getByRole('link', { name: 'Tutorial' }).click();
  await expect(coach).toContainText('Take a puzzle');
});
