import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import config from '../../../../playwright.config.js';
import { presetSettings } from '../test-support/app.js';
import { HOME_NAME, Host } from './host.js';

export { expect };

/** What the browser itself reports while a server is away. An answer such as 404 is not among them. */
const LINK_NOISE = [
  /WebSocket (connection to|is closed|is already in CLOSING)/,
  /Failed to load resource: net::ERR_(CONNECTION_(REFUSED|RESET|CLOSED)|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/,
];

interface Fixtures {
  /** More flags for the host's `turnsmith serve`, with spaces between them. */
  serveFlags: string;
  host: Host;
  /** The errors in every device's console, which fail the test. A test that causes one takes it off the list. */
  errors: string[];
  /** Opens a browser that shares nothing with the others. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

const launchOptions = config.use!.launchOptions!;

export const test = base.extend<Fixtures>({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args!, `--host-resolver-rules=MAP ${HOME_NAME} 127.0.0.1`, '--no-proxy-server'],
  },
  serveFlags: ['', { option: true }],
  host: async ({ baseURL, serveFlags }, provide) => {
    const host = new Host(Number(new URL(baseURL!).port) + 1, serveFlags.split(' ').filter(Boolean));
    await host.start();
    await provide(host);
    await host.remove();
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  errors: async ({}, provide) => {
    const errors: string[] = [];
    await provide(errors);
    expect(errors, 'errors in the console').toEqual([]);
  },
  newDevice: async ({ browser, errors }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        const text = message.text();
        if (message.type() === 'error' && !LINK_NOISE.some((noise) => noise.test(text)))
          errors.push(`${text} at ${message.location().url}`);
      });
      const page = await context.newPage();
      await presetSettings(page, { speed: 'instant', autoReward: false });
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
