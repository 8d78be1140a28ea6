import { act, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { renderFair } from '../test-support/fair.js';

function holdHand(look = {}) {
  const table = renderFair(({ Zone }) => <Zone name="hand" />, { zones: { hand: look } });
  const cards = () => within(table.getByRole('group', { name: 'Hand' })).getAllByRole('button');
  return {
    ...table,
    cards,
    order: () =>
      cards()
        .map(({ textContent }) => textContent)
        .join(' '),
    async shift(index, ...ways) {
      act(() => cards()[index].focus());
      for (const way of ways) await userEvent.keyboard(`{Shift>}{Arrow${way}}{/Shift}`);
    },
  };
}

test('keys move a card along the hand and no further than its end, which is told and never sent', async () => {
  const table = holdHand();
  await table.shift(2, 'Left', 'Left', 'Left');
  expect(table.order()).toBe('B1 R1 R1 B3');
  expect(table.getByText('B1: 1 of 4.').getAttribute('aria-live')).toBe('polite');
  expect([table.sent, table.state().draft, table.view().mine.hand]).toEqual([
    [],
    null,
    ['R1', 'R1', 'B1', 'B3'],
  ]);
});

test('a new card is sorted in, but joins a rearranged hand at its end', async () => {
  const table = holdHand();
  await table.play(0, { type: 'take', card: 'R2' });
  expect(table.order()).toBe('R1 R1 R2 B1 B3');
  await table.shift(0, 'Right', 'Right');
  await table.play(0, { type: 'draw' });
  expect(table.order()).toBe('R1 R2 R1 B1 B3 B2');
  await table.press('Sort');
  expect([table.order(), table.button('Sort').ariaDisabled]).toEqual(['R1 R1 R2 B1 B2 B3', 'true']);
});

test('the button and S go through the look’s sorts', async () => {
  const table = holdHand({ sorts: { colour: (card) => card[0], number: (card) => -card[1] } });
  expect(table.order()).toBe('B1 B3 R1 R1');
  await table.press('Sort by number');
  expect(table.order()).toBe('B3 R1 R1 B1');
  act(() => table.cards()[0].focus());
  await userEvent.keyboard('s');
  expect(table.order()).toBe('B1 B3 R1 R1');
});

test('of two equal cards, the one that was picked last rises and leaves', async () => {
  const table = holdHand();
  await table.shift(1, 'Right');
  await table.press(table.cards()[0], table.cards()[2]);
  expect(table.cards().map(({ ariaPressed }) => ariaPressed)).toEqual(['false', 'false', 'true', 'false']);
  table.modify('lay', { stall: 0 });
  await table.confirm();
  expect(table.order()).toBe('R1 B1 B3');
});

test('the order outlasts a curtain, which takes the hand off the page', async () => {
  const table = holdHand();
  await table.shift(3, 'Left');
  table.rerender(null);
  table.rerender(<table.created.Zone name="hand" />);
  expect(table.order()).toBe('R1 R1 B3 B1');
});
