import { inlay } from '@turnsmith/inlay';
import { chipOf, linkOf, seatsOf, setUpTable } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { button, expectSinglesHeld, takeSingle, yourTurn } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

test('a stranger joins a listed table, and its host starts with fewer, in a drawn order', async ({
  host,
  newDevice,
}) => {
  const [north, south] = [await newDevice(), await newDevice(PHONE)];
  const invite = await setUpTable(north, host.url, 'North', async () => {
    await north.getByRole('radio', { name: '4' }).check();
    await north.getByLabel('Pieces per shape').fill('12');
    await north.getByLabel('Draw the order by lot').check();
  });
  await expect(button(north, /^Start with/)).toHaveCount(0);
  await south.goto(host.url);
  await south.getByRole('link', { name: 'Open tables' }).tap();
  await expect(south.getByRole('status')).toContainText('No table is open just now.');

  await north.getByLabel('List as an open table').click();
  await expect(north.getByLabel('List as an open table')).toBeChecked();
  const rules = 'Pieces per shape: 12 · No clock · No hints · Order drawn at the start';
  const row = south.getByRole('link', { name: /Inlay · North/ });
  await expect(row).toContainText(`3 of 4 seats open · ${rules}`);
  await expectFitsPhone(south);
  await expectAccessible(south, ['light']);
  await row.tap();
  await expect(south.getByText(rules)).toBeVisible();
  await south.getByLabel('Your name').fill('South');
  await south.keyboard.press('Enter');
  await expect(north.getByText(rules)).toBeVisible();
  await button(north, 'Start with 2 players').dblclick();

  await expect(chipOf(north, 'North')).toHaveAttribute('data-own');
  await expect(chipOf(south, 'South')).toHaveAttribute('data-own');
  const [summary] = await host.client.describeTables([{ table: new URL(invite).searchParams.get('table')! }]);
  expect(summary).toMatchObject({ order: 'drawn', seats: [{}, {}] });
  const first = summary!.seats[0]!.name === 'North' ? north : south;
  await expect(yourTurn(first)).toBeVisible();
  await takeSingle(first);
  await expectSinglesHeld(first, 2);
});

test('a start that the options do not allow is refused, with the cause', async ({ host, newDevice }) => {
  const ticket = await host.client.createTable({
    game: 'inlay',
    setup: { players: 6, relay: true },
    seats: [{ name: 'North' }, { name: 'Easy bot', bot: 'easy' }, null, null, null, null],
  });
  const page = await newDevice();
  await page.goto(linkOf(host.url, ticket));
  await button(page, 'Start with 2 players').click();
  await expect(page.getByRole('alert')).toContainText(/relay/i);
  await expect(seatsOf(page)).toHaveCount(6);
});

test('the invite to a rematch finds a person whose seat has rotated', async ({ host, newDevice }) => {
  const seats = [{ name: 'North' }, null];
  const north = await host.client.createTable({
    game: 'inlay',
    setup: { players: 2 },
    seats,
    drawOrder: true,
  });
  const south = await host.client.claimSeat({ table: north.table, name: 'South' });
  const page = await newDevice();
  await page.goto(linkOf(host.url, south));
  await expect(chipOf(page, 'South')).toHaveAttribute('data-own');
  const session = await host.client.open({ game: inlay, ...north });
  await session.callOff();
  await page.goto(`${host.url}/?table=${(await session.rematch()).table}`);
  await page.getByRole('link', { name: 'Go to that table' }).click();
  await button(page, 'Accept').press('Enter');
  const heading = session.seat === 0 ? 'Your turn' : 'North’s turn';
  await expect(page.getByRole('heading', { name: heading })).toBeVisible();
});

test('an app on an iPhone’s Home Screen takes a pasted link', async ({ host, newDevice }) => {
  const seats = [{ name: 'North' }, null];
  const ticket = await host.client.createTable({ game: 'inlay', setup: { players: 2 }, seats });
  const page = await newDevice();
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.goto(host.url);
  const field = page.getByRole('textbox', { name: 'An invite or a private link' });
  await field.fill('hello');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not a link to a table');
  await field.fill(`Come and play: ${linkOf(host.url, ticket)}`);
  await field.press('Enter');
  await expect(seatsOf(page)).toHaveCount(2);
});

test('the lobby says which option rules out an early start', async ({ host, newDevice }) => {
  const page = await newDevice();
  await setUpTable(page, host.url, 'North', () => page.getByRole('radio', { name: '6' }).check());
  await page.getByRole('group', { name: 'Put a bot in seat 2' }).getByRole('button').first().click();
  await expect(page.getByText('You cannot start with 2 players, because of “Relay”.')).toBeVisible();
  await expect(button(page, /^Start with/)).toHaveCount(0);
});
