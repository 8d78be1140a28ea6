import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { BOT_LINK, button, confirmButton } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

const BUDGET_BYTES = 160_000;
/** A name that Delve's rules cannot do without, and that a minifier keeps. */
const DELVE_CODE = 'solidChests';

function watchScripts(page: Page): () => Promise<Buffer[]> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  return () => Promise.all(scripts);
}

test('Inlay’s table is usable within 160 kB of gzipped JavaScript', async ({ page }) => {
  const loaded = watchScripts(page);
  await page.goto(BOT_LINK);
  await button(page, /^White deck/).click();
  await expect(confirmButton(page)).toBeEnabled();

  const sizes = (await loaded()).map((script) => gzipSync(script).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First load of Inlay: ${(total / 1000).toFixed(1)} kB gzipped, in ${sizes.length} files`);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});

test('Delve is loaded only when it is chosen', async ({ page }) => {
  const loaded = watchScripts(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Quick play' }).click();
  await expect(confirmButton(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Continue Inlay' })).toBeVisible();
  expect((await loaded()).some((script) => script.includes(DELVE_CODE))).toBe(false);

  await page.getByRole('link', { name: 'Play Delve' }).click();
  await expect(button(page, 'Game menu')).toBeVisible();
  expect((await loaded()).some((script) => script.includes(DELVE_CODE))).toBe(true);
});
