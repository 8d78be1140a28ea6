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

/** What the browser itself reports while a server is away. */
const LINK_NOISE = /WebSocket (connection to|is closed|is already in CLOSING)|Failed to load resource/;

interface Fixtures {
  host: Host;
  /** Opens a browser that shares nothing with the others. Any error in its console fails the test. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

const launchOptions = config.use!.launchOptions!;

export const test = base.extend<Fixtures>({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args!, `--host-resolver-rules=MAP ${HOME_NAME} 127.0.0.1`, '--no-proxy-server'],
  },
  host: async ({ baseURL }, provide) => {
    const host = new Host(Number(new URL(baseURL!).port) + 1);
    await host.start();
    await provide(host);
    await host.remove();
  },
  newDevice: async ({ browser }, provide) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error' && !LINK_NOISE.test(message.text())) errors.push(message.text());
      });
      const page = await context.newPage();
      await presetSettings(page, { speed: 'instant', autoReward: false });
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors, 'errors in the console').toEqual([]);
  },
});
