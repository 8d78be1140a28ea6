import { inlay } from '@turnsmith/inlay';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { exportRecord } from './test-support/app.js';
import {
  BOT_LINK,
  button,
  confirmButton,
  goToMenu,
  expectSinglesHeld,
  takeSingle,
} from './test-support/quick-moves.js';
import { storedSaves } from './test-support/storage.js';
import { expect, PHONE, test } from './test-support/test.js';

for (const [size, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(device);
    for (const link of [BOT_LINK, '/?game=delve&seed=1']) {
      test(`${link} opens straight onto the table`, async ({ page }) => {
        await page.goto(link);
        await expect(page.getByRole('button', { name: 'Confirm' }).last()).toBeInViewport({ ratio: 1 });
        await expect(page.getByRole('dialog')).toHaveCount(0);
        await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
      });
    }

    test('a bad link names the cause, as text, and starts nothing', async ({ page }) => {
      await page.goto('/?game=inlay&seats=human,<b>genius</b>');
      await expect(page.getByRole('alert')).toContainText('Seat 2 is “<b>genius</b>”');
      await expectAccessible(page);
      await expectFitsPhone(page);
      expect(await storedSaves(page)).toEqual([]);
    });
  });
}

test('a link deals by its seed, and a reload resumes that game', async ({ page }) => {
  await page.goto(BOT_LINK);
  await takeSingle(page);
  await page.reload();
  await expectSinglesHeld(page, 2);
  expect((await exportRecord(page)).setup).toEqual(inlay.resolveSetup({ players: 2, seed: 1 }));
  expect(await storedSaves(page)).toHaveLength(1);
});

test('the table’s shortcuts work on arrival', async ({ page }) => {
  await page.goto(BOT_LINK);
  await expect(page.getByRole('region', { name: 'Inlay table' })).toBeFocused();
  await page.keyboard.press('p');
  await expect(confirmButton(page)).toBeEnabled();
});

test('an address copied from another browser starts the same deal', async ({ page }) => {
  await page.goto(`${BOT_LINK}&save=elsewhere`);
  await expectSinglesHeld(page, 1);
  await expect(page).not.toHaveURL(/elsewhere/);
});

for (const [query, cause] of [
  ['game=chess', 'There is no game “chess”'],
  ['game=delve&seed=abc', '“seed” must be a whole number'],
  ['seats=human,easy', 'does not say which game'],
  ['level=hard', 'as in “game=inlay”'],
  ['lives=5', 'as in “game=delve”'],
  ['page=attic', 'There is no page “attic”'],
  ['save=elsewhere', 'no saved game at this address'],
  ['replay=elsewhere', 'no saved game at this address'],
] as const) {
  test(`?${query} names the cause and leads to the menu`, async ({ page }) => {
    await page.goto(`/?${query}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.getByRole('link', { name: 'Main menu' }).click();
    await expect(page.getByRole('link', { name: 'Quick play: Inlay' })).toBeVisible();
  });
}

test('a start link that is edited in the address bar starts the new game, and keeps the old', async ({
  page,
}) => {
  await page.goto(BOT_LINK);
  await expect(page).toHaveURL(/save=/);
  await takeSingle(page);
  await page.goto(page.url().replace('easy', 'easy%2Chard'));
  await expect(page.getByRole('button', { name: /^Hard bot/ })).toBeVisible();
  await expect.poll(async () => (await storedSaves(page)).length).toBe(2);
});

test('a start link that is edited and opened in a new tab starts the new game', async ({ page, context }) => {
  await page.goto(BOT_LINK);
  await takeSingle(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectSinglesHeld(other, 2);
  await other.goto(page.url().replace('seed=1', 'seed=2'));
  await expectSinglesHeld(other, 1);
  await other.goto(`/?game=delve&save=${new URL(page.url()).searchParams.get('save')}`);
  expect((await exportRecord(other)).game).toBe('delve');
});

test('Back to a game that was deleted deals no new one', async ({ page }) => {
  await page.goto('/?ref=a-newsletter');
  await page.getByRole('link', { name: 'Quick play: Inlay' }).click();
  await takeSingle(page);
  await goToMenu(page);
  await button(page, /^Delete Inlay/).click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'This game is not here' })).toBeVisible();
  expect(await storedSaves(page)).toEqual([]);
});
