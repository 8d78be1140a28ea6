// The screens of online play, in a language that is 40% longer and runs from right to left.
import { createSeatToken } from '@turnsmith/client';
import { inlay } from '@turnsmith/inlay';
import { linkOf, passToTheEnd, playElsewhere, startedTable } from './online-support/people.js';
import { SIZES, test } from './online-support/pseudo-screens.js';
import { expect } from './online-support/test.js';
import { pseudo } from './test-support/pseudo.js';

for (const size of Object.keys(SIZES)) {
  test.describe(`on a ${size}`, () => {
    test.use({ size });

    test('the setup, the lobby and the table', async ({ host, screens }) => {
      const { page, check, press, visit } = screens;
      await visit('online-setup', 'page=online&game=inlay', '.setup');
      await page.locator('input[name=name]').fill('North');
      await press('Set up the table');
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
      await press('Sit down');
      await expect(page.locator('.inlay-table')).toBeVisible();
      await (await host.client.open({ game: inlay, ...south })).say('Hello');
      await check('online-table');
      for (const [item, opened] of Object.entries({
        People: page.getByRole('dialog', { name: pseudo('People') }),
        Chat: page.getByRole('textbox', { name: pseudo('Message') }),
        'Call off': page.getByRole('dialog', { name: pseudo('Call the game off?') }),
      })) {
        await press('Game menu');
        await press(item);
        await expect(opened).toBeVisible();
        await check(`online-${item.replace(' ', '-')}`);
        await page.keyboard.press('Escape');
      }
      await visit('no-table', `table=${'a'.repeat(24)}`, 'h1');
    });

    test('another device, and a lost seat', async ({ host, screens }) => {
      const { page, checkText, checkWith, enter, inDialog, press, visit } = screens;
      const [north, south] = await startedTable(host, ['North', 'South']);
      await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await visit('watching', `table=${north.table}`, '.inlay-table');
      await enter('I was playing here');
      await checkText('lost-seat', 'Which seat was yours?');
      await page.getByRole('dialog').getByRole('button', { name: 'North' }).press('Enter');
      await checkText('lost-seat-asking', 'Back to your seat');
      const rival = await host.client.open({ game: inlay, ...south });
      await expect.poll(() => rival.info.seatRequests).toHaveLength(1);
      await rival.answerSeatRequest(rival.info.seatRequests![0]!.code, false);
      await checkText('lost-seat-refused', 'You were not let in');

      const other = await startedTable(host, ['North', 'South']);
      await page.goto(linkOf(host.url, other[0]));
      await press('Game menu');
      await enter('People');
      await enter('Leave the table');
      await checkText('leave', 'Leave the table?');
      await page.reload();
      await press('Game menu');
      await enter('People');
      await enter('Play on another device');
      await checkWith('other-device', 'dialog[open] input[readonly]');
      await page.reload();
      await host.client.askForSeat({ ...other[1], token: createSeatToken() });
      await checkText('lost-seat-question', 'Let them in');

      await page.goto(host.url);
      await page.locator('input[name=link]').fill('Hello');
      await page.keyboard.press('Enter');
      await checkWith('paste-link', '.problem');
      await inDialog('all-tables', () => press('Play on another device'));
    });

    test('a resignation, a rematch, a lost link and a paused table', async ({ host, screens }) => {
      const { page, checkText, checkWith, enter, press } = screens;
      const tickets = await startedTable(host, ['North', 'South']);
      const [north] = await passToTheEnd(host, tickets);
      await page.goto(linkOf(host.url, tickets[1]));
      await expect(page.locator('.inlay-score')).toBeVisible();
      const next = await north!.rematch();
      await checkText('rematch-offer', 'Decline');
      await enter('Accept');
      await expect(page).toHaveURL(new RegExp(next.table));
      await playElsewhere(host, next);
      await expect(page.getByRole('heading', { name: pseudo('Your turn') })).toBeVisible();
      await press('Pass');
      await page.keyboard.press('c');
      await press('Game menu');
      await enter('Resign');
      await checkText('resign', 'Resign?');
      await enter('Resign');
      await checkWith('resigned', '.inlay-score');

      const [mover] = await startedTable(host, ['North', 'South']);
      await page.goto(linkOf(host.url, mover));
      await expect(page.locator('.inlay-table')).toBeVisible();
      await host.kill();
      await checkText('no-connection', 'No connection. Trying again…');
      await host.start('looping');
      await expect(page.getByText(pseudo('No connection. Trying again…'))).toBeHidden();
      await page.locator('[data-spot="deck:white"]').click();
      await page.keyboard.press('c');
      await checkText('paused', 'Game paused');
    });
  });
}
