import type { Page } from '@playwright/test';
import { Replay } from '@turnsmith/core';
import { describeInlayEvent, inlay, type InlayMove } from '@turnsmith/inlay';
import { chooseInlayMove } from '@turnsmith/inlay/bots';
import { chipOf, setUpTable, sitDown, stripOf, ticketOf, whiteDeck } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { exportRecord } from './test-support/app.js';
import { draft, pointing, tableOf } from './test-support/inlay-player.js';
import { button, goToMenu, shelf } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const RELOAD_AT = 10;
const RESTART_AT = 22;
const scoresOn = (page: Page) => page.getByRole('dialog', { name: 'Scores' });

test('two browsers play a whole game over plain HTTP, one by touch, through a reload and a restart', async ({
  host,
  newDevice,
}) => {
  test.setTimeout(900_000);
  const [north, south] = [await newDevice(), await newDevice(PHONE)];
  const requested: string[] = [];
  for (const page of [north, south]) {
    page.on('request', (request) => requested.push(request.url().split('#')[0]!));
    page.on('websocket', (socket) => requested.push(socket.url()));
  }
  const invite = await setUpTable(north, host.homeUrl, 'North');
  expect(invite).toMatch(new RegExp(`^${host.homeUrl}/\\?table=\\w+$`));
  expect(await north.evaluate(() => isSecureContext)).toBe(false);
  await sitDown(south, invite, 'South');
  await expect(chipOf(north, 'South')).toHaveText('South, connected');

  // The deal is the server's secret, so the test chooses each move from that seat's own view.
  const tickets = [await ticketOf(north), await ticketOf(south)];
  const seats = await Promise.all(tickets.map((ticket) => host.client.open({ game: inlay, ...ticket })));
  const hands = [pointing(north), pointing(south, 'tap')];
  const made: InlayMove[] = [];
  for (let request = seats[0]!.state.request; request; request = seats[0]!.state.request) {
    const [mover, view] = [hands[request.seat]!, seats[request.seat]!.view()];
    const move = chooseInlayMove(view, { level: 'medium', seed: 1 });
    const confirm = tableOf(mover.page).tool('Confirm');
    await test.step(`Move ${made.length + 1}, seat ${request.seat}: ${JSON.stringify(move)}`, async () => {
      if (made.length === RELOAD_AT) await Promise.all([north.reload(), south.reload()]);
      await draft(mover, move);
      if (made.length === RESTART_AT) {
        await host.kill();
        for (const page of [north, south]) await expect(stripOf(page)).toContainText('No connection');
        await expect(confirm).toBeDisabled();
        await host.start();
      }
      await mover.use('Confirm', 'c');
      // The Pass button gives up the rest of a turn.
      made.push(...Array<InlayMove>(move.type === 'pass' ? view.actionsLeft : 1).fill(move));
      await expect
        .poll(() => seats.map(({ state }) => state.moveCount), { intervals: [20] })
        .toEqual([made.length, made.length]);
    });
  }

  expect(requested.filter((url) => tickets.some(({ token }) => url.includes(token)))).toEqual([]);
  const outcome = seats[0]!.state.outcome!;
  const result = describeInlayEvent({ type: 'gameEnd', ...outcome }, ['North', 'South'])!;
  for (const page of [north, south])
    await expect(scoresOn(page).getByRole('heading', { name: result })).toBeVisible();
  const record = await exportRecord(south);
  expect(record.moves.length).toBeGreaterThan(RESTART_AT);
  expect(record.moves.map((move) => (move as InlayMove).type)).toEqual(made.map(({ type }) => type));
  const replay = new Replay(inlay, record);
  expect(replay.state.outcome).toEqual(outcome);

  await test.step('the replay is kept once, however often it is opened', async () => {
    for (const _ of [1, 2]) {
      await north.goto(invite);
      await button(north, 'Game menu').click();
      await button(north, 'Replay').click();
      await expect(north.getByRole('slider')).toHaveAttribute('max', String(made.length));
    }
    await goToMenu(north);
    await expect(shelf(north, 'Finished games')).toHaveCount(1);
    await shelf(north, 'Online games').getByRole('link', { name: /won/ }).click();
  });

  await test.step('a rematch starts once both have agreed', async () => {
    await scoresOn(south).getByRole('button', { name: 'Rematch' }).tap();
    await expect(south.getByText('has not agreed yet')).toBeVisible();
    await expect(north.getByText('South has asked for a rematch.')).toBeVisible();
    await button(north, 'Accept').click();
    await expect(whiteDeck(north)).toBeEnabled();
    await expect(chipOf(south, 'North')).toHaveText('North, connected');
    expect(north.url()).toBe(south.url());
    expect(north.url()).not.toBe(invite);
  });
});
