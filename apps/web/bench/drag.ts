// Input-to-paint time while a piece is dragged over Inlay and over a kit board, with the CPU slowed eight times.
// Run from the root: npm run bench:drag
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import config from '../../../playwright.config.js';
import { PHONE } from '../e2e/test-support/test.js';
import { pointAt, SCENES, type OpenScene, type Point } from './drag-scenes.js';

const THROTTLE = 8;
const MOVES = 400;
const RUNS = Number(process.env.RUNS ?? 3);
/** Not a multiple of the frame time, so that inputs fall evenly over a frame, as a hand's do. */
const INPUT_EVERY_MS = 19;

type Device = 'mouse' | 'touch';

interface Timings {
  /** From each input's own timestamp to the end of the frame that drew it. */
  latency: number[];
  /** From the first handler to the end of that frame: the part that the page controls. */
  work: number[];
  targetChanges: number;
}

interface Scheduling {
  scheduler: { postTask(task: () => void, options: { priority: string }): void };
}

/** A task posted from an animation frame runs once that frame's style, layout and paint are done. */
function startTiming(page: Page, targets: string) {
  return page.evaluateHandle((selector) => {
    const timings: Timings = { latency: [], work: [], targetChanges: 0 };
    new MutationObserver(() => timings.targetChanges++).observe(document.querySelector(selector)!, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    addEventListener(
      'pointermove',
      (event) => {
        const handled = performance.now();
        const inputs = event.getCoalescedEvents().map(({ timeStamp }) => timeStamp);
        const { scheduler } = window as unknown as Scheduling;
        requestAnimationFrame(() =>
          scheduler.postTask(
            () => {
              const painted = performance.now();
              timings.latency.push(...inputs.map((input) => painted - input));
              timings.work.push(painted - handled);
            },
            { priority: 'user-blocking' },
          ),
        );
      },
      true,
    );
    return timings;
  }, targets);
}

function send(cdp: CDPSession, device: Device, phase: 'press' | 'move', point: Point) {
  if (device === 'touch') {
    const type = phase === 'press' ? 'touchStart' : 'touchMove';
    return cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  const type = phase === 'press' ? 'mousePressed' : 'mouseMoved';
  return cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', buttons: 1 });
}

/** With `blank`, the same inputs move one square on an empty page: what this machine and browser allow. */
async function measure(
  browser: Browser,
  baseURL: string,
  open: OpenScene,
  device: Device,
  blank: boolean,
): Promise<Timings> {
  const screen = device === 'touch' ? PHONE : { viewport: { width: 1280, height: 720 } };
  const page = await browser.newPage({ ...screen, baseURL, serviceWorkers: 'block' });
  const scene = await open(page);
  if (blank) await showBlankPage(page);

  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await send(cdp, device, 'press', scene.start);
  await send(cdp, device, 'move', scene.first);
  const timings = await startTiming(page, blank ? 'body > :first-child' : scene.targets);

  // Not awaited one by one: a hand does not wait for the page.
  const sent: Promise<unknown>[] = [];
  for (let move = 1; move <= MOVES; move++) {
    sent.push(send(cdp, device, 'move', pointAt(scene, move)));
    await sleep(INPUT_EVERY_MS);
  }
  await Promise.all(sent);
  await sleep(500);
  const result = await timings.jsonValue();
  await page.close();
  if (!blank && result.targetChanges === 0)
    throw new Error('The drag never changed a target, so it measured nothing.');
  return result;
}

async function showBlankPage(page: Page): Promise<void> {
  await page.evaluate(() => {
    const [stage, square] = [document.createElement('div'), document.createElement('div')];
    stage.style.cssText = 'height: 100dvh; touch-action: none';
    square.style.cssText = 'position: fixed; top: 0; width: 40px; height: 40px; background: teal';
    document.body.replaceChildren(stage, square);
    addEventListener('pointermove', ({ x, y }) => (square.style.transform = `translate(${x}px, ${y}px)`));
  });
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;
}

const round = (value: number) => Number(value.toFixed(2));

/** The table and the blank page, one straight after the other, so that both meet the same machine. */
async function compare(browser: Browser, baseURL: string, open: OpenScene, device: Device) {
  const table = await measure(browser, baseURL, open, device, false);
  const blank = await measure(browser, baseURL, open, device, true);
  const [slow, least] = [percentile(table.latency, 0.95), percentile(blank.latency, 0.95)];
  return {
    'table ms': round(slow),
    'blank ms': round(least),
    ratio: round(slow / least),
    'work ms': round(percentile(table.work, 0.95)),
    load: round(loadavg()[0]!),
  };
}

type Run = Awaited<ReturnType<typeof compare>>;

function medianOf(runs: Run[]) {
  const columns = Object.keys(runs[0]!) as (keyof Run)[];
  return Object.fromEntries(
    columns.map((column) => [
      column,
      percentile(
        runs.map((run) => run[column]),
        0.5,
      ),
    ]),
  );
}

const root = fileURLToPath(new URL('..', import.meta.url));
await build({ root, logLevel: 'error' });
const server = await preview({
  root,
  preview: { host: '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
});
const browser = await chromium.launch(config.use!.launchOptions);
try {
  const rows: Record<string, object> = {};
  for (const [name, open] of Object.entries(SCENES)) {
    for (const device of ['mouse', 'touch'] as const) {
      const runs: Run[] = [];
      while (runs.length < RUNS) {
        runs.push(await compare(browser, server.resolvedUrls!.local[0]!, open, device));
        rows[`${name}, ${device}, run ${runs.length}`] = runs.at(-1)!;
      }
      rows[`${name}, ${device}, median`] = medianOf(runs);
    }
  }
  console.log(`The 95th percentile from input to paint, at ${THROTTLE}× CPU throttle.`);
  console.log(
    'It includes the wait for the next frame. "Work" leaves that out. Neither includes the GPU or the display.',
  );
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.table(rows);
} finally {
  await browser.close();
  await server.close();
}
