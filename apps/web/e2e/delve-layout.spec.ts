import { addStyles, openPosition, presetSettings } from './test-support/app.js';
import { advice, button, openMap, result, tileFromHero, treasures } from './test-support/delve-table.js';
import { outOfReach, SMALL_SCREENS } from './test-support/reach.js';
import { expect, PHONE, test } from './test-support/test.js';

test.use(PHONE);
test.beforeEach(({ page }) => presetSettings(page, { speed: 'instant' }));

test('the controls and both cards are whole on the smallest screens', async ({ page }) => {
  await openMap(page, ['@kc>']);
  const table = page.getByRole('region', { name: 'Delve table' });
  const expectWhole = async (stage: string) => {
    for (const [width, height] of SMALL_SCREENS) {
      await page.setViewportSize({ width, height });
      const scrolling = await table
        .locator('.delve-frame, .delve-treasures, .delve-ending')
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).map(({ className }) => className),
        );
      expect
        .soft(
          [...scrolling, ...(await outOfReach(table, 'button, input'))],
          `${stage} at ${width} × ${height}`,
        )
        .toEqual([]);
    }
  };
  await expectWhole('walking');
  await page.keyboard.type('dd ');
  await expect(treasures(page)).toBeVisible();
  await expectWhole('the treasure');
  await page.keyboard.type('1cd');
  await expect(result(page)).toBeVisible();
  await expectWhole('the result');
});

test('a tap on the folded minimap opens the map, and the hero stays', async ({ page }) => {
  await openMap(page, ['@........', '.........', '.........', '........>']);
  const { x, y, width, height } = (await page.getByRole('img', { name: 'Minimap' }).boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.getByRole('log')).toBeVisible();
  await expect(page.getByRole('img', { name: '3 of 3 steps left' })).toBeVisible();
  await expect(page.getByText('Turn 1')).toBeVisible();
});

test('neither the news nor the minimap covers a monster in sight', async ({ page }) => {
  await openMap(page, ['m', '.', '.', '.', '.', '@', '>']);
  await page.keyboard.press('w');
  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
  await expect(page.getByRole('status', { name: 'News' })).toHaveText('A monster comes into sight.');
  for (const [width, height] of [...SMALL_SCREENS, [1280, 500], [390, 844]] as const) {
    await page.setViewportSize({ width, height });
    const [news, monster] = [await boxOf('.delve-news p'), await boxOf('.delve-monster')];
    expect.soft(news.y + news.height, `${width} × ${height}`).toBeLessThanOrEqual(monster.y);
  }
  const [minimap, scene] = [await boxOf('.delve-minimap'), await boxOf('.delve-scene')];
  expect(minimap.y + minimap.height).toBeLessThanOrEqual(scene.y);
});

test('a tap on the next tile costs one step, as an arrow does', async ({ page }) => {
  await openMap(page, ['@....>']);
  await page.touchscreen.tap(...(await tileFromHero(page, 1, 0)));
  await expect(page.getByRole('img', { name: '2 of 3 steps left' })).toBeVisible();
  await expect(page.getByText('Turn 1')).toBeVisible();
});

test('the map and log never hide the treasure or the result', async ({ page }) => {
  await openMap(page, ['@kc>']);
  await button(page, 'Map and log').tap();
  await page.keyboard.type('dd ');
  await expect(treasures(page)).toBeVisible();
  await button(page, 'Map and log').tap();
  await treasures(page).getByRole('radio').first().tap();
  await button(page, 'Confirm').tap();
  await button(page, 'Map and log').tap();
  await page.keyboard.press('d');
  await expect(result(page)).toBeVisible();
});

test('with the widest light, a monster in sight is on the screen', async ({ page }) => {
  const [south, wait] = [{ type: 'step', direction: 'south' }, { type: 'wait' }];
  const lantern = [south, south, wait, { type: 'takeTreasure', treasure: 'light' }];
  const map = ['>@', ...'kckc'.split(''), ...Array<string>(8).fill('.'), 'c', 'm'].map((row) =>
    row.padStart(2, '#'),
  );
  await openPosition(page, { game: 'delve', setup: { map, seed: 1 }, moves: [...lantern, ...lantern] });
  await expect(page.getByRole('listitem', { name: 'Light: 8' })).toBeVisible();
  await page.keyboard.type('ss');
  await expect(advice(page)).toContainText('monster');
  for (const [width, height] of SMALL_SCREENS) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('.delve-monster')).toBeInViewport({ ratio: 1 });
  }
});

test.describe('with large text', () => {
  test.use({ isMobile: false });
  for (const size of ['150%', '200%']) {
    test(`at ${size}, labels stay inside their buttons`, async ({ page }) => {
      await openMap(page, ['@kc>']);
      await addStyles(page, `html { font-size: ${size} }`);
      for (const [width, height] of [
        [1280, 720],
        [960, 720],
        [390, 844],
        [320, 568],
        [740, 360],
      ] as const) {
        await page.setViewportSize({ width, height });
        const actions = page.getByRole('region', { name: 'Actions' });
        const spilt = await actions
          .getByRole('button')
          .evaluateAll((all) =>
            all
              .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight)
              .map((one) => one.textContent),
          );
        expect.soft([...spilt, ...(await outOfReach(actions, 'button'))], `${width} × ${height}`).toEqual([]);
      }
    });
  }
});
