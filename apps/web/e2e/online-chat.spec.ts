import type { Page } from '@playwright/test';
import { inlay } from '@turnsmith/inlay';
import { linkOf, startedTable, stripOf, tapLine, whiteDeck } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { button, confirmButton } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const boxOf = (page: Page) => page.getByRole('textbox', { name: 'Message' });
const messagesOf = (page: Page) => page.getByRole('log', { name: 'Messages' }).getByRole('paragraph');

test('a chat goes on from the lobby to the table, as plain text, and what is typed is no shortcut', async ({
  host,
  newDevice,
}) => {
  const seats = [{ name: 'North' }, null, null];
  const ticket = await host.client.createTable({ game: 'inlay', setup: { players: 3 }, seats });
  const { table } = ticket;
  const south = await host.client.open({
    game: inlay,
    ...(await host.client.claimSeat({ table, name: 'South' })),
  });
  const page = await newDevice();
  await page.goto(linkOf(host.url, ticket));
  await south.say(MARKUP);
  await button(page, 'Wave').click();
  await expect(messagesOf(page)).toHaveText([`South ${MARKUP}`, 'North 👋']);

  await boxOf(page).pressSequentially('good ');
  await host.client.claimSeat({ table, name: 'West' });
  await expect(whiteDeck(page)).toBeEnabled();
  await page.keyboard.type('luck, pc');
  await expect(confirmButton(page)).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(boxOf(page)).toHaveValue('');
  expect(south.state.moveCount).toBe(0);
  await expect.poll(() => south.chat.at(-1)?.text).toBe('good luck, pc');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Chat')).toBeFocused();

  await page.reload();
  await button(page, 'Chat').click();
  await expect(messagesOf(page)).toHaveCount(3);
  await button(page, 'Mute or erase').click();
  await button(page, 'Erase the chat').press('Enter');
  await button(page, 'Erase').press('Enter');
  await expect(messagesOf(page)).toHaveText([/^Only the players/]);
  await expect(button(page, 'Mute or erase')).toBeFocused();
  await expect.poll(() => south.chat).toEqual([]);
});

test('a very wide name leaves a phone’s chat in place, and a second tab follows what is read and muted', async ({
  host,
  newDevice,
}) => {
  const name = 'W'.repeat(30);
  const tickets = await startedTable(host, [name, 'South']);
  const north = await host.client.open({ game: inlay, ...tickets[0] });
  const page = await newDevice(PHONE);
  const other = await page.context().newPage();
  await north.say('Hello');
  for (const tab of [other, page]) {
    await tab.goto(linkOf(host.url, tickets[1]));
    await expect(button(tab, 'Chat, 1 unread')).toBeVisible();
  }
  await button(page, 'Chat, 1 unread').tap();
  await expect(button(page, 'Send')).toBeInViewport({ ratio: 1 });
  await expect(button(other, 'Chat')).toBeVisible();
  await button(page, 'Mute').press('Enter');
  await page.getByLabel('Mute everyone').press('Space');
  await expect(button(other, 'Chat, muted')).toBeVisible();
});

test('a phone marks what is unread, mutes one person or all, and keeps a message that was not sent', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, ['North', 'South', 'West']);
  const [north, west] = await Promise.all(
    [tickets[0], tickets[2]!].map((each) => host.client.open({ game: inlay, ...each })),
  );
  const page = await newDevice(PHONE);
  const line = await tapLine(page);
  await page.goto(linkOf(host.url, tickets[1]));
  await button(page, 'Game menu').focus();
  await north!.say('Hello');
  await expect(page.locator('[aria-live="polite"]').filter({ hasText: 'North Hello' })).toBeInViewport();
  await west!.say('Noise');
  await expect(button(page, 'Game menu')).toBeFocused();
  await button(page, 'Chat, 2 unread').tap();
  await expectFitsPhone(page, 'dialog');

  await line.cut();
  await expect(stripOf(page)).toContainText('No connection');
  await boxOf(page).fill('Still there?');
  await boxOf(page).press('Enter');
  await expect(boxOf(page)).toHaveAccessibleDescription(/nothing was sent/);
  // What an on-screen keyboard leaves.
  await page.setViewportSize({ width: 390, height: 400 });
  await expect(boxOf(page)).toBeInViewport({ ratio: 1 });
  await expect(messagesOf(page).last()).toBeInViewport();
  line.mend();
  await expect(boxOf(page)).toHaveAccessibleDescription('');
  await button(page, 'Send').tap();
  await expect(messagesOf(page).last()).toHaveText('South Still there?');
  await expect(boxOf(page)).toHaveValue('');

  await button(page, 'Mute').press('Enter');
  await page.getByLabel('Mute West').press('Space');
  await page.reload();
  await button(page, 'Chat').tap();
  await expect(messagesOf(page)).toHaveText(['North Hello', 'South Still there?']);
  await button(page, 'Mute').press('Enter');
  await page.getByLabel('Mute everyone').press('Space');
  await north!.say('Anyone?');
  await page.reload();
  await button(page, 'Chat, muted').tap();
  await expect(messagesOf(page)).toHaveText(['The chat is muted.']);
});

test.describe('on a server with neither chat nor open tables', () => {
  test.use({ serveFlags: '--no-chat --no-open-tables' });

  test('no page offers them', async ({ host, newDevice }) => {
    const page = await newDevice();
    await page.goto(`${host.url}/?page=open-tables`);
    await expect(page.getByText('This server keeps no list of open tables.')).toBeVisible();
    await page.getByRole('link', { name: 'Inlay' }).click();
    await page.getByLabel('Your name').fill('North');
    await expect(page.getByLabel('List as an open table')).toHaveCount(0);
    await button(page, 'Set up the table').press('Enter');
    await expect(button(page, 'Copy')).toBeVisible();
    await expect(page.getByLabel('List as an open table').or(boxOf(page))).toHaveCount(0);
  });
});
