import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { GameRecord } from '@turnsmith/core';
import type { Settings } from 'turnsmith/shell';

/** Stores settings before the first page loads. */
export async function presetSettings(page: Page, settings: Partial<Settings>) {
  await page.context().addInitScript(
    (text) => {
      if (location.protocol === 'http:' && !localStorage.getItem('turnsmith:settings'))
        localStorage.setItem('turnsmith:settings', text);
    },
    JSON.stringify({ version: 1, ...settings }),
  );
}

/** Adds a style sheet through the DOM, since the page's Content-Security-Policy refuses a new style tag. */
export async function addStyles(page: Page, css: string) {
  await page.evaluate(async (text) => {
    document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(text));
  }, css);
}

/** Keeps the files that match `glob` from arriving until the returned function is called. */
export async function holdBack(page: Page, glob: string) {
  let letThrough = () => {};
  const released = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route(glob, (route) => released.then(() => route.continue()));
  return letThrough;
}

export function fileOf(content: string | Buffer, name = 'game.json') {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

export async function importFile(page: Page, content: string | Buffer) {
  await page.goto('/');
  await page.getByLabel('Import a game').setInputFiles(fileOf(content));
}

/** Opens a chosen position by importing its record: an unfinished game at its table, a finished one as a replay. */
export async function openPosition(
  page: Page,
  record: Pick<GameRecord, 'game' | 'setup'> & Partial<GameRecord>,
) {
  await importFile(page, JSON.stringify({ format: 'turnsmith-record', version: 1, moves: [], ...record }));
  const [menu, known] = [
    page.getByRole('button', { name: 'Game menu' }),
    page.getByRole('link', { name: 'Open it' }),
  ];
  await expect(menu.or(known)).toBeVisible();
  if (await menu.isVisible()) return;
  await expect(page.getByText('further on'), 'A later position of this game is here.').toHaveCount(0);
  await known.click();
  await expect(menu).toBeVisible();
}

/** Presses a button, and returns the text of the file that it downloads. */
export async function downloadFrom(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}

/** The record of the game on the table, as its Export button gives it. */
export async function exportRecord(page: Page): Promise<GameRecord> {
  await page.getByRole('button', { name: 'Game menu' }).click();
  const menu = page.getByRole('dialog', { name: 'Game menu' });
  const text = await downloadFrom(menu.getByRole('button', { name: 'Export' }));
  await menu.getByRole('button', { name: 'Close' }).click();
  return JSON.parse(text) as GameRecord;
}
