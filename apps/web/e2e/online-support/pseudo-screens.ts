// A device whose language is 40% longer and runs from right to left, and ways to look at its screens.
import type { Page } from '@playwright/test';
import type { GameRecord } from '@turnsmith/core';
import { fileOf } from '../test-support/app.js';
import { expectTranslatedAndWhole, pseudo } from '../test-support/pseudo.js';
import { PHONE } from '../test-support/test.js';
import { test as base, expect } from './test.js';

/** What the tests themselves type. */
const NAMES = ['North', 'South', 'Hello', 'nowhere', String.raw`Player \d with a long name`];

export const SIZES = { phone: PHONE, desktop: { viewport: { width: 1280, height: 720 } } };

function screensOf(page: Page, url: string) {
  /** By its English. */
  const control = (label: string) =>
    page
      .getByRole('button', { name: pseudo(label) })
      .or(page.getByRole('link', { name: pseudo(label) }))
      .last();
  const check = async (screen: string) => {
    const faults = base.info().errors.length;
    await expectTranslatedAndWhole(page, screen, NAMES);
    if (base.info().errors.length > faults || process.env.SCREENSHOTS)
      await page.screenshot({ path: base.info().outputPath(`${screen}.png`) });
  };
  /** `ready` is a selector. */
  const checkWith = async (screen: string, ready: string) => {
    await expect(page.locator(ready).first()).toBeVisible();
    await check(screen);
  };
  const importFile = async (text: string) => {
    await page.goto(url);
    await page.locator('input[type=file]').first().setInputFiles(fileOf(text));
  };
  return {
    page,
    check,
    checkWith,
    importFile,
    press: (label: string) => control(label).click(),
    /** For a button that has just come up, and would take a click for the second half of a double one. */
    enter: (label: string) => control(label).press('Enter'),
    checkText: async (screen: string, english: string) => {
      await expect(page.getByText(pseudo(english)).first()).toBeVisible();
      await check(screen);
    },
    visit: async (screen: string, query: string, ready: string) => {
      await page.goto(`${url}/?${query}`);
      await checkWith(screen, ready);
    },
    inDialog: async (screen: string, open: () => Promise<unknown>) => {
      await open();
      await expect(page.getByRole('dialog').last()).toContainText('⟦');
      await check(screen);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    },
    importGame: (record: Pick<GameRecord, 'game' | 'setup'> & Partial<GameRecord>) =>
      importFile(JSON.stringify({ format: 'turnsmith-record', version: 1, moves: [], ...record })),
  };
}

export const test = base.extend<{ size: string; screens: ReturnType<typeof screensOf> }>({
  size: ['desktop', { option: true }],
  screens: async ({ host, newDevice, size }, provide) => {
    const page = await newDevice(SIZES[size as keyof typeof SIZES]);
    page.setDefaultTimeout(20_000);
    await page.context().addInitScript(() => {
      if (location.protocol === 'http:')
        localStorage.setItem('turnsmith:settings', JSON.stringify({ language: 'ar-XB', speed: 'instant' }));
    });
    await provide(screensOf(page, host.url));
  },
});
