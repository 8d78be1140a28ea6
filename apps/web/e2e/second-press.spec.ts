import type { Locator, Page } from '@playwright/test';
import { SETUP, TOUCHES, WORKBENCH } from '../../../packages/inlay-react/src/test-support/workbench.js';
import { exportRecord, openPosition, presetSettings } from './test-support/app.js';
import { button, carried, openMap, result, tileFromHero } from './test-support/delve-table.js';
import { draft, pointing, tableOf } from './test-support/inlay-player.js';
import { expect, PHONE, test } from './test-support/test.js';

async function middleOf(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

/** Taps one place several times. The taps carry their own clock, so a slow machine does not spread them. */
async function drum(page: Page, [x, y]: readonly [number, number], times = 2) {
  const client = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let tap = 0; tap < times; tap++) {
    const timestamp = start + tap * 0.2;
    await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
    await client.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const speed of ['normal', 'instant'] as const) {
    test(`taps after the winning step press nothing, at ${speed} speed`, async ({ page }) => {
      await presetSettings(page, { speed });
      for (const [map, side] of [
        [['@>'], 'east'],
        [['>', '@'], 'north'],
        [['@', '>'], 'south'],
      ] as const) {
        await openMap(page, [...map]);
        await drum(page, await middleOf(button(page, `Step ${side}`)), 4);
        await expect(result(page)).toBeVisible();
        expect((await exportRecord(page)).moves).toHaveLength(1);
      }
    });
  }

  test('a double Confirm leaves Delve’s result up', async ({ page }) => {
    await openMap(page, ['@m>']);
    await page.keyboard.type('dd');
    await drum(page, await middleOf(button(page, 'Confirm')));
    await expect(result(page)).toBeVisible();
  });

  test('a double Confirm leaves Inlay’s scores up', async ({ page }) => {
    await openPosition(page, {
      game: 'inlay',
      setup: SETUP,
      moves: [...TOUCHES, { type: 'endFinishingTouches' }],
    });
    await tableOf(page).tool('Finish').tap();
    await drum(page, await middleOf(tableOf(page).tool('Confirm')));
    await expect(page.getByRole('table', { name: 'Final scores' })).toBeVisible();
  });

  test('a double Cancel does not pass, and a double tap on a card or a cell counts once', async ({
    page,
  }) => {
    await openPosition(page, { game: 'inlay', setup: SETUP, moves: WORKBENCH });
    const table = tableOf(page);
    await table.supply('O1').tap();
    await drum(page, await middleOf(table.grid('W1').getByRole('gridcell').nth(6)));
    await expect(table.tool('Confirm')).toBeEnabled();
    await drum(page, await middleOf(table.tool('Cancel')));
    await expect(table.tool('Confirm')).toHaveAccessibleDescription('Choose an action first.');
    await drum(page, await middleOf(table.offer('puzzle B1,')));
    await expect(table.offer('puzzle B1,')).toHaveAttribute('aria-pressed', 'true');
  });
});

test('a double click on a cell drops the piece, and leaves it there', async ({ page }) => {
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: WORKBENCH });
  const table = tableOf(page);
  await table.supply('O1').click();
  await table.grid('W1').getByRole('gridcell').nth(6).dblclick();
  await expect(table.tool('Confirm')).toBeEnabled();
  await draft(pointing(page), { type: 'pass' });
  await table.tool('Confirm').click();
  expect(
    (await exportRecord(page)).moves.slice(WORKBENCH.length).map((move) => (move as { type: string }).type),
  ).toEqual(['place', 'pass', 'pass']);
});

const JOURNEYS = {
  Explore: (page: Page) => button(page, 'Explore').dblclick(),
  Spotted: (page: Page) => button(page, 'Key 4 east').dblclick(),
  'the minimap': (page: Page) => page.getByRole('img', { name: 'Minimap' }).dblclick(),
};

for (const [control, doubleClick] of Object.entries(JOURNEYS)) {
  test(`a double click on ${control} makes the whole journey`, async ({ page }) => {
    await openMap(page, ['@...k...>']);
    await doubleClick(page);
    await expect(carried(page, 'Keys: 1')).toBeVisible();
  });
}

test('a double click on a neighbouring tile spends one step', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await openMap(page, ['@.......>']);
  await page.mouse.dblclick(...(await tileFromHero(page, 1, 0)), { delay: 60 });
  expect((await exportRecord(page)).moves).toEqual([{ type: 'step', direction: 'east' }]);
});
