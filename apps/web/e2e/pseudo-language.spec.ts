// The screens of local play, in a language that is 40% longer and runs from right to left.
import { readFile } from 'node:fs/promises';
import { passedGame } from '../src/test-support/records.js';
import { linkOf, passToTheEnd, startedTable } from './online-support/people.js';
import { SIZES, test } from './online-support/pseudo-screens.js';
import { expect } from './online-support/test.js';
import { lateGame } from './test-support/positions.js';
import { pseudo } from './test-support/pseudo.js';

const GALLERY_GAMES = new URL('../../../packages/gallery/src/fixtures/', import.meta.url);

for (const size of Object.keys(SIZES)) {
  test.describe(`on a ${size}`, () => {
    test.use({ size });

    test('the menu, the setup screens and the dead ends', async ({ screens }) => {
      const { page, check, importFile, inDialog, press, visit } = screens;
      await visit('menu', '', 'a[href*="game=inlay"]');
      await inDialog('settings', () => press('Settings'));
      await visit('setup-inlay', 'page=setup&game=inlay', '.deck-help');
      await page.locator('.deck-help summary').click();
      await check('deck-help');
      for (const game of ['delve', 'hearts'])
        await visit(`setup-${game}`, `page=setup&game=${game}`, '.setup');
      await visit('lab', 'page=lab', '.lab-map');
      await visit('bad-link', 'game=nowhere', 'h1');
      await importFile('{ "format": }');
      await expect(page.getByRole('alert')).toContainText('⟦');
      await check('bad-file');
    });

    test('Inlay, a hint, its tutorial and its result', async ({ host, screens }) => {
      const { page, check, importGame, inDialog, press, visit } = screens;
      await visit('inlay', 'game=inlay&seats=human,easy,medium&seed=1', '[data-spot^="card:"]');
      await page.locator('[data-spot^="card:"]').first().click();
      await check('inlay-draft');
      await page.keyboard.press('c');
      await page.keyboard.press('h');
      await expect(page.locator('[data-tone="hint"]')).toBeVisible();
      await check('inlay-hint');
      await inDialog('inlay-help', async () => {
        await page.keyboard.press('?');
        await expect(page.locator('.inlay-help')).toBeVisible();
      });
      await inDialog('game-menu', () => press('Game menu'));
      await visit('inlay-solo', 'game=inlay&seats=human&seed=1', '[data-spot^="card:"]');
      await visit('tutorial', 'page=tutorial', '[data-spot^="card:"]');
      await importGame(lateGame(4));
      await expect(page.locator('.inlay-table')).toBeVisible();
      await check('inlay-late');

      const tickets = await startedTable(host, ['North', 'South']);
      await passToTheEnd(host, tickets);
      await page.goto(linkOf(host.url, tickets[0]));
      await expect(page.locator('.inlay-score')).toBeVisible();
      await check('inlay-result');
      await page.goto(host.url);
      await expect(page.locator('a[href*="table="]').first()).toBeVisible();
      // A save's summary comes once its game has loaded, for which the list does not wait.
      await expect(page.locator('a[href*="save="]')).toContainText([/⟦Róúnd/, /⟦Róúnd/]);
      await check('menu-with-games');
      await page.locator('.save-row:has(a[href*="save="]) button').last().click();
      await expect(page.getByRole('dialog')).toContainText('⟦Róúnd');
      await check('delete-game');
    });

    test('Inlay’s replay and review', async ({ screens }) => {
      const { page, check, importGame, press } = screens;
      await importGame({ ...passedGame(), seats: [{ name: 'North' }, { name: 'South' }] });
      await expect(page.getByRole('slider')).toBeVisible();
      await check('replay');
      await press('Game menu');
      await press('Review');
      await expect(page.locator('.review-turns').first()).toBeVisible({ timeout: 90_000 });
      await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 90_000 });
      await check('review');
      await press('Try it again');
      await expect(page.getByRole('heading', { name: pseudo('Find a better turn') })).toBeVisible();
      await check('review-try');
      await press('Pass');
      await page.keyboard.press('c');
      await expect(page.getByRole('heading', { name: pseudo('About the same') })).toBeVisible();
      await check('review-verdict');
      await press('Show a better turn');
      await expect(page.locator('.review-steps')).toBeVisible();
      await check('review-show');
    });

    test('Delve and the gallery, whose boards keep their orientation', async ({ screens }) => {
      const { page, check, inDialog, press, visit } = screens;
      await visit('delve', 'game=delve&seed=9', '.delve-map');
      await page.keyboard.press('x');
      await inDialog('delve-help', () => page.keyboard.press('?'));
      await check('delve-explored');
      for (const [game, seats] of Object.entries({ hearts: 3, trading: 2, draughts: 1 })) {
        await visit(game, `game=${game}&seats=human${',easy'.repeat(seats)}&seed=5`, '[data-target]');
        await inDialog(`${game}-help`, () => press('Help'));
      }
      const [left, right] = await Promise.all(
        ['a1', 'h1'].map((square) => page.locator(`[aria-label*="${square}"]`).boundingBox()),
      );
      expect(left!.x).toBeLessThan(right!.x);
      await press('Hint');
      await expect(page.locator('.hint-moves li').first()).toBeVisible();
      await check('hint');
    });

    test('Relay, and the ends of Delve and of the gallery’s games', async ({ host, screens }) => {
      const { page, check, checkWith, importFile, importGame, press, visit } = screens;
      await visit('relay', `game=inlay&seats=human${',easy'.repeat(5)}&seed=1`, '[data-spot^="card:"]');
      await importGame({ game: 'delve', setup: { map: ['@kc>'], seed: 1 } });
      await expect(page.locator('.delve-map')).toBeVisible();
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowRight');
      await checkWith('delve-chest', '.delve-treasures');
      await page.getByRole('radio').first().check();
      await press('Confirm');
      await expect(page.locator('.delve-treasures')).toBeHidden();
      await page.keyboard.press('ArrowRight');
      await checkWith('delve-result', '.delve-ending');

      for (const game of ['draughts', 'hearts', 'trading']) {
        await importFile(await readFile(new URL(`${game}.json`, GALLERY_GAMES), 'utf8'));
        await checkWith(`${game}-replay`, '[type=range]');
        await page.goto(page.url().replace('replay=', 'save='));
        await checkWith(`${game}-result`, '.tk-ways');
      }
      await page.goto(host.url);
      await expect(page.locator('a[href*="save="]')).toContainText([/·.*·/, /·.*·/, /·.*·/]);
      await check('menu-with-results');
    });
  });
}
