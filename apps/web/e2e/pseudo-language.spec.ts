// Every screen in a language that is 40% longer and runs from right to left.
import type { Page } from '@playwright/test';
import { inlay } from '@turnsmith/inlay';
import { passedGame } from '../src/test-support/records.js';
import { linkOf, passToTheEnd, startedTable } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { fileOf } from './test-support/app.js';
import { lateGame } from './test-support/positions.js';
import { expectTranslatedAndWhole, pseudo } from './test-support/pseudo.js';
import { PHONE } from './test-support/test.js';

const NAMES = ['North', 'South', 'Hello', 'nowhere', String.raw`Player \d with a long name`];
const SIZES = { phone: PHONE, desktop: { viewport: { width: 1280, height: 720 } } };

/** By its English. */
const press = (page: Page, label: string) =>
  page
    .getByRole('button', { name: pseudo(label) })
    .or(page.getByRole('link', { name: pseudo(label) }))
    .last()
    .click();

for (const [size, device] of Object.entries(SIZES)) {
  test.describe(`on a ${size}`, () => {
    let page: Page;
    let url: string;
    test.beforeEach(async ({ host, newDevice }) => {
      page = await newDevice(device);
      page.setDefaultTimeout(20_000);
      url = host.url;
      await page.context().addInitScript(() => {
        localStorage.setItem('turnsmith:settings', JSON.stringify({ language: 'ar-XB', speed: 'instant' }));
      });
    });

    const check = async (screen: string) => {
      const faults = test.info().errors.length;
      await expectTranslatedAndWhole(page, screen, NAMES);
      if (test.info().errors.length > faults)
        await page.screenshot({ path: test.info().outputPath(`${screen}.png`) });
    };
    const visit = async (screen: string, query: string, ready: string) => {
      await page.goto(`${url}/?${query}`);
      await expect(page.locator(ready).first()).toBeVisible();
      await check(screen);
    };
    const inDialog = async (screen: string, open: () => Promise<unknown>) => {
      await open();
      await expect(page.getByRole('dialog').last()).toContainText('⟦');
      await check(screen);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    };
    const importGame = async (text: string) => {
      await page.goto(url);
      await page.locator('input[type=file]').first().setInputFiles(fileOf(text));
    };

    test('the menu, the setup screens and the dead ends', async () => {
      await visit('menu', '', 'a[href*="game=inlay"]');
      await inDialog('settings', () => press(page, 'Settings'));
      await visit('setup-inlay', 'page=setup&game=inlay', '.deck-help');
      await page.locator('.deck-help summary').click();
      await check('deck-help');
      for (const game of ['delve', 'hearts'])
        await visit(`setup-${game}`, `page=setup&game=${game}`, '.setup');
      await visit('lab', 'page=lab', '.lab-map');
      await visit('bad-link', 'game=nowhere', 'h1');
      await importGame('{ "format": }');
      await expect(page.getByRole('alert')).toContainText('⟦');
      await check('bad-file');
    });

    test('Inlay, a hint, its tutorial and its result', async ({ host }) => {
      await visit('inlay', 'game=inlay&seats=human,easy,medium&seed=1', '[data-spot^="card:"]');
      await page.locator('[data-spot^="card:"]').first().click();
      await check('inlay-draft');
      await page.keyboard.press('c');
      await page.keyboard.press('h');
      await expect(page.locator('[data-tone="hint"]')).toBeVisible();
      await check('inlay-hint');
      await inDialog('inlay-help', () => page.keyboard.press('?'));
      await inDialog('game-menu', () => press(page, 'Game menu'));
      await visit('inlay-solo', 'game=inlay&seats=human&seed=1', '[data-spot^="card:"]');
      await visit('tutorial', 'page=tutorial', '[data-spot^="card:"]');
      await importGame(JSON.stringify({ format: 'turnsmith-record', version: 1, ...lateGame(4) }));
      await expect(page.locator('.inlay-table')).toBeVisible();
      await check('inlay-late');

      const tickets = await startedTable(host, ['North', 'South']);
      await passToTheEnd(host, tickets);
      await page.goto(linkOf(url, tickets[0]));
      await expect(page.locator('.inlay-score')).toBeVisible();
      await check('inlay-result');
      await page.goto(url);
      await expect(page.locator('a[href*="table="]').first()).toBeVisible();
      // A save's summary is translated once its game has loaded, for which the list does not wait.
      await expect(page.locator('a[href*="save="]')).toContainText([/⟦Róúnd/, /⟦Róúnd/]);
      await check('menu-with-games');
      await page.locator('.save-row:has(a[href*="save="]) button').last().click();
      await expect(page.getByRole('dialog')).toContainText('⟦Róúnd');
      await check('delete-game');
    });

    test('Inlay’s replay and review', async () => {
      await importGame(JSON.stringify({ ...passedGame(), seats: [{ name: 'North' }, { name: 'South' }] }));
      await expect(page.getByRole('slider')).toBeVisible();
      await check('replay');
      await press(page, 'Game menu');
      await press(page, 'Review');
      await expect(page.locator('.review-turns').first()).toBeVisible({ timeout: 90_000 });
      await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 90_000 });
      await check('review');
      await press(page, 'Try it again');
      await expect(page.getByRole('heading', { name: pseudo('Find a better turn') })).toBeVisible();
      await check('review-try');
      await press(page, 'Pass');
      await page.keyboard.press('c');
      await expect(page.getByRole('heading', { name: pseudo('About the same') })).toBeVisible();
      await check('review-verdict');
      await press(page, 'Show a better turn');
      await expect(page.locator('.review-steps')).toBeVisible();
      await check('review-show');
    });

    test('Delve and the gallery, whose boards keep their orientation', async () => {
      await visit('delve', 'game=delve&seed=9', '.delve-map');
      await page.keyboard.press('x');
      await inDialog('delve-help', () => page.keyboard.press('?'));
      await check('delve-explored');
      for (const [game, seats] of Object.entries({ hearts: 3, trading: 2, draughts: 1 })) {
        await visit(game, `game=${game}&seats=human${',easy'.repeat(seats)}&seed=5`, '[data-target]');
        await inDialog(`${game}-help`, () => press(page, 'Help'));
      }
      const [left, right] = await Promise.all(
        ['a1', 'h1'].map((square) => page.locator(`[aria-label*="${square}"]`).boundingBox()),
      );
      expect(left!.x).toBeLessThan(right!.x);
      await press(page, 'Hint');
      await expect(page.locator('.hint-moves li').first()).toBeVisible();
      await check('hint');
    });

    test('the online pages', async ({ host }) => {
      await visit('online-setup', 'page=online&game=inlay', '.setup');
      await page.locator('input[name=name]').fill('North');
      await press(page, 'Set up the table');
      await expect(page).toHaveURL(/table=/);
      await expect(page.getByRole('list', { name: pseudo('Seats') })).toBeVisible();
      await check('lobby');

      const seats = [{ name: 'South' }, null];
      const south = await host.client.createTable({
        game: 'inlay',
        setup: { players: 2 },
        seats,
        listed: true,
        clock: { days: 2 },
      });
      await visit('open-tables', 'page=open-tables', `a[href*="${south.table}"]`);
      await visit('invite', `table=${south.table}`, 'input[name=name]');
      await press(page, 'Sit down');
      await expect(page.locator('.inlay-table')).toBeVisible();
      await (await host.client.open({ game: inlay, ...south })).say('Hello');
      await check('online-table');
      for (const [item, opened] of Object.entries({
        People: page.getByRole('dialog', { name: pseudo('People') }),
        Chat: page.getByRole('textbox', { name: pseudo('Message') }),
        'Call off': page.getByRole('dialog', { name: pseudo('Call the game off?') }),
      })) {
        await press(page, 'Game menu');
        await press(page, item);
        await expect(opened).toBeVisible();
        await check(`online-${item.replace(' ', '-')}`);
        await page.keyboard.press('Escape');
      }
      await visit('no-table', `table=${'a'.repeat(24)}`, 'h1');
    });
  });
}
