import { within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { PickGroup, useZoneInput } from '../index.js';
import { renderFair } from '../test-support/fair.js';

const sit = (look, setup?) =>
  renderFair(({ Table }) => <Table settings={{ speed: 'instant', sound: false }} />, look, setup);

function Stalls() {
  const { propsOf } = useZoneInput('stalls');
  return (
    <PickGroup label="My stalls">
      {[0, 1].map((place) => (
        <button key={place} {...propsOf(place, `Stall ${place + 1}`)} />
      ))}
    </PickGroup>
  );
}

test('a board of the game’s own lies among the boards, and its buttons take the table’s keys', async () => {
  const table = sit({ zones: { stalls: { Zone: Stalls } } });
  expect(table.getByRole('group', { name: 'My stalls' }).closest('.tk-board-holder')).not.toBeNull();
  await table.press('R1');
  table.getByRole('button', { name: 'Stall 1, available' }).focus();
  await userEvent.keyboard('n{Enter}c');
  expect(table.sent).toEqual([{ type: 'lay', card: 'R1', stall: 1 }]);
});

test('a panel is enlarged by a press, and shows no more than it did', async () => {
  const table = sit({}, { hand: [['R1'], ['B1', 'B3'], []] });
  await table.press('Enlarge East’s panel');
  const sheet = within(table.getByRole('dialog', { name: 'East' }));
  expect(sheet.getByRole('img', { name: 'East’s hand: 2 pieces' }).textContent).toBe('2');
  expect(sheet.queryByText('B3')).toBeNull();
});

test('a seat’s own zone can lie before it, while the others’ stay in their panels', () => {
  const panels = within(sit({ zones: { coins: { area: 'own' } } }).getByRole('list', { name: 'Players' }));
  expect(panels.getAllByRole('listitem').map(({ textContent }) => textContent.includes('Coins'))).toEqual([
    false,
    true,
    true,
  ]);
});

test.each([
  [{}, 'R1 from your hand to a1.'],
  [{ stalls: { isQuiet: true } }, ''],
])('with the look %j, the log of a move without a line is “%s”', async (zones, text) => {
  const table = sit({ zones });
  await table.play(0, { type: 'lay', card: 'R1', stall: 3 });
  expect(table.getByRole('list', { name: 'Moves' }).textContent).toBe(text);
});

test('the result has the game’s own breakdown', async () => {
  const table = sit({ Breakdown: ({ view }) => <p>{view.coins[0]} coins each</p> });
  for (const seat of [0, 1, 2]) await table.play(seat, { type: 'leave' });
  expect(within(await table.findByRole('dialog')).getByText('12 coins each')).toBeDefined();
});
