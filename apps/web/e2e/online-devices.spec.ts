import { linkOf, openPeople, startedTable, whiteDeck } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { button, shelf } from './test-support/quick-moves.js';
import { PHONE } from './test-support/test.js';

test('one private link adds all of a person’s tables to those of another device', async ({
  host,
  newDevice,
}) => {
  const [first] = await startedTable(host, ['North', 'South']);
  const [second] = await startedTable(host, ['North', 'East']);
  const [third] = await startedTable(host, ['North', 'West']);
  const [desk, phone] = [await newDevice(), await newDevice(PHONE)];
  for (const [page, tickets] of [
    [desk, [first, second]],
    [phone, [second, third]],
  ] as const) {
    for (const ticket of tickets) {
      await page.goto(linkOf(host.url, ticket));
      await expect(whiteDeck(page)).toBeEnabled();
    }
  }
  const field = desk.getByRole('textbox', { name: 'Private link' });
  await openPeople(desk);
  await button(desk, 'Play on another device').click();
  await desk.getByRole('radio', { name: 'All my tables' }).press('Space');
  const link = await field.inputValue();
  await desk.goto(host.url);
  await button(desk, 'Play on another device').click();
  await expect(field).toHaveValue(link);

  await phone.goto(link.slice(0, -72));
  await expect(phone.getByRole('alert')).toContainText('cut short');
  expect(phone.url()).toBe(`${host.url}/`);

  await phone.goto(`${link}).`);
  await expect(phone.getByRole('status')).toHaveText(
    'The link brought 1 table to this device. It also holds 1 table that this device had already.',
  );
  expect(phone.url()).toBe(`${host.url}/`);
  await expect(shelf(phone, 'Online games')).toContainText([/West/, /East/, /South/]);
  await expectFitsPhone(phone);
  await expectAccessible(phone, ['light']);
  await phone.reload();
  await phone.getByRole('link', { name: 'South' }).tap();
  await expect(whiteDeck(phone)).toBeEnabled();
});

test('a phone’s menu keeps the game beside long names, and the order of names that run from right to left', async ({
  host,
  newDevice,
}) => {
  const [own] = await startedTable(host, [
    'North',
    'שרה',
    'محمد',
    'A very long name that fills the whole row',
  ]);
  const page = await newDevice(PHONE);
  await page.goto(linkOf(host.url, own));
  await expect(whiteDeck(page)).toBeEnabled();
  await page.goto(host.url);
  const row = shelf(page, 'Online games');
  await expect(row).toContainText('Your turn');
  await expect(row.getByText('· Inlay')).toBeInViewport({ ratio: 1 });
  const [first, second] = await row.getByText('שרה').evaluate(({ firstChild: text }) =>
    ['ש', 'م'].map((letter) => {
      const range = new Range();
      range.setStart(text!, text!.textContent!.indexOf(letter));
      range.setEnd(text!, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(first).toBeLessThan(second!);
});
