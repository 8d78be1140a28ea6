import type { Page } from '@playwright/test';
import { inlay, recessCells } from '@turnsmith/inlay';
import { linkOf, setHidden, startedTable, tapLine } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { pointing, tableOf } from './test-support/inlay-player.js';
import { button, confirmButton, goToMenu, pressAndConfirm, shelf } from './test-support/quick-moves.js';
import { takeFromDeck, takeSingle, yourTurn } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const PAIR = ['North', 'South'];
const southsTurn = (page: Page) => page.getByRole('heading', { name: 'South’s turn' });
const waitingNotice = (page: Page) => page.getByText('is waiting for the server');

test('a held piece stays on its card, and is placed once after a trip to the menu', async ({
  host,
  newDevice,
}) => {
  const [north] = await startedTable(host, PAIR);
  const watching = await host.client.open({ game: inlay, table: north.table });
  const page = await newDevice(PHONE);
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, north));
  await takeFromDeck(page, 'White');
  await expect(page.getByRole('grid')).toBeVisible();
  await expect.poll(() => watching.state.moveCount).toBe(1);
  const puzzle = watching.view().players[0]!.puzzles[0]!;
  await pointing(page, 'tap').place({ puzzle: puzzle.id, piece: 'O1', cells: [recessCells(puzzle)[0]!] });
  line.mute();
  await confirmButton(page).tap();
  await expect(waitingNotice(page)).toHaveText('Your move is waiting for the server: place the single.');
  await expect(page.getByRole('gridcell', { name: 'waiting single' })).toHaveCount(1);
  await expect(tableOf(page).supply('O1')).toHaveAccessibleName(/^Single, 0 /);
  await expect(page.getByText('Sending your move')).toBeHidden();
  await expectFitsPhone(page);
  await expectAccessible(page);

  await goToMenu(page);
  await line.cut();
  line.mend();
  await expect(shelf(page, 'Online games')).toContainText('Your move is on hold until you open the table');
  await shelf(page, 'Online games').getByRole('link').tap();
  await expect(page.getByRole('gridcell', { name: /, single$/ })).toHaveCount(1);
  await expect.poll(() => watching.state.moveCount).toBe(2);
});

test('“Pass 3 actions” passes three times after a reload, although its first answer was lost', async ({
  host,
  newDevice,
}) => {
  const [north] = await startedTable(host, PAIR);
  const watching = await host.client.open({ game: inlay, table: north.table });
  const page = await newDevice();
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, north));
  line.loseFrom('move', 'answers');
  await pressAndConfirm(page, 'Pass');
  await expect.poll(() => watching.state.moveCount).toBe(1);
  await line.cut();
  await expect(waitingNotice(page)).toContainText('pass 3 actions');
  await page.goto('about:blank');
  line.mend();
  await page.goBack();
  await expect(southsTurn(page)).toBeVisible();
  await expect.poll(() => watching.state.moveCount).toBe(3);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an open tab plays the plan of one that was closed', async ({ host, newDevice }) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice();
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, north));
  const other = await page.context().newPage();
  await other.goto(linkOf(host.url, north));
  await expect(yourTurn(other)).toBeVisible();
  await button(page, 'Pass').click();
  line.mute();
  await confirmButton(page).click();
  await expect(waitingNotice(page)).toBeVisible();
  await page.close();
  await setHidden(other, false);
  await expect(southsTurn(other)).toBeVisible();
  await expect(other.getByRole('alert')).toHaveCount(0);
});

test('a move that another device has overtaken is told of, also after a reload', async ({
  host,
  newDevice,
}) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice(PHONE);
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, north));
  line.loseFrom('move', 'calls');
  await takeSingle(page);
  await line.cut();
  const elsewhere = await host.client.open({ game: inlay, ...north });
  await new Promise((resolve) => elsewhere.send({ type: 'pass' }, resolve));
  line.mend();
  const told = 'Your move was not played: take the single. Something else was played for your seat first.';
  await expect(page.getByRole('alert')).toHaveText(told);
  await expect(page.getByText('Something else was played')).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText(told);
  await button(page, 'Dismiss').tap();
  await page.reload();
  await expect(button(page, 'Game menu')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('in Relay, a held move comes back as a draft once the other holder has moved', async ({
  host,
  newDevice,
}) => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  const tickets = await startedTable(host, names, { setup: { players: 6, relay: true } });
  const holder = await host.client.open({ game: inlay, ...tickets[3]! });
  const page = await newDevice();
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, tickets[0]));
  line.loseFrom('move', 'calls');
  await takeSingle(page);
  await line.cut();
  await new Promise((resolve) => holder.send({ type: 'takePiece', piece: 'O1' }, resolve));
  line.mend();
  await expect(page.getByRole('alert')).toHaveText(
    'Your move was not played: take the single. The game had moved on.',
  );
  await confirmButton(page).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect.poll(() => holder.log().map(({ seat }) => seat)).toEqual([3, 0]);
});
