import { inlay, type InlayView } from '@turnsmith/inlay';
import jsQR from 'jsqr';
import { deckOf, deckText } from '../src/test-support/decks.js';
import { chipOf, seatsOf, setUpTable, sitDown, stripOf, ticketOf } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { fileOf } from './test-support/app.js';
import { tableOf } from './test-support/inlay-player.js';
import {
  button,
  confirmButton,
  pressAndConfirm,
  shelf,
  takeSingle,
  yourTurn,
} from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const MARKUP = '<img src=x onerror=alert(1)>';

test('the host frees a seat and fills one with a bot, and names stay text', async ({ host, newDevice }) => {
  const [north, south] = [await newDevice(PHONE), await newDevice(PHONE)];
  const invite = await setUpTable(north, host.homeUrl, 'North', async () => {
    await north.getByRole('radio', { name: '3' }).check();
    await north.getByRole('radio', { name: 'Minutes' }).check();
    await expectFitsPhone(north);
    await expectAccessible(north);
  });
  await south.goto(`${invite}).`);
  await button(south, 'Sit down').click();
  await expect(south.getByRole('alert')).toContainText('Type your name');
  await expect(south.getByText('15 minutes each, plus 20 seconds a turn · No hints')).toBeVisible();
  await expectFitsPhone(south);
  await expectAccessible(south);
  await south.getByLabel('Your name').fill(MARKUP);
  await button(south, 'Sit down').dblclick();
  await expect(seatsOf(north)).toContainText([
    'North you · host · connected',
    `${MARKUP} connected`,
    'Open seat',
  ]);
  await expect(button(south, /bot|Free seat/)).toHaveCount(0);
  await expectFitsPhone(north);
  await expectAccessible(north);

  await button(north, 'Free seat 2').click();
  await button(north, 'Keep it').press('Enter');
  await expect(seatsOf(north).nth(1)).toContainText(MARKUP);
  await button(north, 'Free seat 2').press('Enter');
  await button(north, 'Free the seat').press('Enter');
  await expect(south.getByRole('alert')).toHaveText(/^Your seat at this table was freed\. The host/);
  await expect(seatsOf(north).nth(1)).toBeFocused();
  await north
    .getByRole('group', { name: 'Put a bot in seat 2' })
    .getByRole('button', { name: 'Easy' })
    .dblclick();
  await expect(seatsOf(south)).toContainText(['North', 'Easy bot', 'Open seat']);
  await button(south, 'Sit down').click();

  await expect(chipOf(north, MARKUP)).toBeVisible();
  await expect(north.locator('img[src="x"]')).toHaveCount(0);
  await expect(tableOf(north).tool('Hint')).toHaveCount(0);
  await expectFitsPhone(north);
  await expectAccessible(north);
  await pressAndConfirm(north, 'Pass');
  await north.close();
  await expect(yourTurn(south)).toBeVisible();
  await expect(chipOf(south, 'North')).toContainText('not connected');
});

