import type { Page } from '@playwright/test';
import { inlay, type InlayMove, type InlayState } from '@turnsmith/inlay';
import { chooseInlayMove } from '@turnsmith/inlay/bots';
import { expectFitsPhone } from './test-support/access.js';
import { openPosition, presetSettings } from './test-support/app.js';
import { tableOf } from './test-support/inlay-player.js';
import { expect, test } from './test-support/test.js';

/** The start of a turn in the final round, when supplies are at their fullest, with the longest of names. */
function lateGame(players: number) {
  const setup = { players, seed: 1 };
  const moves: InlayMove[] = [];
  for (let state: InlayState = inlay.setup(setup); state.table.phase !== 'finalRound';) {
    moves.push(chooseInlayMove(state.table, { level: 'medium' }));
    state = inlay.apply(state, moves.at(-1)!).state;
  }
  const seats = Array.from({ length: players }, (_, seat) => ({
    name: `Player ${seat + 1} with a long name`,
  }));
  return { game: 'inlay', setup, moves, seats };
}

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

for (const players of [1, 2, 3, 4, 5]) {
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
  await page.addStyleTag({ content: OPINIONATED_HOST });
  expect(await looks()).toEqual(before);
});
