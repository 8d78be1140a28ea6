import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { presetSettings } from './test-support/app.js';
import { BOT_LINK, button, confirmButton, yourTurn } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

const BUDGET_BYTES = 175_000;
/** A name that Delve's rules cannot do without, and that a minifier keeps. */
const DELVE_CODE = 'solidChests';
const INLAY_CODE = 'exchangePiece';
/** The same for the rules kit, the table kit and each game of the gallery. */
const GALLERY_CODE = {
  rules: 'choice-missing',
  table: 'tk-felt',
  draughts: 'checkForDraw',
  hearts: 'takeTrick',
  trading: 'moveBandit',
};

/** Fetches each script again, since the browser drops a response's body when the page is left. */
function watchScripts(page: Page): () => Promise<Buffer[]> {
  const addresses: string[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && addresses.push(response.url()));
  return () => Promise.all(addresses.map(async (address) => (await page.request.get(address)).body()));
}

for (const [language, confirm] of Object.entries({ en: 'Confirm', de: 'Bestätigen', es: 'Confirmar' })) {
  test(`Inlay’s table is usable within 175 kB of gzipped JavaScript, in ${language}`, async ({ page }) => {
    await presetSettings(page, { language });
    const loaded = watchScripts(page);
    await page.goto(BOT_LINK);
    await page.locator('[data-spot^="card:"]').first().click();
    await expect(button(page, confirm).last()).toBeEnabled();

    const sizes = (await loaded()).map((script) => gzipSync(script).length);
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(
      `First load of Inlay in ${language}: ${(total / 1000).toFixed(1)} kB gzipped, in ${sizes.length} files`,
    );
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}

test('Delve is loaded only when it is chosen', async ({ page }) => {
  const loaded = watchScripts(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Quick play: Inlay' }).click();
  await expect(confirmButton(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Quick play: Inlay' })).toBeVisible();
  expect((await loaded()).some((script) => script.includes(DELVE_CODE))).toBe(false);

  await page.getByRole('link', { name: 'Play Delve' }).click();
  await expect(button(page, 'Game menu')).toBeVisible();
  expect((await loaded()).some((script) => script.includes(DELVE_CODE))).toBe(true);
});

for (const link of ['/?game=delve', '/?game=hearts&seats=human,easy,easy,easy']) {
  test(`${link} does not load Inlay`, async ({ page }) => {
    const loaded = watchScripts(page);
    await page.goto(link);
    await expect(button(page, 'Game menu')).toBeVisible();
    expect((await loaded()).some((script) => script.includes(INLAY_CODE))).toBe(false);
  });
}

test('the kits and each game of the gallery are loaded only when that game is chosen', async ({ page }) => {
  const loaded = watchScripts(page);
  const partsAfter = async (link: string) => {
    await page.goto(link);
    await expect(yourTurn(page)).toBeVisible();
    const code = (await loaded()).join();
    return Object.entries(GALLERY_CODE).flatMap(([part, words]) => (code.includes(words) ? part : []));
  };
  expect(await partsAfter(BOT_LINK)).toEqual([]);
  expect(await partsAfter('/?game=draughts&seats=human,easy')).toEqual(['rules', 'table', 'draughts']);
  expect(await partsAfter('/?game=hearts&seats=human,easy,easy,easy')).toEqual([
    'rules',
    'table',
    'draughts',
    'hearts',
  ]);
  expect(await partsAfter('/?game=trading&seats=human,easy,easy')).toEqual(Object.keys(GALLERY_CODE));
});