test('the invite is copied over plain HTTP, and its QR code reads as the link', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice();
  const invite = await setUpTable(page, host.homeUrl, 'North');
  await expect(button(page, 'Share')).toHaveCount(0);
  await expect(page.getByLabel('Notify me')).toHaveCount(0);
  const { pixels, size } = await page.getByRole('img', { name: 'QR code' }).evaluate(async (code) => {
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(code))}`;
    await picture.decode();
    const size = code.clientWidth;
    const canvas = new OffscreenCanvas(size, size).getContext('2d')!;
    canvas.drawImage(picture, 0, 0, size, size);
    return { pixels: [...canvas.getImageData(0, 0, size, size).data], size };
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), size, size)?.data).toBe(invite);

  await button(page, 'Copy').click();
  await expect(page.getByRole('status')).toHaveText('Copied.');
  await page.goBack();
  await page.getByLabel('Your name').clear();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByLabel('Your name')).toHaveValue(invite);
});

test('bound to 127.0.0.1, the page says why friends cannot join; Share is offered where it exists', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice();
  await page.addInitScript(() => {
    navigator.share = async (data) => void (document.body.dataset.shared = data!.url);
  });
  const warning = page.getByRole('note');
  const invite = await setUpTable(page, host.url, 'North', () =>
    expect(warning).toContainText('Friends cannot join'),
  );
  await expect(warning).toContainText('--host 0.0.0.0');
  await button(page, 'Share').click();
  await expect(page.locator('body')).toHaveAttribute('data-shared', invite);
});

test('a guest who leaves opens the seat, and a host who leaves closes the table', async ({
  host,
  newDevice,
}) => {
  const [north, south] = [await newDevice(), await newDevice()];
  const invite = await setUpTable(north, host.url, 'North', () =>
    north.getByRole('radio', { name: '3' }).check(),
  );
  const leave = async (page: typeof north) => {
    await button(page, 'Leave the table').click();
    await button(page, 'Leave').click();
    await expect(page.getByRole('link', { name: 'Play online: Inlay' })).toBeVisible();
    await expect(shelf(page, 'Online games')).toHaveCount(0);
  };
  await sitDown(south, invite, 'South');
  await leave(south);
  await expect(seatsOf(north)).toContainText(['North', 'Open seat', 'Open seat']);
  await sitDown(south, invite, 'South');
  await leave(north);
  await expect(south.getByRole('alert')).toHaveText('The host closed the table.');
  await north.goto(invite);
  await expect(north.getByRole('alert')).toHaveText('The host closed the table.');
});

test('a guest who is too late for the last seat watches, and the host may allow hints', async ({
  host,
  newDevice,
}) => {
  const [north, south, late] = [await newDevice(), await newDevice(), await newDevice(PHONE)];
  const invite = await setUpTable(north, host.url, 'North', () => north.getByLabel('Allow hints').check());
  await late.goto(invite);
  await late.getByLabel('Your name').fill('West');
  await sitDown(south, invite, 'South');
  await expect(stripOf(late)).toContainText('You are watching');
  await expect(late.getByRole('alert')).toContainText('The game started before you sat down');
  await expect(stripOf(north)).toContainText('1 watching');
  await expect(tableOf(north).tool('Hint')).toBeEnabled();

  await takeSingle(north);
  await expect(late.getByText(/North takes/).first()).toBeAttached();
  await expect(confirmButton(late)).toHaveCount(0);
  await button(late, 'Game menu').click();
  await expect(button(late, /Export|Replay/)).toHaveCount(0);
});

test('a table deals from an own deck', async ({ host, newDevice }) => {
  const page = await newDevice();
  const cards = deckOf(45);
  await setUpTable(page, host.url, 'North', async () => {
    await page.getByLabel('Load a deck').setInputFiles(fileOf(deckText(cards), 'mine.txt'));
    await expect(page.getByText('mine.txt')).toBeVisible();
  });
  await expect(page.getByText('Own deck · No clock · Hints unless a second person joins')).toBeVisible();
  await button(page, '+ Easy bot').click();
  await expect(tableOf(page).tool('Hint')).toBeEnabled();
  const { rows }: InlayView = (await host.client.open({ game: inlay, ...(await ticketOf(page)) })).view();
  expect(cards).toEqual(expect.arrayContaining([...rows.white, ...rows.black]));
  expect(rows.white).not.toEqual(cards.slice(0, 4));
  await expect(tableOf(page).offer(`puzzle ${rows.white[0]!.id},`)).toBeVisible();
});

test('in Relay two people move at once, and a draft outlasts the other’s move', async ({
  host,
  newDevice,
}) => {
  const [north, south] = [await newDevice(), await newDevice(PHONE)];
  const invite = await setUpTable(north, host.url, 'North', async () => {
    await north.getByRole('radio', { name: '6' }).check();
    await expect(north.getByLabel('Relay')).toBeChecked();
  });
  for (const seat of [2, 3, 5, 6]) {
    const bots = north.getByRole('group', { name: `Put a bot in seat ${seat}` });
    await bots.getByRole('button', { name: 'Easy' }).press('Enter');
    await expect(bots).toHaveCount(0);
    await expect(seatsOf(north).nth(seat - 1)).toBeFocused();
  }
  await sitDown(south, invite, 'South');

  const cardOf = (page: typeof north, row: string) =>
    page.getByRole('group', { name: row }).getByRole('button').first();
  await cardOf(south, 'Right white row').tap();
  await expect(confirmButton(south)).toBeEnabled();
  await cardOf(north, 'Left black row').click();
  await confirmButton(north).click();
  await expect(south.getByText(/North takes/).first()).toBeAttached();
  await confirmButton(south).tap();
  for (const page of [north, south])
    await expect(page.getByRole('region', { name: 'Your puzzles' }).getByRole('grid')).toHaveCount(1);
});

test('a wrong link says what is wrong with it', async ({ host, newDevice }) => {
  const page = await newDevice();
  for (const [query, cause] of [
    ['table=abc', 'cut short'],
    [`table=${'a'.repeat(24)}#seat=12`, 'cut short'],
    [`table=${'b'.repeat(24)}`, 'no such table'],
    ['page=online&game=delve', 'Delve is a game for one'],
  ]) {
    await page.goto(`${host.url}/?${query}`);
    await expect(page.getByRole('alert')).toContainText(cause!);
    expect(page.url()).not.toContain('#');
  }
});
