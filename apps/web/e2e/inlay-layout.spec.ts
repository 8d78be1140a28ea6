import type { Page } from '@playwright/test';
import { expectFitsPhone } from './test-support/access.js';
import { addStyles, openPosition, presetSettings } from './test-support/app.js';
import { tableOf } from './test-support/inlay-player.js';
import { fullMat, lateGame } from './test-support/positions.js';
import { outOfReach, SMALL_SCREENS } from './test-support/reach.js';
import { expect, test } from './test-support/test.js';

/** What scrolls, and what reaches out of its zone or off the screen. */
function faultsOf(page: Page) {
  return tableOf(page).root.evaluate((root) => {
    const scrolls = [document.documentElement, root.querySelector('.inlay-zones')!].filter(
      (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
    );
    const strays = [...root.querySelectorAll('button, [data-spot], .inlay-turn > *')].filter((thing) => {
      if (!thing.checkVisibility()) return false;
      const inner = thing.getBoundingClientRect();
      return [root, thing.closest('[data-zone]')!].some((box) => {
        const outer = box.getBoundingClientRect();
        return (
          Math.max(
            outer.left - inner.left,
            outer.top - inner.top,
            inner.right - outer.right,
            inner.bottom - outer.bottom,
          ) > 1
        );
      });
    });
    return [...scrolls, ...strays].map(({ outerHTML }) => outerHTML.slice(0, 120));
  });
}

const SCREENS = [
  [1280, 720],
  [1920, 1080],
  [1024, 768],
  [820, 1180],
  [768, 1024],
  [390, 844],
  [360, 780],
  [844, 390],
] as const;

for (const players of [1, 2, 3, 4, 5, 6]) {
  test(`a table of ${players} fits every screen, with controls of 44 px`, async ({ page }) => {
    await presetSettings(page, { speed: 'instant' });
    await openPosition(page, lateGame(players));
    for (const [width, height] of SCREENS) {
      await test.step(`${width} × ${height}`, async () => {
        await page.setViewportSize({ width, height });
        await expect(tableOf(page).tool('Confirm')).toBeInViewport({ ratio: 1 });
        await expect(page.getByText('Final round', { exact: true }).first()).toBeInViewport({ ratio: 1 });
        expect.soft(await faultsOf(page), `${width} × ${height}`).toEqual([]);
        await expectFitsPhone(page);
      });
    }
  });
}

for (const setup of [{ players: 1 }, { players: 2 }, { players: 5 }, { players: 6, relay: true }]) {
  test(`all that a move needs is in reach on the smallest screens, with ${JSON.stringify(setup)}`, async ({
    page,
  }) => {
    await presetSettings(page, { speed: 'instant' });
    await openPosition(page, fullMat(setup));
    const table = tableOf(page);
    const drafts = {
      nothing: async () => {},
      'a pass': () => page.keyboard.press('p'),
      'a piece': async () => {
        await page.keyboard.press('1');
        await page.keyboard.press('Enter');
      },
    };
    for (const [width, height] of [...SMALL_SCREENS, [360, 760], [390, 844], [844, 390]] as const) {
      await page.setViewportSize({ width, height });
      for (const [name, draft] of Object.entries(drafts)) {
        await table.root.focus();
        await draft();
        const faults = [
          ...(await faultsOf(page)),
          ...(await outOfReach(table.root, 'button, input, [role="grid"]')),
        ];
        expect.soft(faults.slice(0, 2), `${width} × ${height}, with ${name} drafted`).toEqual([]);
        await expect(table.root.locator('.inlay-supply .inlay-pile:visible')).toHaveCount(9);
        await page.keyboard.press('Escape');
      }
    }
  });
}

test('a small shared phone tells the players apart, and says whose mat it shows', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openPosition(page, fullMat({ players: 5 }));
  await expect(page.getByText('Hard bot 1’s mat')).toBeInViewport({ ratio: 1 });
  const players = page.getByRole('region', { name: 'Players' });
  for (const seat of [1, 2, 3, 4, 5]) {
    const number = players
      .getByRole('button', { name: `Hard bot ${seat},` })
      .getByText(String(seat), { exact: true });
    await expect(number).toBeInViewport({ ratio: 1 });
  }
});

const OPINIONATED_HOST = `
  * { box-sizing: content-box; letter-spacing: 0.1em }
  section, header, li { margin: 9px; padding: 24px; background: #222 }
  button { min-width: 90px; padding: 12px; border: 3px dashed blue; text-transform: uppercase }
  svg { display: block; width: 100%; border: 1px solid green; fill: orange }
  h2, h3, p, span, strong, td { max-width: 9ch; color: red; font: 30px serif }
  ol, ul { padding: 40px; list-style: square }`;

test('a host page’s rules for plain elements change nothing on the table', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await openPosition(page, lateGame(2));
  const zones = tableOf(page).root.locator('.inlay-zones');
  await page.evaluate(() => document.fonts.ready);
  const looks = () =>
    zones.evaluate((root) =>
      [...root.querySelectorAll(':not(svg *, .inlay-log *)')].map((element) => {
        const { color, backgroundColor, font } = getComputedStyle(element);
        return JSON.stringify([
          element.getAttribute('class'),
          element.getBoundingClientRect(),
          color,
          backgroundColor,
          font,
        ]);
      }),
    );
  const before = await looks();
  await addStyles(page, OPINIONATED_HOST);
  expect(await looks()).toEqual(before);
});
