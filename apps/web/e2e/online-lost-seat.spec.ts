import type { Page } from '@playwright/test';
import { inlay } from '@turnsmith/inlay';
import { chipOf, linkOf, openPeople, startedTable, stripOf, tapLine } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { button, shelf, yourTurn } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

test.use({ serveFlags: '--lost-seat-wait-ms 1000 --lost-seat-long-wait-ms 1000' });

async function askFor(page: Page, name: string) {
  await button(page, 'I was playing here').press('Enter');
  await page.getByRole('dialog').getByRole('button', { name }).press('Enter');
}

const codeOn = (page: Page) => page.getByText(/^\d{4}$/);

test('someone who has lost their seat is let in by the other, and the old browser is told', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, ['North', 'South']);
  const [old, fresh, south] = [await newDevice(), await newDevice(PHONE), await newDevice(PHONE)];
  await old.goto(linkOf(host.url, tickets[0]));
  await south.goto(linkOf(host.url, tickets[1]));
  await expect(chipOf(south, 'North')).toHaveText('North, connected');
  await fresh.goto(`${host.url}/?table=${tickets[0].table}`);
  await askFor(fresh, 'North');
  await expect(fresh.getByRole('alert')).toHaveText('That seat’s person is at the table.');
  await expect(button(fresh, 'Chat')).toHaveCount(0);
  await old.goto('about:blank');
  await expect(chipOf(south, 'North')).toHaveText('North, not connected');

  await fresh.getByRole('dialog').getByRole('button', { name: 'North' }).press('Enter');
  const code = (await codeOn(fresh).textContent())!;
  await expect(south.getByRole('alert')).toContainText(`only if North tells you the code ${code}`);
  await fresh.reload();
  await expect(codeOn(fresh)).toHaveText(code);
  await expect(fresh.getByRole('status')).toHaveText('Waiting for South to agree.');
  await expectAccessible(fresh, ['light']);
  await expectFitsPhone(fresh);
  await button(south, 'Let them in').tap();
  await expect(yourTurn(fresh)).toBeVisible();
  await expect((await openPeople(south)).getByText('let in again')).toBeVisible();

  await old.goto(host.url);
  await expect(shelf(old, 'Online games')).toContainText('Your seat has passed to another browser');
  await shelf(old, 'Online games').getByRole('link').click();
  await expect(old.getByRole('alert')).toContainText('the other players let them in');
  await expect(stripOf(old)).toContainText('You are watching');
});

test('a request whose answer was lost is found again, and a no is told', async ({ host, newDevice }) => {
  const tickets = await startedTable(host, ['North', 'South']);
  const south = await host.client.open({ game: inlay, ...tickets[1] });
  const page = await newDevice();
  const line = await tapLine(page);
  await page.goto(`${host.url}/?table=${south.table}`);
  line.loseFrom('askForSeat', 'answers');
  await askFor(page, 'North');
  await expect.poll(() => south.info.seatRequests).toHaveLength(1);
  const { code } = south.info.seatRequests![0]!;
  line.mend();
  await page.reload();
  await expect(codeOn(page)).toHaveText(code);

  await south.answerSeatRequest(code, false);
  await expect(page.getByRole('heading', { name: 'You were not let in' })).toBeVisible();
  await button(page, 'Back to the table').click();
  await expect(stripOf(page)).toContainText('You are watching');
});

test('whoever has asked for the wrong seat withdraws, and asks for the right one', async ({
  host,
  newDevice,
}) => {
  const tickets = await startedTable(host, ['North', 'East', 'South']);
  const south = await host.client.open({ game: inlay, ...tickets[2] });
  const askedSeats = () => south.info.seatRequests?.map(({ seat }) => seat);
  const page = await newDevice(PHONE);
  await page.goto(`${host.url}/?table=${south.table}`);
  await askFor(page, 'East');
  await expect.poll(askedSeats).toEqual([1]);
  await button(page, 'Withdraw').press('Enter');
  await expect(stripOf(page)).toContainText('You are watching');
  await askFor(page, 'North');
  await expect.poll(askedSeats).toEqual([0]);
});
