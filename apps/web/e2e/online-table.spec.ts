import { inlay, type InlayMove, type InlayView } from '@turnsmith/inlay';
import { serveApp } from '@turnsmith/server';
import { BUILT_APP } from './online-support/host.js';
import {
  chipOf,
  linkOf,
  openPeople,
  playElsewhere,
  setHidden,
  startedTable,
} from './online-support/people.js';
import {
  closeDialogs,
  setUpTable,
  sitDown,
  stripOf,
  tapLine,
  ticketOf,
  whiteDeck,
} from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { exportRecord } from './test-support/app.js';
import { tableOf } from './test-support/inlay-player.js';
import {
  button,
  confirmButton,
  expectSinglesHeld,
  pressAndConfirm,
  shelf,
  TAKE_SINGLE,
  takeSingle,
  yourTurn,
} from './test-support/quick-moves.js';
import { outOfReach, SMALL_SCREENS } from './test-support/reach.js';
import { PHONE } from './test-support/test.js';

const PAIR = ['North', 'South'];

test('a private link carries a seat to a second device, and the two stay in step', async ({
  host,
  newDevice,
}) => {
  const [north] = await startedTable(host, PAIR);
  const [desk, phone] = [await newDevice(), await newDevice(PHONE)];
  await desk.goto(linkOf(host.url, north));
  await phone.goto((await ticketOf(desk)).link);
  await expect(whiteDeck(phone)).toBeEnabled();
  expect(phone.url()).toBe(`${host.url}/?table=${north.table}`);

  await expect(phone.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await takeSingle(phone);
  await expectSinglesHeld(desk, 2);
  await tableOf(desk).tool('Undo').click();
  await expectSinglesHeld(phone, 1);
  await phone.reload();
  await tableOf(phone).tool('Redo').tap();
  await expectSinglesHeld(desk, 2);
  await whiteDeck(phone).tap();
  await pressAndConfirm(desk, 'Pass');
  await expect(phone.getByText('South’s turn').first()).toBeVisible();
  await expect(confirmButton(phone)).toBeDisabled();
  await expect(tableOf(desk).tool('Undo')).toBeDisabled();
});

test('a second seat’s private link does not cost a browser its first', async ({ host, newDevice }) => {
  const tickets = await startedTable(host, PAIR);
  const page = await newDevice();
  for (const ticket of tickets) {
    await page.goto(linkOf(host.url, ticket));
    await expect(chipOf(page, PAIR[ticket.seat]!)).toHaveText(/, connected/);
  }
  await page.goto(host.url);
  await expect(shelf(page, 'Online games')).toContainText(['Your turn', 'Waiting for North']);
  await page.getByRole('link', { name: 'Your turn' }).click();
  await expect(whiteDeck(page)).toBeEnabled();
});

test('while the link is down the table says so, keeps the draft, and shows no move as made', async ({
  host,
  newDevice,
}) => {
  const [north, south] = await startedTable(host, PAIR);
  const [page, other] = [await newDevice(PHONE), await newDevice()];
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, north));
  await other.goto(linkOf(host.url, south));
  await expect(chipOf(page, 'South')).toHaveText('South, connected');
  await button(page, /^Single, \d+ in reserve/).tap();

  await line.cut();
  await expect(stripOf(page).getByRole('status')).toHaveText('No connection. Trying again…');
  await expect(confirmButton(page)).toBeDisabled();
  await expect(confirmButton(page)).toHaveAccessibleDescription(/no connection/);
  await expect(chipOf(other, 'North')).toHaveText('North, not connected');
  line.mend();
  await expect(confirmButton(page)).toBeEnabled();

  // As a phone that has slept: the socket is dead, and nothing has said so.
  line.mute();
  await confirmButton(page).tap();
  await expect(stripOf(page)).toContainText('Sending your move…');
  await expect(stripOf(page).getByRole('status')).toContainText('Your move is on hold');
  await expectSinglesHeld(page, 1);
  line.mend();
  await expect(button(page, /^Single, 2 in supply/)).toBeVisible({ timeout: 40_000 });
  expect((await host.client.open({ game: inlay, ...south })).state.moveCount).toBe(1);
});

test('an invite that is opened while the socket is down goes on by itself', async ({ host, newDevice }) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice();
  const line = await tapLine(page);
  await line.cut();
  await page.goto(linkOf(host.url, north));
  await expect(page.getByRole('status')).toContainText('The server cannot be reached', { timeout: 40_000 });
  await page.reload();
  line.mend();
  await expect(whiteDeck(page)).toBeEnabled();
});

