import type { Page } from '@playwright/test';
import { exportRecord, presetSettings } from './test-support/app.js';
import {
  BOT_LINK,
  button,
  confirmButton,
  goToMenu,
  pressAndConfirm,
  yourTurn,
} from './test-support/quick-moves.js';
import { storedMoves, storedSaves } from './test-support/storage.js';
import { expect, test } from './test-support/test.js';

const HANGS = 'onmessage = () => { console.log("thinking"); for (;;); };';

/** Puts another program in place of the first worker. Those that follow it are the real one. */
function breakWorker(page: Page, body: string) {
  return page.route(
    '**/assets/worker-*.js',
    (route) => route.fulfill({ contentType: 'text/javascript', body }),
    {
      times: 1,
    },
  );
}

test('bots of every level play a whole game in workers', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await page.goto('/?game=inlay&seats=easy,medium,hard,expert&seed=1');
  await expect.poll(async () => (await storedSaves(page))[0]?.finished, { timeout: 100_000 }).toBe(true);
  expect(page.workers().length).toBeGreaterThan(0);
  await expect(page.getByText('went wrong')).toHaveCount(0);
});

test('the speed setting spaces a bot’s moves', async ({ page }) => {
  await presetSettings(page, { speed: 'slow' });
  await page.clock.install();
  await page.goto(BOT_LINK);
  await button(page, 'Pass').click();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await confirmButton(page).click();
  let waited = 0;
  while ((await storedMoves(page))[0]!.length < 4) {
    await page.clock.runFor(100);
    waited += 100;
  }
  expect(waited).toBeGreaterThan(1200);
});

for (const [fault, body, report] of [
  ['throws', 'onmessage = () => { throw new Error("Out of ideas."); };', 'Out of ideas.'],
  ['hangs', HANGS, 'no move within 10 s'],
  [
    'sends an illegal move',
    'onmessage = ({ data: { id } }) => postMessage({ id, type: "RAW", value: { type: "endFinishingTouches" } });',
    'Its move was refused',
  ],
] as const) {
  test(`a bot that ${fault} is reported, and the game goes on`, async ({ page, errors }) => {
    await presetSettings(page, { speed: 'instant' });
    await breakWorker(page, body);
    await page.goto(BOT_LINK);
    await pressAndConfirm(page, 'Pass');
    await expect(page.getByRole('alert').filter({ hasText: 'Easy bot went wrong' })).toContainText(report);
    await expect(yourTurn(page)).toBeVisible();
    expect((await exportRecord(page)).moves.length).toBeGreaterThanOrEqual(6);
    expect(errors.splice(0).filter((error) => !error.includes(report))).toEqual([]);
  });
}

test('a worker that does not load pauses the game, and no move is played for it', async ({
  page,
  errors,
}) => {
  await presetSettings(page, { speed: 'instant' });
  await page.route('**/assets/worker-*.js', (route) => route.abort());
  await page.goto(BOT_LINK);
  await pressAndConfirm(page, 'Pass');
  await expect(page.getByRole('alert').filter({ hasText: 'paused' })).toContainText('could not be loaded');
  const [before] = await storedMoves(page);
  await page.unrouteAll();
  expect(before).toEqual(before!.map(() => ({ type: 'pass' })));

  await button(page, 'Try again').click();
  await expect(yourTurn(page)).toBeVisible();
  await expect(page.getByText(/paused|went wrong/)).toHaveCount(0);
  expect(errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

test('a bot that fails twice in a row pauses the game', async ({ page, errors }) => {
  await presetSettings(page, { speed: 'instant' });
  await page.route('**/assets/worker-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Broken.")' }),
  );
  await page.goto('/?game=inlay&seats=easy,human&seed=1');
  await expect(button(page, 'Try again')).toBeVisible();
  expect((await exportRecord(page)).moves).toHaveLength(1);
  expect(errors.splice(0).filter((error) => !error.includes('Broken.'))).toEqual([]);
});

test('leaving the table ends a bot that is thinking', async ({ page }) => {
  await breakWorker(page, HANGS);
  await page.clock.install();
  const thinking = page.waitForEvent('console', (message) => message.text() === 'thinking');
  await page.goto(BOT_LINK);
  await button(page, 'Pass').click();
  // With the clock stopped, it cannot be the time limit that ends the worker.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await confirmButton(page).click();
  await thinking;
  expect(page.workers()).toHaveLength(1);
  await goToMenu(page);
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('a hint comes from a worker, into the draft', async ({ page }) => {
  await page.goto(BOT_LINK);
  await expect(confirmButton(page)).toBeDisabled();
  expect(page.workers()).toHaveLength(0);
  await button(page, 'Hint').click();
  await expect(confirmButton(page)).toBeEnabled();
  expect(page.workers()).toHaveLength(1);
  expect(await storedMoves(page)).toEqual([[]]);
});
