import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { addStyles, presetSettings } from './test-support/app.js';
import { button } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

const HEARTS = '/?game=hearts&seats=human,easy,medium,medium&seed=5';
const TABLES = {
  inlay: { link: '/?game=inlay&seats=human,easy&seed=1', help: 'Help' },
  delve: { link: '/?game=delve&seed=1', help: 'How to play' },
  table: { link: '/?game=draughts&seats=human,easy&seed=1', help: 'Help' },
};

function looksOf(page: Page) {
  return page.locator('.tk-root').evaluate((root) =>
    [root, ...root.querySelectorAll(':not(svg *)')].map((element) => {
      const { color, background, border, boxShadow, font } = getComputedStyle(element);
      const box = JSON.stringify(element.getBoundingClientRect());
      return [element.getAttribute('class'), box, color, background, border, boxShadow, font].join(' | ');
    }),
  );
}

test.beforeEach(({ page }) => presetSettings(page, { speed: 'instant' }));

for (const [name, { link, help }] of Object.entries(TABLES)) {
  test(`the other tables’ style sheets change nothing that ${name}.css draws`, async ({ page }) => {
    await page.goto(link);
    await button(page, help).press('Enter');
    await expect(page.getByRole('dialog')).toBeFocused();
    // A help's text may be fetched only now.
    await expect(page.getByRole('dialog').locator('p, li').first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const before = await looksOf(page);
    for (const other of Object.keys(TABLES).filter((each) => each !== name))
      await addStyles(page, readFileSync(`dist/${other}.css`, 'utf8'));
    expect(await looksOf(page)).toEqual(before);
  });
}

test('on a phone each name is whole, and the frame has Hint', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(HEARTS);
  const names = page.getByRole('list', { name: 'Players' }).locator('bdi');
  await expect(names).toHaveText(['You', 'Easy bot', 'Medium bot 1', 'Medium bot 2']);
  const isCut = (name: Element) =>
    [name, ...name.children].some(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1,
    );
  for (const name of await names.all()) expect(await name.evaluate(isCut)).toBe(false);
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog', { name: 'Hint' })).toBeVisible();
});
