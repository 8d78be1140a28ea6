import type { Page } from '@playwright/test';
import { linkOf, startedTable, stripOf, tapLine, whiteDeck } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { exportRecord, holdBack, openPosition } from './test-support/app.js';
import { draft, play, pointing, tableOf } from './test-support/inlay-player.js';
import { TAKE_SINGLE, TWO_PEOPLE_LINK, yourTurn } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const PASS = { type: 'pass' } as const;
const promptOf = (page: Page) =>
  page.getByRole('region', { name: 'Actions', exact: true }).getByRole('status');

/** The bot is to move, and cannot think until the returned function lets its script load. */
async function waitForBot(page: Page) {
  const letBotPlay = await holdBack(page, '**/worker-*.js');
  await openPosition(page, {
    game: 'inlay',
    setup: { players: 2, seed: 1 },
    seats: [{ name: 'You' }, { name: 'Easy bot', bot: 'easy' }],
    moves: [{ type: 'takePuzzle', deck: 'black' }, TAKE_SINGLE, PASS],
  });
  await expect(promptOf(page)).toContainText('While you wait, plan your next move.');
  return letBotPlay;
}

for (const [screen, options, gesture] of [
  ['a desktop', {}, 'click'],
  ['a phone', PHONE, 'tap'],
] as const) {
  test(`on ${screen} a piece is planned while a bot plays, and confirmed on the turn`, async ({
    newDevice,
    baseURL,
  }) => {
    const page = await newDevice({ ...options, baseURL });
    const letBotPlay = await waitForBot(page);
    const table = tableOf(page);
    await table.supply('I2')[gesture]();
    await page.getByRole('gridcell', { name: /empty/ }).first()[gesture]();
    await expect(promptOf(page)).toContainText('Planned: Place the domino for 1 action.');
    await expect(table.tool('Confirm')).toHaveAccessibleDescription('It is not your turn yet.');
    await expectFitsPhone(page);
    const layout = () =>
      Promise.all([page.getByRole('grid'), table.tool('Confirm')].map((part) => part.boundingBox()));
    const before = await layout();

    letBotPlay();
    await expect(yourTurn(page)).toBeVisible();
    await expect(table.tool('Confirm')).toBeEnabled();
    expect(await layout(), 'nothing moves under the finger').toEqual(before);
    expect((await exportRecord(page)).moves).toHaveLength(6);
    await table.tool('Confirm')[gesture]();
    expect((await exportRecord(page)).moves.slice(6)).toMatchObject([{ type: 'place', piece: 'I2' }]);
  });
}

test('a drag that begins in the bot’s turn ends in the person’s', async ({ newDevice, baseURL }) => {
  const page = await newDevice({ baseURL });
  const letBotPlay = await waitForBot(page);
  const table = tableOf(page);
  await table.supply('I2').hover();
  await page.mouse.down();
  const { x, y, width, height } = (await page
    .getByRole('gridcell', { name: /empty/ })
    .first()
    .boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  letBotPlay();
  await expect(yourTurn(page)).toBeVisible();
  await page.mouse.up();
  await expect(page.getByRole('gridcell', { name: /drafted domino/ })).toHaveCount(2);
  await expect(table.tool('Confirm')).toBeEnabled();
});

test('people who share a screen do not plan', async ({ newDevice, baseURL }) => {
  const page = await newDevice({ baseURL });
  await page.goto(TWO_PEOPLE_LINK);
  await play(pointing(page), PASS);
  await expect(page.getByRole('heading', { name: 'Player 2’s turn' })).toBeVisible();
  await expect(promptOf(page)).not.toContainText('While you wait');
  await draft(pointing(page), { type: 'takePuzzle', deck: 'white' });
  await expect(tableOf(page).tool('Confirm')).toBeEnabled();
});

test('online, a plan is sent to no one, says when its card is taken, and outlasts a lost link', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, ['North', 'South']);
  const [north, south] = [await newDevice(), await newDevice(PHONE)];
  const line = await tapLine(south);
  await north.goto(linkOf(host.url, tickets[0]));
  await south.goto(linkOf(host.url, tickets[1]));
  const cardOn = (page: Page, index: number) =>
    page.getByRole('button', { name: /^White puzzle/ }).nth(index);
  const confirm = tableOf(south).tool('Confirm');

  await expect(promptOf(south)).toContainText('While you wait');
  // Socket.IO's events begin with 42, and its heartbeats do not. The client also pings a line that is quiet.
  const events = () => line.sent.filter((message) => message.startsWith('42') && !message.includes('"ping"'));
  const before = events();
  await cardOn(south, 0).tap();
  await expect(confirm).toHaveAccessibleDescription('It is not your turn yet.');
  await expectAccessible(south);
  await confirm.tap({ force: true });
  await cardOn(north, 0).click();
  await tableOf(north).tool('Confirm').click();
  await expect(promptOf(south)).toContainText('North took a card that you picked.');
  expect([before.length > 0, events()]).toEqual([true, before]);

  await line.cut();
  await expect(stripOf(south).getByRole('status')).not.toBeEmpty();
  await cardOn(south, 1).tap();
  await play(pointing(north), PASS);
  await expect(promptOf(north)).toContainText('While you wait');
  line.mend();
  await expect(yourTurn(south)).toBeVisible();
  await expect(cardOn(south, 1)).toHaveAttribute('aria-pressed', 'true');
  expect(line.sent.join()).not.toContain('takePuzzle');
  await confirm.tap();
  await expect(south.getByRole('grid')).toHaveCount(1);
  expect(line.sent.join()).toContain('takePuzzle');
});

test('a plan stays in its window, and gives way to a move that the seat makes in another', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, ['North', 'South']);
  const [north, first, second] = [await newDevice(), await newDevice(), await newDevice()];
  await north.goto(linkOf(host.url, tickets[0]));
  for (const page of [first, second]) await page.goto(linkOf(host.url, tickets[1]));
  await draft(pointing(first), { type: 'takePuzzle', deck: 'white' });
  await expect(promptOf(first)).toContainText('Planned: Take the top card of the white deck.');
  await play(pointing(north), PASS);

  await expect(tableOf(first).tool('Confirm')).toBeEnabled();
  await expect(yourTurn(second)).toBeVisible();
  for (const page of [north, second]) await expect(whiteDeck(page)).toHaveAttribute('aria-pressed', 'false');
  await play(pointing(second), PASS);
  await expect(yourTurn(north)).toBeVisible();
  await expect(promptOf(first)).toContainText('While you wait');
  await expect(whiteDeck(first)).toHaveAttribute('aria-pressed', 'false');
  await expect(first.getByRole('grid')).toHaveCount(0);
});

test('a planned piece stays through a bot’s turn that a second window plays', async ({
  newDevice,
  baseURL,
}) => {
  const page = await newDevice({ baseURL });
  await waitForBot(page);
  const table = tableOf(page);
  await table.supply('I2').click();
  await page.getByRole('gridcell', { name: /empty/ }).first().click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(yourTurn(page)).toBeVisible();
  await table.tool('Confirm').click();
  expect((await exportRecord(page)).moves.slice(6)).toMatchObject([{ type: 'place', piece: 'I2' }]);
});