test('when time runs out a bot carries on, until the person takes the seat back', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  const north = await host.client.createTable({
    game: 'inlay',
    setup: { players: 2 },
    seats: [{ name: 'North' }, null],
    clock: { minutes: 0.25, incrementSeconds: 600 },
  });
  await page.goto(linkOf(host.url, north));
  await expect(button(page, 'Copy')).toBeVisible();
  const south = await host.client.claimSeat({ table: north.table, name: 'South' });
  await expect(chipOf(page, 'North').getByRole('timer')).toHaveText(/^0:0\d$/);
  await expect(chipOf(page, 'South').getByRole('timer')).toHaveText('0:15');
  await expect(page.getByRole('alert')).toHaveText('Your time ran out, so a bot is playing for you.');
  await expect(chipOf(page, 'North')).toHaveText('Bot for North');
  await expect(page.getByRole('heading', { name: 'South’s turn' })).toBeVisible();

  await button(page, 'Take my seat back').tap();
  await expect(chipOf(page, 'North')).toContainText('North, connected');
  await playElsewhere(host, south);
  await expect(yourTurn(page)).toBeVisible();
  await expect(chipOf(page, 'North').getByRole('timer')).toHaveText(/^(10|9):\d\d$/);
});

test('a bot plays for someone who has left, with no tab of theirs open', async ({ host, newDevice }) => {
  const [north, south] = await startedTable(host, PAIR, { clock: { days: 3 } });
  const page = await newDevice();
  await page.goto(linkOf(host.url, north));
  await expect(chipOf(page, 'South').getByRole('timer')).toHaveText('3d 0h');
  await openPeople(page);
  await button(page, 'Leave the table').click();
  await button(page, 'Stay').press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Inlay table' })).toBeFocused();
  await openPeople(page);
  await button(page, 'Leave the table').press('Enter');
  await button(page, 'Leave').click();
  await expect(shelf(page, 'Online games')).toContainText('A bot is playing for you');
  await expect.poll(async () => (await host.client.describeTables([south]))[0]!.asked).toEqual([1]);
  await shelf(page, 'Online games').getByRole('link').click();
  await expect(button(page, 'Take my seat back')).toBeVisible();
});

test('the menu puts “Your turn” first, follows the tables, and says when it cannot', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  const [mine] = await startedTable(host, PAIR, { clock: { days: 2 } });
  const [theirs, second] = await startedTable(host, ['East', 'West']);
  const open = await host.client.createTable({
    game: 'inlay',
    setup: { players: 2 },
    seats: [{ name: 'Alone' }, null],
  });
  for (const ticket of [mine, second, open]) {
    await page.goto(linkOf(host.url, ticket));
    await expect(page.getByText('connected').first()).toBeAttached();
  }
  await page.goto(host.url);
  const rows = shelf(page, 'Online games');
  await expect(rows).toContainText([
    /^South · Inlay Your turn · Round 1 · You 0 : 0 · (1d 23h|2d 0h) left/,
    /^East · Inlay Waiting for East · Round 1 · You 0 : 0 · just now/,
    /^Inlay Waiting for 1 more/,
  ]);

  await playElsewhere(host, theirs);
  await (await host.client.open({ game: inlay, ...open })).leave();
  await expect(rows).toContainText([
    /East · Inlay Your turn/,
    /South · Inlay Your turn/,
    /The host closed the table/,
  ]);
  await button(page, /^Remove Inlay from/).tap();
  await expect(rows).toHaveCount(2);
  await host.kill();
  await expect(rows).toContainText([/cannot be reached/, /cannot be reached/]);
  await host.start();
  await expect(rows.first()).toContainText('Your turn');
});

test('a hidden tab calls its person by title, chime and notification', async ({ host, newDevice }) => {
  const [north, south] = await startedTable(host, PAIR);
  const page = await newDevice({ permissions: ['notifications'] });
  await page.addInitScript(() => {
    const note = (what: string) =>
      (document.body.dataset.calls = `${document.body.dataset.calls ?? ''}${what};`);
    globalThis.Notification = new Proxy(Notification, {
      construct(Real, [title, options]: [string, NotificationOptions]) {
        note(`${title}: ${options.body}`);
        return new Real(title, options);
      },
    });
    globalThis.OscillatorNode = new Proxy(OscillatorNode, {
      construct(Real, [audio, options]: [AudioContext, OscillatorOptions]) {
        note('tone');
        return new Real(audio, options);
      },
    });
  });
  await page.goto(linkOf(host.url, south));
  const notifyMe = (await openPeople(page)).getByLabel('Notify me');
  await notifyMe.click();
  await expect(notifyMe).toBeChecked();
  await closeDialogs(page);
  await setHidden(page, true);
  await expect(page).toHaveTitle('Inlay · Turnsmith');

  await playElsewhere(host, north);
  await expect(page).toHaveTitle('Your turn · Inlay · Turnsmith');
  await expect(page.locator('body')).toHaveAttribute(
    'data-calls',
    'tone;tone;Your turn: Inlay · North, South;',
  );
  await setHidden(page, false);
  await expect(page).toHaveTitle('Inlay · Turnsmith');
});

