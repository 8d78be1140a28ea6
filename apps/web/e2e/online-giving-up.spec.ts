import type { Page } from '@playwright/test';
import { inlay } from '@turnsmith/inlay';
import {
  chipOf,
  linkOf,
  openPeople,
  passToTheEnd,
  playElsewhere,
  startedTable,
  stripOf,
  tapLine,
} from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible } from './test-support/access.js';
import { button, pressAndConfirm, shelf, takeSingle, yourTurn } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const PAIR = ['North', 'South'];

async function choose(page: Page, way: string) {
  await button(page, 'Game menu').click();
  await button(page, way).click();
}

async function expectWholeInStrip(page: Page, texts: readonly string[]) {
  for (const words of texts) {
    const text = stripOf(page).getByText(words, { exact: true });
    await expect(text).toBeInViewport({ ratio: 1 });
    expect(await text.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), words).toBe(0);
  }
}

test('resigning asks first, and the result, the menu and the replay then say how the game ended', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, PAIR);
  const [north, south] = [await newDevice(), await newDevice(PHONE)];
  await north.goto(linkOf(host.url, tickets[0]));
  await south.goto(linkOf(host.url, tickets[1]));
  for (let action = 0; action < 3; action++) await takeSingle(north);
  await pressAndConfirm(south, 'Pass');

  await choose(north, 'Resign');
  await expectAccessible(north);
  await button(north, 'Play on').press('Enter');
  await expect(north.getByRole('dialog')).toHaveCount(0);
  await choose(north, 'Resign');
  await north.getByRole('dialog', { name: 'Resign?' }).getByRole('button', { name: 'Resign' }).press('Enter');
  for (const page of [north, south]) {
    await expect(page.getByRole('heading', { name: /^South wins/ })).toBeVisible();
    await expect(page.getByRole('table', { name: 'Final scores' }).getByRole('rowheader')).toHaveText([
      /1.*South/,
      /2.*North/,
    ]);
    await expect(page.getByText('North resigned.')).toBeVisible();
    await expect(button(page, 'Review')).toBeVisible();
  }

  await south.keyboard.press('Escape');
  const actions = south.getByRole('region', { name: 'Actions', exact: true });
  await expect(actions).toContainText('The game is over. South wins');
  await actions.getByRole('button', { name: 'Rematch' }).press('Enter');
  await button(north, 'Decline').click();
  await expect(south.getByText('North declined the rematch.')).toBeVisible();
  await expect(north.getByText('asked for a rematch')).toHaveCount(0);
  await south.getByRole('link', { name: 'Back to the last game' }).press('Enter');
  await expect(south.getByText('North resigned.')).toBeVisible();

  await choose(north, 'Replay');
  await button(north, 'Last position').click();
  await expect(north.getByText('North resigned.')).toBeVisible();
  await north.goto(host.url);
  await expect(shelf(north, 'Online games')).toContainText('South won · You resigned');
  await expect(shelf(north, 'Finished games')).toContainText([/South won.*North resigned/]);
});

test('nothing on the page gives the win to the bot of someone who has left', async ({ host, newDevice }) => {
  const tickets = await startedTable(host, PAIR);
  const south = await playElsewhere(host, tickets[1]);
  const north = await host.client.open({
    game: inlay,
    ...tickets[0],
    player: {
      async getActionAsync({ view }) {
        if (view.phase === 'finalRound') await south.leave();
        return { type: view.actionsLeft > 0 ? 'pass' : 'endFinishingTouches' };
      },
    },
  });
  const { scores } = await north.run();
  expect(scores[1]).toBeGreaterThan(scores[0]!);
  const page = await newDevice();
  await page.goto(linkOf(host.url, tickets[0]));
  await expect(page.getByText('A seat that was given up cannot win.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.inlay-log')).toContainText('North wins with');
  await expect(page.locator('body')).not.toContainText(/(South|bot) wins/);
});

test('on a link that has died without a word, Resign says that it waits, and does not offer to play on', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, PAIR);
  const page = await newDevice();
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, tickets[0]));
  await playElsewhere(host, tickets[1]);
  for (let action = 0; action < 3; action++) await takeSingle(page);
  await expect(page.getByText('Round 2').first()).toBeVisible();
  await choose(page, 'Resign');
  line.loseFrom('resign', 'calls');
  const question = page.getByRole('dialog', { name: 'Resign?' });
  await question.getByRole('button', { name: 'Resign' }).press('Enter');
  await expect(question).toContainText('This may still be carried out.');
  await expect(question).toContainText('has not said whether that was done');
  await expect(button(page, 'Play on')).toHaveCount(0);
  line.mend();
  await button(page, 'Play on').press('Enter');
  await expect(yourTurn(page)).toBeVisible();
});

test('a game of the kit is called off before everyone has moved', async ({ host, newDevice }) => {
  const mine = await host.client.createTable({
    game: 'draughts',
    setup: {},
    seats: [{ name: 'North' }, null],
  });
  const page = await newDevice(PHONE);
  await page.goto(linkOf(host.url, await host.client.claimSeat({ table: mine.table, name: 'South' })));
  await choose(page, 'Call off');
  await page.getByRole('dialog').getByRole('button', { name: 'Call off' }).press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The game has ended early. South called the game off.');
  await expect(page.getByRole('heading', { name: 'Game stopped' })).toBeVisible();
});

