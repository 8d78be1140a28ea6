import { execFileSync, spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { launch, type KeyInput } from 'puppeteer-core';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One window of a browser that Playwright cannot drive, because it runs only its own builds of them. */
export interface OtherBrowser {
  open(url: string): Promise<unknown>;
  evaluate<Result>(
    script: (argument: string) => Result | Promise<Result>,
    argument?: string,
  ): Promise<Result>;
  press(key: string): Promise<unknown>;
  drag(from: Point, to: Point): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

const WINDOW = { width: 1280, height: 800 };

function locate(command: string, debianPackage: string): string {
  try {
    return execFileSync('which', [command], { encoding: 'utf8' }).trim();
  } catch {
    throw new Error(`This test needs ${command} on PATH. On Debian, install ${debianPackage}.`);
  }
}

export async function launchFirefox(): Promise<OtherBrowser> {
  const executablePath = process.env.FIREFOX_PATH ?? locate('firefox-esr', 'firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (script, argument = '') => page.evaluate(script, argument),
    press: (key) => page.keyboard.press((key === 'Space' ? ' ' : key) as KeyInput),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

/** WebDriver's names for the keys that are no character. */
const KEYS: Readonly<Record<string, string>> = {
  Enter: '\uE007',
  Escape: '\uE00C',
  Space: ' ',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** WebKitGTK, which has Safari's engine. Its driver listens on `port`, and speaks plain WebDriver. */
export async function launchWebKit(port: number): Promise<OtherBrowser> {
  const command = [
    '-a',
    '-s',
    '-screen 0 1400x1000x24',
    locate('WebKitWebDriver', 'webkit2gtk-driver'),
    `--port=${port}`,
  ];
  const driver = spawn(locate('xvfb-run', 'xvfb and xauth'), command, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid!);

  async function call<Value>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    session = `/session/${(await call<{ sessionId: string }>('/session', { capabilities: {} })).sessionId}`;
    await call(`${session}/window/rect`, WINDOW);
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type: string, ...actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }: Point) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (script, argument = '') =>
      call(`${session}/execute/sync`, {
        script: `return (${String(script)})(arguments[0])`,
        args: [argument],
      }),
    press: (key) => act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))),
    drag: (from, to) =>
      act(
        'pointer',
        moveTo(from),
        { type: 'pointerDown', button: 0 },
        moveTo({ x: to.x, y: from.y + 12 }),
        moveTo(to),
        { type: 'pointerUp', button: 0 },
      ),
    screenshot: async () => Buffer.from(await call<string>(`${session}/screenshot`), 'base64'),
    async close() {
      await call(session, undefined, 'DELETE').finally(stop);
    },
  };
}
