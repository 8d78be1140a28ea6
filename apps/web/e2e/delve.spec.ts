import type { Locator, Page } from '@playwright/test';
import { delve } from '@turnsmith/delve';
import { careful, charger, type Script } from '../../../packages/delve/tuning/players.js';
import { expectAccessible, expectFitsPhone, expectFocusKept } from './test-support/access.js';
import { exportRecord, presetSettings } from './test-support/app.js';
import { playDungeon } from './test-support/delve-player.js';
import { advice, button, carried, openMap, tileFromHero } from './test-support/delve-table.js';
import { expect, PHONE, test } from './test-support/test.js';

const CELLAR = ['#########', '#@.k.c..#', '#.......#', '#######.#', '#>..m...#', '#########'];

async function playByKeyboard(page: Page, seed: number, script: Script) {
  await page.goto(`/?game=delve&seed=${seed}`);
  await expect(page.getByRole('application', { name: 'Dungeon map' })).toBeFocused();
  return playDungeon((key) => page.keyboard.press(key), seed, script);
}

test.describe('a whole game', () => {
  test.slow();
  test.beforeEach(({ page }) => presetSettings(page, { speed: 'instant' }));

  test('careful play wins a seeded dungeon by keyboard: key, chest, treasure, monster, goal', async ({
    page,
  }) => {
    const moves = await playByKeyboard(page, 7, careful(['gold']));
    await expect(page.getByRole('heading', { name: 'You escaped!' })).toBeFocused();
    for (const line of ['pick up a key', 'unlock the chest', 'take the 100 gold', 'slay a monster', 'escape'])
      await expect(page.getByRole('log')).toContainText(line);
    await expectAccessible(page);
    expect((await exportRecord(page)).moves).toEqual(moves);

    await button(page, 'Watch replay').click();
    await expect(page.getByRole('img', { name: 'Dungeon map' })).toBeVisible();
    await expectAccessible(page);
    await expect(carried(page, 'Gold: 0')).toBeVisible();
    await page.keyboard.press('End');
    await expect(page.getByRole('log')).toContainText('escape');
  });

  test('charging ahead loses another, which can be tried again', async ({ page }) => {
    await playByKeyboard(page, 2, charger([]));
    await expect(page.getByRole('heading', { name: 'You fell in the dark' })).toBeFocused();
    await expect(carried(page, 'Lives: 0')).toBeVisible();
    await expectAccessible(page);

    await button(page, 'This one again').click();
    await expect(carried(page, 'Lives: 3')).toBeVisible();
    expect(await exportRecord(page)).toMatchObject({
      setup: delve.resolveSetup({ seed: 2 }),
      moves: [],
    });
  });
});

test('a link opens onto a table that fits the window, and Delve is not fetched before', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const textOf = async (url: string) => (await page.request.get(url)).text();
  const hasFetchedDelve = async () =>
    (await Promise.all(scripts.map(textOf))).some((text) => text.includes('needs-key'));
  await page.goto('/', { waitUntil: 'networkidle' });
  expect(await hasFetchedDelve()).toBe(false);

  await page.goto('/?game=delve&seed=1');
  await expect(button(page, 'Confirm')).toBeInViewport({ ratio: 1 });
  expect(await hasFetchedDelve()).toBe(true);
  await expect(page.getByRole('log')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await expectAccessible(page);
  await button(page, 'How to play').click();
  await expectAccessible(page);
});

test('a far click travels over turns, and a reload comes back to the choice of treasure', async ({
  page,
}) => {
  await openMap(page, CELLAR);
  await page.mouse.click(...(await tileFromHero(page, 4, 0)));
  const treasures = page.getByRole('radiogroup', { name: 'Choose one treasure' });
  await expect(treasures).toBeVisible();
  await expect(page.getByText('Turn 2')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await treasures.getByRole('radio', { name: /Bright lantern/ }).check();
  await button(page, 'Confirm').click();
  await expect(carried(page, 'Light: 6')).toBeVisible();
  await expectFocusKept(page);
});

test('a step that showed nothing new can be undone, and one that did cannot', async ({ page }) => {
  await openMap(page, ['k@..........>']);
  await page.keyboard.press('ArrowLeft');
  await expect(carried(page, 'Keys: 1')).toBeVisible();
  await page.keyboard.press('z');
  await expect(carried(page, 'Keys: 0')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Undo')).toBeDisabled();
  expect((await exportRecord(page)).moves).toEqual([{ type: 'step', direction: 'east' }]);
});

test('nothing moves on the map for a player who asks for reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openMap(page, ['@k..>']);
  await page.keyboard.press('ArrowRight');
  await expect(carried(page, 'Keys: 1')).toBeVisible();
  expect(
    await page.getByRole('application').evaluate((map) => map.getAnimations({ subtree: true }).length),
  ).toBe(0);
});

for (const [width, height] of [
  [1280, 720],
  [960, 720],
  [390, 844],
  [320, 640],
] as const) {
  test(`at ${width} by ${height}, labels fit their buttons and no card covers the hero`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await presetSettings(page, { speed: 'instant' });
    await openMap(page, ['@kc>']);
    const overflowing = await page
      .getByRole('region', { name: 'Actions' })
      .getByRole('button')
      .evaluateAll((all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
      );
    expect(overflowing).toEqual([]);

    const expectHeroClearOf = async (card: Locator) => {
      await expect(card).toBeVisible();
      const [x, y] = await tileFromHero(page, 0.5, 0.5);
      const box = (await card.boundingBox())!;
      expect(x <= box.x || y <= box.y).toBe(true);
    };
    await page.keyboard.type('dd ');
    await expectHeroClearOf(page.getByRole('radiogroup', { name: 'Choose one treasure' }));
    await page.keyboard.type('1cd');
    await expectHeroClearOf(page.getByRole('region', { name: 'You escaped!' }));
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps draft a path, say why it is refused, and confirm it', async ({ page }) => {
    await openMap(page, ['c@.m....>']);
    await expectFitsPhone(page);
    await expect(button(page, 'Confirm')).toBeInViewport({ ratio: 1 });

    await page.touchscreen.tap(...(await tileFromHero(page, -1, 0)));
    await expect(advice(page)).toContainText('You need a key');
    await expect(button(page, 'Confirm')).toBeDisabled();
    await expectAccessible(page);

    const monster = await tileFromHero(page, 2, 0);
    await page.touchscreen.tap(...monster);
    await expect(advice(page)).toContainText('2 steps, ending 2 east.');
    await page.touchscreen.tap(...monster);
    await expect(page.getByText('Score 10')).toBeVisible();
    await button(page, 'Step east').tap();

    await button(page, 'Map and log').tap();
    await expect(page.getByRole('log')).toContainText('You slay a monster.');
    await expectFitsPhone(page);
    await expectAccessible(page);
    await button(page, 'Stairs 4 east').tap();
    await expect(page.getByRole('heading', { name: 'You escaped!' })).toBeVisible();
    await expectFitsPhone(page);
  });
});
