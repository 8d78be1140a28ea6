import type { Locator, Page } from '@playwright/test';
import { SETUP, WORKBENCH } from '../../../packages/inlay-react/src/test-support/workbench.js';
import { addStyles, openPosition, presetSettings } from './test-support/app.js';
import { tableOf } from './test-support/inlay-player.js';
import { middleOf, square } from './test-support/kit-table.js';
import { expect, PHONE, test } from './test-support/test.js';

/** What the page has done that a drag should not make it do. */
interface Work {
  renders: number;
  measures: number;
  hitTests: number;
}

declare global {
  interface Window {
    dragWork: Work;
  }
}

function countWork(page: Page) {
  return page.addInitScript(() => {
    const work = (window.dragWork = { renders: 0, measures: 0, hitTests: 0 });
    // React tells its developer tools of each render, in a production build too.
    const tools = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => work.renders++ };
    Reflect.set(window, '__REACT_DEVTOOLS_GLOBAL_HOOK__', tools);
    const count = (owner: object, method: string, kind: keyof Work) => {
      const original = Reflect.get(owner, method) as (...given: unknown[]) => unknown;
      Reflect.set(owner, method, function (this: unknown, ...given: unknown[]) {
        work[kind]++;
        return original.apply(this, given);
      });
    };
    count(Element.prototype, 'getBoundingClientRect', 'measures');
    count(Document.prototype, 'elementFromPoint', 'hitTests');
  });
}

/** A mouse or a finger. Each step ends when the page has handled it. */
async function pointerOn(page: Page, isTouch: boolean) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable');
  const send = async (step: 'press' | 'move' | 'release', [x, y]: readonly [number, number]) => {
    if (isTouch) {
      const type = ({ press: 'touchStart', move: 'touchMove', release: 'touchEnd' } as const)[step];
      await browser.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: step === 'release' ? [] : [{ x, y }],
      });
      return;
    }
    await page.mouse.move(x, y);
    if (step !== 'move') await page.mouse[step === 'press' ? 'down' : 'up']();
  };
  const work = async () => {
    const { metrics } = await browser.send('Performance.getMetrics');
    const layouts = metrics.find(({ name }) => name === 'LayoutCount')!.value;
    return { ...(await page.evaluate(() => window.dragWork)), layouts };
  };
  return { send, work };
}

interface Table {
  readonly piece: Locator;
  /** Two places where the piece fits, and one where nothing is shown. */
  readonly targets: readonly [Locator, Locator];
  readonly elsewhere: Locator;
  /** Selectors of the dragged piece, and of what shows where it would land. */
  readonly carried: string;
  readonly marks: string;
  readonly isMarked: (target: Locator) => Promise<boolean>;
}

async function openInlay(page: Page): Promise<Table> {
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: WORKBENCH });
  const table = tableOf(page);
  return {
    piece: table.supply('I2'),
    targets: [table.grid('W1'), table.grid('W2')],
    elsewhere: table.offer('White deck'),
    carried: '.inlay-carrier',
    marks: '.inlay-ghost > *',
    isMarked: (grid) =>
      grid.evaluate(
        ({ parentElement }) => parentElement!.querySelector('[data-look][style*=translate]') !== null,
      ),
  };
}

async function openDraughts(page: Page): Promise<Table> {
  await openPosition(page, { game: 'draughts', setup: { seed: 1 } });
  return {
    piece: square(page, 'e3'),
    targets: [square(page, 'd4'), square(page, 'f4')],
    elsewhere: square(page, 'b6'),
    carried: '.tk-carrier',
    marks: '[data-target]',
    isMarked: (place) =>
      place.evaluate((element) => getComputedStyle(element, '::after').borderColor === 'rgb(255, 255, 255)'),
  };
}

