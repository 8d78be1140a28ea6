import type { Page } from '@playwright/test';
import { expectAccessible } from './test-support/access.js';
import { presetSettings } from './test-support/app.js';
import { DRAUGHTS, HEARTS, openMarket, WITH_BOTS } from './test-support/gallery-positions.js';
import { action, chosenIn, cutOff, promptOf, square, targetsIn, zoneOf } from './test-support/kit-table.js';
import { expect, test } from './test-support/test.js';

const SIZES = [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
  { width: 740, height: 360 },
];

/** Each leaves something picked, and something else that glows. */
const FULLEST: Record<string, (page: Page) => Promise<void>> = {
  draughts: async (page) => {
    await page.goto(DRAUGHTS);
    await square(page, 'c3').click();
  },
  Hearts: async (page) => {
    await page.goto(HEARTS);
    for (let card = 0; card < 3; card++) await targetsIn(zoneOf(page, 'Hand')).last().click();
    await action(page, 'Confirm').click();
    await expect(promptOf(page)).toHaveText('Pick a card to play.');
    await targetsIn(page).last().click();
  },
  Fenmarket: async (page) => {
    await openMarket(page, WITH_BOTS);
    await page.getByRole('button', { name: /^tithe/ }).click();
  },
  'an offer in Fenmarket': async (page) => {
    await openMarket(page, WITH_BOTS);
    await action(page, 'Offer').click();
    await zoneOf(page, 'Goods').getByRole('button', { name: /iron/ }).click();
  },
  'three answers in Fenmarket': async (page) => {
    await openMarket(
      page,
      WITH_BOTS,
      [
        { type: 'offer', give: ['iron'], get: ['wool'] },
        { type: 'accept' },
        { type: 'offer', give: ['wool'], get: ['barley', 'iron'] },
        { type: 'offer', give: ['timber'], get: ['clay'] },
      ],
      [0, 1, 2, 3],
    );
    await zoneOf(page, 'Offers')
      .getByRole('button', { name: /accepted/ })
      .click();
  },
};

/** Forced colours take shadows and backgrounds away, so what is picked needs an outline, or must keep its own colours. */
function picksWithoutMark(page: Page) {
  return chosenIn(page).evaluateAll((picks) =>
    picks.flatMap((pick) => {
      const parts = [pick, ...pick.querySelectorAll('.tk-piece')];
      const isOutlined = parts.some((part) => getComputedStyle(part).outlineStyle !== 'none');
      return isOutlined || getComputedStyle(pick).forcedColorAdjust === 'none' ? [] : pick.outerHTML;
    }),
  );
}

for (const [game, reach] of Object.entries(FULLEST)) {
  test(`${game} fits each screen, and axe finds nothing in either theme or in forced colours`, async ({
    page,
  }) => {
    await presetSettings(page, { speed: 'instant' });
    await reach(page);
    await expect(chosenIn(page).first()).toBeVisible();
    for (const size of SIZES) {
      const name = `${game}-${size.width}x${size.height}`;
      await page.setViewportSize(size);
      await page.emulateMedia({ forcedColors: 'none' });
      await expectAccessible(page);
      expect.soft(await cutOff(page), name).toEqual([]);
      await page.screenshot({ path: test.info().outputPath(`${name}.png`) });

      await page.emulateMedia({ forcedColors: 'active' });
      await expectAccessible(page, ['light']);
      expect
        .soft([...(await cutOff(page)), ...(await picksWithoutMark(page))], `${name}, forced`)
        .toEqual([]);
      await page.screenshot({ path: test.info().outputPath(`${name}-forced.png`) });
    }
  });
}
