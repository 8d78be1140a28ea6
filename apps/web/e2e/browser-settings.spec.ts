import type { Locator, Page } from '@playwright/test';
import { SETUP, TOUCHES, WORKBENCH } from '../../../packages/inlay-react/src/test-support/workbench.js';
import { openPosition, presetSettings } from './test-support/app.js';
import { button, carried, openMap, result, treasures } from './test-support/delve-table.js';
import { tableOf } from './test-support/inlay-player.js';
import { lateGame } from './test-support/positions.js';
import { expect, test } from './test-support/test.js';

test.beforeEach(({ page }) => presetSettings(page, { speed: 'instant' }));

/** Does to a table what a browser's translation does: each text, now and later, is replaced by `<font>` elements. */
function translate(table: Locator) {
  return table.evaluate((root) => {
    const replaceTexts = () => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement!.closest('font, svg')) continue;
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.textContent = text.data;
        outer.append(inner);
        text.replaceWith(outer);
      }
    };
    replaceTexts();
    new MutationObserver(replaceTexts).observe(root, { subtree: true, childList: true, characterData: true });
  });
}

/** The app would not import an earlier position of a game that it has kept. */
async function forgetGames(page: Page) {
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  const client = await page.context().newCDPSession(page);
  await client.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
}

/** Plays a game twice by the same keys, the second time translated, and expects the same text after each key. */
async function expectTranslatable(
  page: Page,
  name: string,
  open: () => Promise<unknown>,
  play: (press: (key: string) => Promise<void>) => Promise<void>,
) {
  const table = page.getByRole('region', { name });
  const texts: (string | null)[] = [];
  await open();
  await play(async (key) => {
    await page.keyboard.press(key);
    texts.push(await settledText(table));
  });
  await forgetGames(page);
  await open();
  await translate(table);
  await play(async (key) => {
    await page.keyboard.press(key);
    expect(await settledText(table)).toBe(texts.shift());
  });
  expect(await table.locator('font').count()).toBeGreaterThan(20);
}

async function settledText(table: Locator) {
  await expect(table.locator('[aria-busy="true"], .inlay-banner, .inlay-flight')).toHaveCount(0);
  return table.textContent();
}

for (const players of [1, 2]) {
  test(`a translated game of Inlay for ${players} reads as it should to the end`, async ({ page }) => {
    test.slow();
    await page.addInitScript(() =>
      addEventListener('load', () =>
        document.head.insertAdjacentHTML(
          'beforeend',
          '<style>.inlay-banner { animation-duration: 1ms !important }</style>',
        ),
      ),
    );
    const { moves, ...game } = lateGame(players);
    const open = async () => {
      await openPosition(page, { ...game, moves: moves.slice(0, -16) });
      await tableOf(page).root.focus();
    };
    await expectTranslatable(page, 'Inlay table', open, async (press) => {
      while (!(await page.getByRole('table', { name: 'Final scores' }).isVisible())) {
        await press('h');
        await press('c');
      }
      for (const key of ['?', 'l', 'Escape']) await press(key);
    });
  });
}

test('a translated game of Delve reads as it should to the end', async ({ page }) => {
  await expectTranslatable(
    page,
    'Delve table',
    () => openMap(page, ['@kkc..m>']),
    async (press) => {
      for (const key of ['d', 'd', 'd', 'Space', '1', 'c']) await press(key);
      while (!(await result(page).isVisible())) for (const key of 'dc') await press(key);
    },
  );
});

async function pressOnLayout(page: Page, key: string, code: string) {
  const client = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'] as const)
    await client.send('Input.dispatchKeyEvent', { type, key, code });
}

test('shortcuts work on Russian and French layouts', async ({ page }) => {
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: WORKBENCH });
  const table = tableOf(page);
  await pressOnLayout(page, 'é', 'Digit2');
  await page.keyboard.press('Enter');
  await pressOnLayout(page, 'с', 'KeyC');
  await expect(page.getByText('2 actions left')).toBeVisible();
  await expect(table.supply('I2')).toHaveCount(0);

  await openMap(page, ['@kc>']);
  for (const [key, code] of [
    ['в', 'KeyD'],
    ['в', 'KeyD'],
  ] as const)
    await pressOnLayout(page, key, code);
  await expect(treasures(page)).toBeVisible();
  await pressOnLayout(page, '&', 'Digit1');
  await pressOnLayout(page, 'с', 'KeyC');
  await expect(carried(page, 'Lives: 4')).toBeVisible();
});

test('the focus goes to a reward, from the mouse as from the keys', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('turnsmith:settings', '{"version":1,"autoReward":false}'),
  );
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: WORKBENCH });
  const table = tableOf(page);
  await table.supply('I2').click();
  await table.grid('W2').click();
  await page.keyboard.press('c');
  await expect(table.reserve('L2')).toBeFocused();
});

test('with forced colours, states differ and zones have edges', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const fillOf = (thing: Locator) =>
    thing.evaluate((element) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      return backgroundImage === 'none'
        ? backgroundColor.replace(/rgba\(.*, 0\)/, 'rgb(255, 255, 255)')
        : backgroundImage;
    });
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: [...WORKBENCH, { type: 'pass' }] });
  const table = tableOf(page);
  const off = await fillOf(table.tool('Confirm'));
  await table.reserve('O1').click();
  expect(await fillOf(table.tool('Confirm'))).not.toBe(off);
  const pips = await Promise.all((await page.locator('[data-pip]').all()).map(fillOf));
  expect(new Set(pips).size).toBe(3);
  for (const name of ['Puzzles on offer', 'Reserve', 'Your puzzles', 'Your pieces', 'Actions'])
    await expect(page.getByRole('region', { name, exact: true })).toHaveCSS('outline-style', 'solid');

  await openMap(page, ['@m>']);
  const idle = await fillOf(button(page, 'Confirm'));
  await page.keyboard.press('d');
  expect(await fillOf(button(page, 'Confirm'))).not.toBe(idle);
});

test('in a game under way, Help and Scores need no further download', async ({ page }) => {
  const later = ['help-panel', 'points-chart'].map((name) =>
    page.waitForEvent('requestfinished', (request) => request.url().includes(name)),
  );
  await openPosition(page, {
    game: 'inlay',
    setup: SETUP,
    moves: [...TOUCHES, { type: 'endFinishingTouches' }],
  });
  await Promise.all(later);
  await page.route('**/*.js', (route) => route.abort());
  await page.getByRole('button', { name: 'Help' }).click();
  await expect(page.getByRole('dialog')).toContainText('How the game ends');
  for (const key of ['Escape', 'p', 'c']) await page.keyboard.press(key);
  await expect(page.getByRole('table', { name: 'Final scores' })).toBeVisible();
});
