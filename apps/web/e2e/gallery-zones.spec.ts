import type { Locator, Page } from '@playwright/test';
import { importFile } from './test-support/app.js';
import { FENMARKET, openLink, openRobbery, SMALL_PHONE } from './test-support/gallery-positions.js';
import { action, chosenIn, cutOff, middleOf, swipe, targetsIn, zoneOf } from './test-support/kit-table.js';
import { button } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

const handOf = (page: Page) => zoneOf(page, 'Hand');
const card = (page: Page, name: string) => handOf(page).getByRole('button', { name });
const cardsOf = (page: Page) =>
  handOf(page)
    .getByRole('button')
    .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel!.replace(', available', '')));

const narrowestCard = (page: Page) =>
  handOf(page)
    .getByRole('button')
    .evaluateAll((cards) =>
      Math.min(...cards.flatMap(({ clientWidth, clientHeight }) => [clientWidth, clientHeight])),
    );

/** The others are people, since no bot could play on from so odd a deal. */
async function openHand(page: Page, hand: readonly string[]) {
  const hands = [hand, ...['S', 'H', 'D'].map((suit) => ['Q', 'K', 'A'].map((rank) => rank + suit))];
  await importFile(
    page,
    JSON.stringify({
      format: 'turnsmith-record',
      version: 1,
      game: 'hearts',
      setup: { seed: 1, stock: [], hands },
      moves: [],
    }),
  );
  await button(page, 'I am Player 1').press('Enter');
}

test('a hand is reordered by dragging and by keys, which picks nothing, and is sorted again', async ({
  page,
}) => {
  await openHand(page, ['2C', '9C', '5D', '3H']);
  await card(page, '2 of clubs').dragTo(card(page, '5 of diamonds'));
  expect(await cardsOf(page)).toEqual(['9 of clubs', '5 of diamonds', '2 of clubs', '3 of hearts']);
  await card(page, '3 of hearts').press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowLeft');
  expect(await cardsOf(page)).toEqual(['9 of clubs', '3 of hearts', '5 of diamonds', '2 of clubs']);
  await expect(chosenIn(handOf(page))).toHaveCount(0);

  await button(page, 'Sort by suit').click();
  expect(await cardsOf(page)).toEqual(['2 of clubs', '9 of clubs', '5 of diamonds', '3 of hearts']);
  await button(page, 'Sort by rank').click();
  expect(await cardsOf(page)).toEqual(['2 of clubs', '3 of hearts', '5 of diamonds', '9 of clubs']);
});

const widthOf = async (thing: Locator) => (await thing.boundingBox())!.width;
const hex = (page: Page, number: number) => button(page, new RegExp(`^hex ${number}\\b`));

async function expectAt(thing: Locator, [x, y]: readonly [number, number]) {
  const [foundX, foundY] = await middleOf(thing);
  expect(Math.hypot(foundX - x, foundY - y)).toBeLessThan(3);
}

test('a large board zooms by the wheel, buttons and keys, and pans by the mouse and keys, which picks nothing', async ({
  page,
}) => {
  await openLink(page, FENMARKET);
  const [map, centre] = [zoneOf(page, 'Map'), hex(page, 10)];
  const [whole, [x, y]] = [await widthOf(map), await middleOf(centre)];
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -400);
  await expect.poll(() => widthOf(map)).toBeCloseTo(2 * whole, 0);
  await expectAt(centre, [x, y]);

  const [fromX, fromY] = await middleOf(targetsIn(map).nth(24));
  await page.mouse.move(fromX, fromY);
  await page.mouse.down();
  await page.mouse.move(fromX + 20, fromY + 80, { steps: 3 });
  await page.mouse.up();
  await expectAt(centre, [x + 20, y + 80]);
  await expect(chosenIn(map)).toHaveCount(0);

  await button(page, 'Zoom out').click();
  expect(await widthOf(map)).toBeCloseTo((2 * whole) / 1.5, 0);
  await button(page, 'Show the whole board').click();
  expect(await widthOf(map)).toBeCloseTo(whole, 0);
  await expect(button(page, 'Zoom in')).toBeFocused();

  for (const key of ['+', '+']) await page.keyboard.press(key);
  const [, before] = await middleOf(centre);
  await page.keyboard.press('ArrowDown');
  expect((await middleOf(centre))[1]).toBeLessThan(before - 50);
  await expect(targetsIn(map).first()).not.toBeInViewport();
  await page.keyboard.press('n');
  await expect(targetsIn(map).first()).toBeInViewport();
  await page.keyboard.press('0');
  expect(await widthOf(map)).toBeCloseTo(whole, 0);
});

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);

  test('20 cards fit upright and sideways, each can be tapped, and a finger moves one to another line', async ({
    page,
  }) => {
    await openHand(
      page,
      ['C', 'D'].flatMap((suit) => '23456789TJ'.split('').map((rank) => rank + suit)),
    );
    await expect(handOf(page).getByRole('button')).toHaveCount(20);
    for (const viewport of [{ width: 740, height: 360 }, SMALL_PHONE.viewport]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => narrowestCard(page)).toBeGreaterThanOrEqual(24);
      expect(await cutOff(page)).toEqual([]);
    }
    expect((await middleOf(card(page, 'jack of clubs')))[1]).toBe(
      (await middleOf(card(page, '2 of clubs')))[1],
    );
    for (const name of await cardsOf(page)) {
      await page.touchscreen.tap(...(await middleOf(card(page, name))));
      await expect(chosenIn(handOf(page))).toHaveAccessibleName(name);
      await action(page, 'Cancel').tap();
    }
    await page.screenshot({ path: test.info().outputPath('twenty-cards.png') });
    await swipe(page, [
      await middleOf(card(page, '2 of clubs')),
      await middleOf(card(page, 'jack of diamonds')),
    ]);
    await expect.poll(async () => (await cardsOf(page)).at(-1)).toBe('2 of clubs');
    await expect(chosenIn(handOf(page))).toHaveCount(0);
  });

  test('three rivals to pick from share one line of the bar', async ({ page }) => {
    await openRobbery(page);
    const rivals = zoneOf(page, 'Rival').getByRole('button');
    await expect(rivals).toHaveCount(3);
    for (const viewport of [{ width: 320, height: 568 }, { width: 740, height: 360 }, SMALL_PHONE.viewport]) {
      await page.setViewportSize(viewport);
      expect((await middleOf(rivals.last()))[1]).toBe((await middleOf(rivals.first()))[1]);
      expect(await cutOff(page)).toEqual([]);
    }
  });

  test('two fingers zoom a large board, one pans it, and the next tap picks', async ({ page }) => {
    await openLink(page, FENMARKET);
    const [map, centre] = [zoneOf(page, 'Map'), hex(page, 10)];
    const [whole, [x, y]] = [await widthOf(map), await middleOf(centre)];
    await swipe(
      page,
      [
        [x - 30, y],
        [x - 60, y],
      ],
      [
        [x + 30, y],
        [x + 60, y],
      ],
    );
    await expect.poll(() => widthOf(map)).toBeCloseTo(2 * whole, -1);
    await expectAt(centre, [x, y]);
    await swipe(page, [
      [x, y],
      [x - 50, y + 30],
    ]);
    await expectAt(centre, [x - 50, y + 30]);
    await expect(chosenIn(map)).toHaveCount(0);
    await page.touchscreen.tap(...(await middleOf(targetsIn(map).nth(24))));
    await expect(chosenIn(map)).toHaveCount(1);
    await page.screenshot({ path: test.info().outputPath('zoomed.png') });
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });
});