/** Opens a table, and carries a piece clear of its targets. Timers stand still, so that the piece never rests. */
async function startDrag(page: Page, open: (page: Page) => Promise<Table>, isTouch: boolean) {
  await presetSettings(page, { speed: 'instant' });
  await countWork(page);
  await page.clock.install();
  const table = await open(page);
  const { send, work } = await pointerOn(page, isTouch);
  const start = await middleOf(table.piece);
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await send('press', start);
  const [x, y] = await middleOf(table.elsewhere);
  await send('move', [x, y]);
  // What the lift sets off, such as a piece that grows under the mouse, ends first.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .flatMap(({ playState, finished }) => (playState === 'running' ? [finished] : [])),
    ),
  );
  await send('move', [x + 1, y]);
  const marked = () => Promise.all(table.targets.map(table.isMarked));
  return { ...table, send, work, marked };
}

for (const [game, open] of Object.entries({ Inlay: openInlay, draughts: openDraughts })) {
  for (const isTouch of [false, true]) {
    test.describe(`${game} by ${isTouch ? 'touch' : 'mouse'}`, () => {
      test.use(isTouch ? PHONE : {});
      test('a drag changes only the piece and its target, and renders and measures nothing', async ({
        page,
      }) => {
        const { targets, elsewhere, carried, marks, send, work, marked } = await startDrag(
          page,
          open,
          isTouch,
        );
        const stops = await Promise.all([...targets, elsewhere].map(middleOf));
        const changed = await page.evaluateHandle(
          (selectors) => {
            const seen = new Set<string>();
            const nameOf = (node: Node) =>
              node instanceof Element
                ? (selectors.find((selector) => node.matches(selector)) ?? node.outerHTML.slice(0, 80))
                : node.nodeName;
            new MutationObserver((records) => {
              for (const { type, target } of records) seen.add(`${type} of ${nameOf(target)}`);
            }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
            return seen;
          },
          [carried, marks],
        );

        const before = await work();
        for (const [index, [x, y]] of stops.entries()) {
          for (const aside of [-6, 0, 6]) await send('move', [x + aside, y]);
          expect(await marked()).toEqual([index === 0, index === 1]);
        }
        expect(await work()).toEqual(before);
        const changes = await changed.evaluate((seen) => [...seen]);
        expect(changes.filter((change) => change !== `attributes of ${carried}`)).toEqual([
          `attributes of ${marks}`,
        ]);

        const picture = page.locator(`${carried} svg`);
        const [fromX, fromY] = await middleOf(picture);
        await send('move', [stops[2]![0] + 26, stops[2]![1] + 15]);
        expect(await middleOf(picture)).toEqual([
          expect.closeTo(fromX + 20, 0),
          expect.closeTo(fromY + 15, 0),
        ]);

        // The lift and the drop do such work, which shows that it is counted.
        await send('move', stops[1]!);
        await send('release', stops[1]!);
        await expect.poll(async () => (await work()).renders).toBeGreaterThan(before.renders);
        const after = await work();
        expect(before.measures).toBeGreaterThan(0);
        expect(after.hitTests).toBeGreaterThan(before.hitTests);
        expect(after.layouts).toBeGreaterThan(before.layouts);
      });
    });
  }

  test(`in ${game}, a drag finds its target after the window changes shape and after the page scrolls`, async ({
    page,
  }) => {
    const { targets, send, marked } = await startDrag(page, open, false);
    const moveOver = async (index: 0 | 1) => {
      const [x, y] = await middleOf(targets[index]);
      for (const aside of [0, 1]) await send('move', [x + aside, y]);
      expect(await marked()).toEqual([index === 0, index === 1]);
    };
    await page.setViewportSize({ width: 420, height: 800 });
    await moveOver(0);
    await addStyles(
      page,
      'html { overflow: auto !important } html::after { content: ""; display: block; height: 200vh }',
    );
    await moveOver(1);
    await page.evaluate(() => scrollBy(0, 200));
    expect(await page.evaluate(() => scrollY)).toBe(200);
    await moveOver(0);
  });
}
