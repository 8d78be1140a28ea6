import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { careful } from '../../../packages/delve/tuning/players.js';
import { playDungeon } from './test-support/delve-player.js';
import { launchFirefox, launchWebKit, type OtherBrowser } from './test-support/other-browsers.js';

const BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
const INLAY_ZONES = '.inlay-bar, .inlay-zones > section, .inlay-players, .inlay-side-log';
const DELVE_ZONES = '.delve-head, .delve-inventory, .delve-scene, .delve-bar, .delve-places, .delve-log';
const KIT_ZONES = '.tk-header, .tk-seats, .tk-felt, .tk-own, .tk-bar, .tk-side-log';
const KIT_SIZES = ['1200x680', '375x667', '740x360'];
const KIT_PROMPT = '[aria-label="Your move"] [role="status"]';
const KIT_LOG = 'ol[aria-label="Moves"]';
const cardAt = (place: number) => `[aria-label="Hand"] > button:nth-child(${place})`;

const textOf = (browser: OtherBrowser, selector: string) =>
  browser.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);

const middleOf = (browser: OtherBrowser, selector: string) =>
  browser.evaluate((wanted) => {
    const { x, y, width, height } = document.querySelector(wanted)!.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);

/** Zones that lie over each other or outside the table, at a size that the table takes from its container. */
async function expectZonesApart(browser: OtherBrowser, name: string, size: string, zones: string) {
  const resize = (style: string) =>
    browser.evaluate(
      (css) => document.querySelector('.inlay-table, .delve, .tk')!.setAttribute('style', css),
      style,
    );
  const [width, height] = size.split('x');
  await resize(`width: ${width}px; height: ${height}px`);
  await browser.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  const { count, faults } = await browser.evaluate((selector) => {
    const table = document.querySelector('.inlay-table, .delve, .tk')!.getBoundingClientRect();
    const shown = [...document.querySelectorAll(selector)]
      .map((zone) => ({ name: zone.getAttribute('class'), box: zone.getBoundingClientRect() }))
      .filter(({ box }) => box.height > 0);
    const outside = shown.filter(({ box }) => box.right > table.right + 1 || box.bottom > table.bottom + 1);
    const overlaps = shown.flatMap(({ name: one, box: a }, index) =>
      shown.slice(index + 1).flatMap(({ name: other, box: b }) => {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return across > 1 && down > 1 ? `${one} and ${other}` : [];
      }),
    );
    return { count: shown.length, faults: [...outside.map((zone) => zone.name), ...overlaps] };
  }, zones);
  await writeFile(test.info().outputPath(`${name}-${size}.png`), await browser.screenshot());
  expect(count).toBeGreaterThanOrEqual(4);
  expect.soft(faults, size).toEqual([]);
  await resize('');
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test.describe(`in ${name}`, () => {
    test.slow();
    let browser: OtherBrowser;
    test.beforeEach(async ({ baseURL }) => {
      browser = await launch(Number(new URL(baseURL!).port) + 1);
    });
    test.afterEach(() => browser.close());

    test('a solo game of Inlay is played to the end, and its zones lie apart', async ({ baseURL }) => {
      const prompt = () => textOf(browser, '.inlay-prompt p');
      await browser.open(`${baseURL}/?game=inlay&seats=human&seed=1`);
      await expect.poll(prompt).toContain('Take a puzzle.');
      await browser.drag(
        await middleOf(browser, '[data-spot^="card:"]'),
        await middleOf(browser, '[data-zone="puzzles"]'),
      );
      await expect.poll(prompt).toContain('Take this white puzzle.');
      await browser.press('c');
      await expect.poll(prompt).toContain('Place a piece');
      await browser.drag(
        await middleOf(browser, '[data-spot="supply:O1"]'),
        await middleOf(browser, '[role="gridcell"][aria-label$="empty"]'),
      );
      await expect.poll(prompt).toContain('Place the single');
      for (const size of ['1200x680', '375x553', '667x331'])
        await expectZonesApart(browser, 'inlay', size, INLAY_ZONES);

      await browser.press('c');
      while (!(await textOf(browser, '.inlay-score'))) {
        await browser.press('h');
        await expect.poll(() => textOf(browser, '[data-tone="hint"]'), { intervals: [30] }).not.toBe('');
        await browser.press('c');
        await expect.poll(() => textOf(browser, '[data-tone="hint"]'), { intervals: [30] }).toBe('');
      }
      expect(await textOf(browser, '.inlay-score')).toContain('A solo game');
    });

    test('draughts takes a drag, and its zones lie apart', async ({ baseURL }) => {
      await browser.open(`${baseURL}/?game=draughts&seats=human,easy&seed=1`);
      await expect.poll(() => textOf(browser, KIT_PROMPT)).toContain('Pick a piece');
      await browser.drag(
        await middleOf(browser, '[aria-label^="c3"]'),
        await middleOf(browser, '[aria-label^="d4"]'),
      );
      await expect.poll(() => textOf(browser, KIT_LOG)).toContain('You moved c3–d4.');
      for (const size of KIT_SIZES) await expectZonesApart(browser, 'draughts', size, KIT_ZONES);
    });

    test('a hand of Hearts is reordered by a drag and played by keys, and its zones lie apart', async ({
      baseURL,
    }) => {
      const [prompt, first] = [() => textOf(browser, KIT_PROMPT), () => textOf(browser, cardAt(1))];
      await browser.open(`${baseURL}/?game=hearts&seats=human,easy,easy,easy&seed=5`);
      await expect.poll(prompt).toContain('Pick three cards');
      const second = await textOf(browser, cardAt(2));
      expect(await first()).not.toBe(second);
      await browser.drag(await middleOf(browser, cardAt(1)), await middleOf(browser, cardAt(5)));
      await expect.poll(first).toBe(second);
      for (const size of KIT_SIZES) await expectZonesApart(browser, 'hearts', size, KIT_ZONES);
      await browser.evaluate(() => document.querySelector<HTMLElement>('.tk')!.focus());
      for (const key of ['n', 'Enter', 'n', 'Enter', 'n', 'Enter', 'c']) await browser.press(key);
      await expect.poll(prompt).toContain('Pick a card to play.');
      for (const key of ['n', 'Enter', 'c']) await browser.press(key);
      await expect.poll(() => textOf(browser, KIT_LOG)).toContain('You played the');
    });

    test('Fenmarket’s map is zoomed, panned and built on, and its zones lie apart', async ({ baseURL }) => {
      const centre = () => middleOf(browser, '[aria-label^="hex 10,"]');
      await browser.open(`${baseURL}/?game=trading&seats=human,easy,easy&seed=1`);
      await expect.poll(() => textOf(browser, KIT_PROMPT)).toContain('Pick a corner');
      for (const size of KIT_SIZES) await expectZonesApart(browser, 'fenmarket', size, KIT_ZONES);
      await browser.evaluate(() => document.querySelector<HTMLElement>('[aria-label="Zoom in"]')!.focus());
      for (const key of ['Enter', 'Enter']) await browser.press(key);
      const { x, y } = await centre();
      await browser.drag({ x, y }, { x, y: y + 80 });
      await expect.poll(async () => (await centre()).y).toBeCloseTo(y + 80, -1);
      for (const key of ['n', 'Enter', 'c']) await browser.press(key);
      await expect.poll(() => textOf(browser, KIT_LOG)).toContain('You founded a hut.');
    });

    test('a dungeon of Delve is won, and its zones lie apart', async ({ baseURL }) => {
      await browser.open(`${baseURL}/?game=delve&seed=7`);
      await expect.poll(() => browser.evaluate(() => document.activeElement!.ariaLabel)).toBe('Dungeon map');
      await expectZonesApart(browser, 'delve', '1200x680', `${DELVE_ZONES}, .delve-minimap`);
      for (const size of ['375x553', '667x331']) await expectZonesApart(browser, 'delve', size, DELVE_ZONES);
      const press = async (key: string) => {
        await expect
          .poll(() => textOf(browser, '.delve-prompt'), { intervals: [20] })
          .not.toContain('Walking');
        await browser.press(key);
      };
      await playDungeon(press, 7, careful(['gold']));
      await expect.poll(() => textOf(browser, '.delve-ending')).toContain('You escaped!');
      await expectZonesApart(browser, 'delve-won', '1200x680', `${DELVE_ZONES}, .delve-minimap`);
    });
  });
}
