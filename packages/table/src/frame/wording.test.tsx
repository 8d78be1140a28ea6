import { within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { nameOfCard, renderFair } from '../test-support/fair.js';

const look = { zones: { hand: { nameOf: nameOfCard }, stalls: { nameOfPlace: (at) => `no. ${at + 1}` } } };
const sit = () => renderFair(({ Table }) => <Table settings={{ speed: 'instant', sound: false }} />, look);

test('the log counts a bundle, says “you” within a sentence, and tells a gain that no line names', async () => {
  const table = sit();
  await table.play(0, { type: 'take', card: 'R2' });
  await table.play(0, { type: 'draw' });
  await table.play(0, { type: 'leave' });
  await table.play(1, { type: 'order', goods: ['oil', 'oil', 'salt'], rival: 0 });
  const lines = within(table.getByRole('list', { name: 'Moves' })).getAllByRole('listitem');
  expect(lines.map(({ textContent }) => textContent)).toEqual([
    'You took the red 2.',
    'You drew.',
    'You got blue 2.',
    'East ordered 2 × oil and salt from you.',
  ]);
});

test('the log tells nothing of a rival’s draw', async () => {
  const table = sit();
  await table.play(0, { type: 'leave' });
  await table.play(1, { type: 'draw' });
  expect(table.getByRole('list', { name: 'Moves' }).textContent).toBe('East drew.');
});

test('a refusal and a hint call pieces, places and seats by their names', async () => {
  const table = sit();
  await table.press('blue 3');
  expect(table.getByRole('status').textContent).toBe('The blue 3 is too good to lay.');
  const hint = (move) => table.created.describeHint(move, table.view(), ['You', 'East', 'South']);
  expect(hint({ type: 'lay', card: 'R1', stall: 0 })).toBe('Lay: card red 1; stall no. 1');
  expect(hint({ type: 'order', goods: ['oil', 'oil'], rival: 2 })).toBe('Order: goods 2 × oil; rival South');
});