test('after a day with no move a seat can go to a bot, and both are told', async ({ host, newDevice }) => {
  const tickets = await startedTable(host, PAIR);
  const [north, south] = [await newDevice(), await newDevice(PHONE)];
  await south.goto(linkOf(host.url, tickets[1]));
  await expect(chipOf(south, 'North')).toBeVisible();
  const offer = button(south, 'Let a bot play for them');
  await expect(offer).toHaveCount(0);
  await south.goto('about:blank');
  await host.serveFor(25);
  await south.goto(linkOf(host.url, tickets[1]));
  await offer.tap();
  await expect(south.getByText('North did not move for a day, so a bot plays that seat.')).toBeVisible();
  await expect(yourTurn(south)).toBeVisible();

  await north.goto(linkOf(host.url, tickets[0]));
  await button(north, 'Take my seat back').click();
  await expect(south.getByText('so a bot plays that seat')).toHaveCount(0);
});

test('Leave with the link down says so at once, and is not carried out when the link is back', async ({
  host,
  newDevice,
}) => {
  const [north] = await startedTable(host, PAIR);
  const page = await newDevice();
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, north));
  await openPeople(page);
  await button(page, 'Leave the table').click();
  await line.cut();
  await expect(stripOf(page)).toContainText('No connection');
  await button(page, 'Leave').press('Enter');
  await expect(page.getByText('nothing was sent')).toBeVisible();
  line.mend();
  await expect(page.getByText('nothing was sent')).toHaveCount(0);
  expect(line.tokensOf('leave')).toEqual([]);
});

test('an invite opens with whatever sticks to its end', async ({ host, newDevice }) => {
  const { table } = await host.client.createTable({
    game: 'inlay',
    setup: { players: 2 },
    seats: [{ name: 'North' }, null],
  });
  const page = await newDevice();
  for (const tail of ['”', '…', '*_', "'s", '?utm_source=chat', '%20see%20you', '/']) {
    await page.goto(`${host.url}/?table=${table}${tail}`);
    await expect(button(page, 'Sit down')).toBeVisible();
  }
});

test('whoever asks for a rematch and goes back is taken to it when it starts', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, PAIR);
  const [, south] = await passToTheEnd(host, tickets);
  const page = await newDevice();
  await page.goto(linkOf(host.url, tickets[0]));
  await page.getByRole('dialog', { name: 'Scores' }).getByRole('button', { name: 'Rematch' }).click();
  await expect(page.getByText('has not agreed yet')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('alert')).toHaveText('You have asked for a rematch.');
  const { table } = await south!.rematch();
  await expect(page).toHaveURL(`${host.url}/?table=${table}`);
  await expect(yourTurn(page)).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('alert')).toHaveText('The rematch has started.');
  await expect(button(page, 'Withdraw')).toHaveCount(0);
});

test('a phone has room for four names with their clocks, and for “You are watching”', async ({
  host,
  newDevice,
}) => {
  const names = ['Northwest', 'Northeast', 'Southwest', 'Southeast'];
  const [{ table }] = await startedTable(host, names, { clock: { minutes: 45 } });
  const page = await newDevice(PHONE);
  await page.goto(`${host.url}/?table=${table}`);
  await expectWholeInStrip(page, [...names, 'You are watching']);
});

for (const clock of [null, { minutes: 45 }]) {
  test(`a phone has room for the names beside a stand-in, ${clock ? 'with' : 'without'} clocks`, async ({
    host,
    newDevice,
  }) => {
    const names = ['North', 'Northeast', 'Southwest', 'Southeast'];
    const tickets = await startedTable(host, names, { clock });
    const page = await newDevice(PHONE);
    await page.goto(linkOf(host.url, tickets[2]!));
    await (await host.client.open({ game: inlay, ...tickets[3]! })).leave();
    await expectWholeInStrip(page, [...names.slice(0, 3), 'Bot for Southeast']);
  });
}

test('a rematch that was agreed to on another device is no longer offered, and joins the menu once', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, PAIR);
  const [north, south] = await passToTheEnd(host, tickets);
  const page = await newDevice();
  await page.goto(linkOf(host.url, tickets[0]));
  await expect(page.getByRole('dialog', { name: 'Scores' })).toBeVisible();
  await page.goto(host.url);
  await south!.rematch();
  await expect(shelf(page, 'Online games')).toContainText('South asked for a rematch');
  const next = await host.client.open({ game: inlay, ...(await north!.rematch()) });
  const rows = shelf(page, 'Online games');
  await expect(rows).toHaveCount(2);
  await expect(rows.first()).toContainText('Your turn');
  await expect(rows.last()).not.toContainText('asked for a rematch');

  await next.callOff();
  await rows.filter({ hasText: 'called the game off' }).getByRole('button', { name: 'Remove' }).click();
  await page.reload();
  await expect(rows).toHaveCount(1);
  await expect(rows).not.toContainText('Asking the server');
  await expect(rows).not.toContainText('called the game off');
});

test('a notice of a rematch opens the person’s seat on a device that holds only an earlier table', async ({
  host,
  newDevice,
}) => {
  let tickets = await startedTable(host, PAIR);
  const page = await newDevice(PHONE);
  await page.goto(linkOf(host.url, tickets[0]));
  await expect(yourTurn(page)).toBeVisible();
  await page.goto('about:blank');
  for (let count = 0; count < 2; count++) {
    const [north, south] = await Promise.all(tickets.map((one) => host.client.open({ game: inlay, ...one })));
    await north!.callOff();
    tickets = [await north!.rematch(), await south!.rematch()];
  }
  await page.goto(`${host.url}/?table=${tickets[0].table}`);
  await expect(yourTurn(page)).toBeVisible();
});
