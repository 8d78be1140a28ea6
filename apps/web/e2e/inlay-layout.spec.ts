import type { Page } from '@playwright/test';
import {
  passes,
  SETUP,
  TOUCHES,
  WORKBENCH,
} from '../../../packages/inlay-react/src/test-support/workbench.js';
import { expectFitsPhone } from './test-support/access.js';
import { addStyles, openPosition, presetSettings } from './test-support/app.js';
import { pointing, tableOf } from './test-support/inlay-player.js';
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

const EVERY_SCREEN = [...SMALL_SCREENS, ...SCREENS];

test('beside Use Master and Restore, the prompt is whole and Pass is in reach', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: [...WORKBENCH, ...passes(2)] });
  const table = tableOf(page);
  const hands = pointing(page);
  await hands.place({ puzzle: 'W1', piece: 'I2', cells: [6, 7] });
  await table.tool('Cancel').press('Enter');
  await hands.place({ puzzle: 'W1', piece: 'O1', cells: [13] });
  await hands.place({ puzzle: 'W2', piece: 'O1', cells: [7] });
  await page.getByRole('checkbox', { name: 'Use Master' }).uncheck();
  await expect(table.tool('Restore')).toBeVisible();
  const prompt = table.root.locator('.inlay-prompt p');
  await expect(prompt).toContainText('That takes 2 actions, and you have 1.');
  for (const [width, height] of EVERY_SCREEN) {
    await page.setViewportSize({ width, height });
    await expect(table.tool('Pass')).toBeVisible();
    await expect(prompt).toBeInViewport({ ratio: 1 });
    const isCut = await prompt.evaluate((text) => text.scrollHeight > text.clientHeight + 1);
    const faults = [...(await faultsOf(page)), ...(await outOfReach(table.root, 'button, input'))];
    expect.soft([isCut, faults], `${width} × ${height}`).toEqual([false, []]);
  }
});

test('on a phone, Finish plays a drafted piece', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: TOUCHES });
  const table = tableOf(page);
  await pointing(page).place({ puzzle: 'W1', piece: 'O1', cells: [6] });
  await table.tool('Finish').click();
  await expect(page.getByText('Place the single for 1 point, then finish.')).toBeVisible();
  expect(await faultsOf(page)).toEqual([]);
});

test('the banner of a new phase stays on the top bar', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: [...WORKBENCH, ...passes(2)] });
  await addStyles(page, '.inlay .inlay-banner { animation: none !important }');
  await tableOf(page).root.focus();
  await page.keyboard.type('pc');
  const banner = page.locator('.inlay-banner');
  await expect(banner).toContainText('only one black puzzle');
  for (const [width, height] of EVERY_SCREEN) {
    await page.setViewportSize({ width, height });
    const [box, zones] = [await banner.boundingBox(), await page.locator('.inlay-zones').boundingBox()];
    expect.soft(box!.y + box!.height, `${width} × ${height}`).toBeLessThanOrEqual(zones!.y);
  }
});

test('on a phone, Relay’s six names are whole and no label is under 11 px', async ({ page }) => {
  const seats = [1, 2, 3, 4, 5, 6].map((seat) => ({ name: `Easy bot ${seat}` }));
  await openPosition(page, { game: 'inlay', setup: { players: 6, relay: true, seed: 1 }, seats });
  const labels = page.locator(
    '.inlay-turn h2, .tk-seat-name, .tk-seat-name > :first-child, .inlay-holder small',
  );
  for (const [width, height] of [
    [390, 844],
    [320, 568],
    [740, 360],
  ] as const) {
    await page.setViewportSize({ width, height });
    const faults = await labels.evaluateAll((all) =>
      all.flatMap((label) => {
        const isCut = label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 4;
        return isCut || parseFloat(getComputedStyle(label).fontSize) < 11 ? label.outerHTML : [];
      }),
    );
    expect.soft(faults, `${width} × ${height}`).toEqual([]);
  }
});

for (const stem of ['Experten-Bot', 'Grandmother’s own easy bot']) {
  test(`on a phone, six players named “${stem}” keep their numbers`, async ({ page }) => {
    const seats = [1, 2, 3, 4, 5, 6].map((seat) => ({ name: `${stem} ${seat}` }));
    await openPosition(page, { game: 'inlay', setup: { players: 6, relay: true, seed: 1 }, seats });
    const players = page.getByRole('region', { name: 'Players' });
    for (const [width, height] of [...SMALL_SCREENS, [360, 780], [390, 844]] as const) {
      await page.setViewportSize({ width, height });
      for (const [at, { name }] of seats.entries()) {
        const number = players.getByRole('button', { name }).getByText(String(at + 1), { exact: true });
        await expect(number, `${name} at ${width} × ${height}`).toBeInViewport({ ratio: 0.75 });
      }
      expect.soft(await faultsOf(page), `${width} × ${height}`).toEqual([]);
    }
  });
}

test('on a phone, a longer word for Recycle does not push Relay’s cards to the edge', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await presetSettings(page, { language: 'de' });
  await page.goto('/?game=inlay&seats=human,human,human,human,human,human&relay=true&seed=1');
  const card = (await page.locator('[data-spot^="card:"]').last().boundingBox())!;
  const market = (await page.locator('.inlay-market').boundingBox())!;
  expect(market.x + market.width - card.x - card.width).toBeGreaterThan(3);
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
