import { expect, type Page, type WebSocketRoute } from '@playwright/test';
import type { NewTable, SeatTicket } from '@turnsmith/client';
import { inlay } from '@turnsmith/inlay';
import { createInlayBot } from '@turnsmith/inlay/bots';
import { button } from '../test-support/quick-moves.js';
import type { Host } from './host.js';

export const stripOf = (page: Page) => page.getByRole('region', { name: 'Who is here' });
export const chipOf = (page: Page, name: string) =>
  stripOf(page).getByRole('listitem').filter({ hasText: name });
export const seatsOf = (page: Page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
export const whiteDeck = (page: Page) => button(page, /^White deck/);

/** Goes from the menu to the lobby, and returns the invite. The host starts, unless `choose` has the order drawn. */
export async function setUpTable(page: Page, url: string, name: string, choose?: () => Promise<void>) {
  await page.goto(url);
  await page.getByRole('link', { name: 'Play online: Inlay' }).click();
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Draw the order by lot').uncheck();
  await choose?.();
  await button(page, 'Set up the table').click();
  return page.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

export async function sitDown(page: Page, invite: string, name: string) {
  await page.goto(invite);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sit down').click();
  await expect(page.getByLabel('Your name')).toBeHidden();
}

export async function openPeople(page: Page) {
  await button(page, 'Game menu').click();
  await button(page, 'People').click();
  return page.getByRole('dialog', { name: 'People' });
}

export async function closeDialogs(page: Page) {
  const dialogs = page.locator('dialog[open]');
  while ((await dialogs.count()) > 0) await dialogs.last().getByRole('button', { name: 'Close' }).click();
}

/** The ticket in the private link that a table shows. */
export async function ticketOf(page: Page) {
  await openPeople(page);
  await button(page, 'Play on another device').click();
  const link = await page.getByRole('textbox', { name: 'Private link' }).inputValue();
  await closeDialogs(page);
  const { searchParams, hash } = new URL(link);
  return { link, table: searchParams.get('table')!, token: hash.replace('#seat=', '') };
}

export const linkOf = (url: string, { table, token }: SeatTicket) => `${url}/?table=${table}#seat=${token}`;

/** A game of Inlay that has begun, with a ticket for each name. */
export async function startedTable({ client }: Host, names: readonly string[], more: Partial<NewTable> = {}) {
  const seats = names.map((name, seat) => (seat === 0 ? { name } : null));
  const tickets = [
    await client.createTable({ game: 'inlay', setup: { players: names.length }, seats, ...more }),
  ];
  for (const name of names.slice(1)) tickets.push(await client.claimSeat({ table: tickets[0]!.table, name }));
  return tickets as [SeatTicket, SeatTicket, ...SeatTicket[]];
}

/** Plays a seat outside the browser. */
export async function playElsewhere({ client }: Host, ticket: SeatTicket) {
  const session = await client.open({
    game: inlay,
    ...ticket,
    player: createInlayBot({ level: 'easy', seed: 1 }),
  });
  session.run().catch(() => {});
  return session;
}

/** Ends a game at once: every seat only passes. */
export function passToTheEnd({ client }: Host, tickets: readonly SeatTicket[]) {
  const passOut = async (ticket: SeatTicket) => {
    const session = await client.open({
      game: inlay,
      ...ticket,
      player: {
        getActionAsync: async ({ view }) => ({ type: view.actionsLeft > 0 ? 'pass' : 'endFinishingTouches' }),
      },
    });
    await session.run();
    return session;
  };
  return Promise.all(tickets.map(passOut));
}

/** Comes between one page and its server. Call it before the page loads. */
export async function tapLine(page: Page) {
  let state: 'whole' | 'mute' | 'deaf' | 'cut' = 'whole';
  const sockets = new Set<WebSocketRoute>();
  const sent: string[] = [];
  let trap: { readonly call: string; readonly state: 'mute' | 'deaf' } | undefined;
  await page.routeWebSocket(/api\/socket/, (socket) => {
    if (state === 'cut') return socket.close();
    const server = socket.connectToServer();
    sockets.add(socket).add(server);
    socket.onMessage((message) => {
      sent.push(String(message));
      if (trap && String(message).includes(`["${trap.call}",`)) [state, trap] = [trap.state, undefined];
      if (state === 'whole' || state === 'deaf') server.send(message);
    });
    server.onMessage((message) => state !== 'deaf' && socket.send(message));
  });
  return {
    /** All that the page has sent. */
    sent,
    /** What the page sends is lost, and it is not told. */
    mute: () => void (state = 'mute'),
    /** From the next `call` on, all that the page sends is lost, or all that the server answers. */
    loseFrom(call: string, lost: 'calls' | 'answers') {
      trap = { call, state: lost === 'calls' ? 'mute' : 'deaf' };
    },
    /** The token of each `call` that the page has made. */
    tokensOf: (call: string) =>
      sent.filter((text) => text.includes(`["${call}",`)).map((text) => /"token":"(\w+)"/.exec(text)![1]!),
    async cut() {
      state = 'cut';
      for (const socket of sockets) await socket.close();
      sockets.clear();
    },
    mend: () => void (state = 'whole'),
  };
}

/** A browser without a screen has no tab in the background, so the page is only told so. */
export function setHidden(page: Page, isHidden: boolean) {
  return page.evaluate((hidden) => {
    const visibilityState = hidden ? 'hidden' : 'visible';
    for (const [name, value] of Object.entries({ hidden, visibilityState }))
      Object.defineProperty(document, name, { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}