test('a private link that holds no seat says so, and opens the table for watching', async ({
  host,
  newDevice,
}) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice();
  await page.goto(linkOf(host.url, { ...north, token: 'c'.repeat(48) }));
  await expect(page.getByRole('alert')).toContainText('Your private link holds no seat');
  await expect(stripOf(page)).toContainText('You are watching');
});

test('where no bot can carry on and no one can watch, the pages say so', async ({ host, newDevice }) => {
  const game = { ...inlay, sampleMove: undefined, publicView: undefined };
  await host.kill();
  const port = Number(new URL(host.url).port);
  const served = await serveApp({
    name: 'Bare',
    app: BUILT_APP,
    games: [game],
    port,
    database: host.database,
    log: () => {},
  });
  try {
    const [north, south, late] = [await newDevice(), await newDevice(PHONE), await newDevice()];
    const invite = await setUpTable(north, host.url, 'North');
    await expect(button(north, /bot/)).toHaveCount(0);
    await sitDown(south, invite, 'South');
    await late.goto(invite);
    await expect(late.getByRole('heading')).toHaveText('This table is full');
    await expect(button(late, 'I was playing here')).toBeVisible();

    await takeSingle(north);
    await openPeople(north);
    await button(north, 'Leave the table').click();
    await expect(north.getByText('it ends for everyone')).toBeVisible();
    await button(north, 'Leave').click();
    await expect(south.getByRole('alert')).toHaveText('The game has ended early. North left the table.');
    await expect(south.getByRole('heading', { name: 'Game stopped' })).toBeVisible();
    await expect(south.getByRole('heading', { name: /turn$/ })).toHaveCount(0);
    expect((await exportRecord(south)).moves).toEqual([TAKE_SINGLE]);
    await button(south, 'Rematch').tap();
    await expect(shelf(north, 'Online games')).toContainText('South asked for a rematch');

    // The invite to the rematch itself leads there too.
    await expect(south.getByText('has not agreed yet')).toBeVisible();
    await north.goto(south.url());
    await north.getByRole('link', { name: 'Go to that table' }).click();
    await button(north, 'Accept').click();
    await expect(whiteDeck(north)).toBeEnabled();
  } finally {
    await served.close();
  }
});

test('an onlooker sees the scores, and is offered no rematch', async ({ host, newDevice }) => {
  const tickets = await startedTable(host, PAIR);
  const page = await newDevice();
  await page.goto(`${host.url}/?table=${tickets[0].table}`);
  await expect(stripOf(page)).toContainText('You are watching');
  // A round of passes brings the end.
  const getActionAsync = async ({ view }: { view: InlayView }): Promise<InlayMove> => ({
    type: view.phase === 'finishingTouches' ? 'endFinishingTouches' : 'pass',
  });
  for (const ticket of tickets) {
    const seat = await host.client.open({ game: inlay, ...ticket, player: { getActionAsync } });
    seat.run().catch(() => {});
  }
  await expect(page.getByRole('table', { name: 'Final scores' })).toBeVisible();
  await expect(page.getByText('Rematch', { exact: true })).toHaveCount(0);
});

test('a browser that stores nothing is told to keep its private link', async ({ host, newDevice }) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice();
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto(linkOf(host.url, north));
  await expect(page.getByRole('alert')).toContainText('Keep your private link');
  await takeSingle(page);
  await expectSinglesHeld(page, 2);
});

for (const setup of [{ players: 2 }, { players: 6, relay: true }]) {
  test(`the strip costs the smallest screens no reach, with ${JSON.stringify(setup)}`, async ({
    host,
    newDevice,
  }) => {
    const names = Array.from({ length: setup.players }, (_, seat) => `A rather long name ${seat + 1}`);
    const [first] = await startedTable(host, names, { setup, clock: { minutes: 45 } });
    const page = await newDevice();
    await page.goto(linkOf(host.url, first));
    const table = tableOf(page);
    const expectReach = async () => {
      for (const [width, height] of SMALL_SCREENS) {
        await page.setViewportSize({ width, height });
        const screen = `${width} × ${height}`;
        await expect.poll(() => outOfReach(table.root, 'button, [role="grid"]'), screen).toEqual([]);
        for (const clock of await stripOf(page).getByRole('timer').all())
          await expect(clock, screen).toBeInViewport({ ratio: 1 });
      }
    };
    await pressAndConfirm(page, /^White deck/);
    await pressAndConfirm(page, /^Black deck/);
    await expect(table.root.getByRole('grid')).toHaveCount(2);
    await expectReach();
    await table.supply('O1').click();
    await page.getByRole('gridcell', { name: /empty/ }).first().click();
    await expectReach();
  });
}
