import userEvent from '@testing-library/user-event';
import { climb, ladder, ladderConstructors } from '@turnsmith/core/test-support/ladder';
import { createHooks } from '@turnsmith/react';
import { expect, test } from 'vitest';
import { renderZone } from './index.js';

const { useCreator, useView } = createHooks<typeof ladderConstructors>();
const start = { game: ladder, constructors: ladderConstructors, setup: {} };

function Rungs() {
  const { modify } = useCreator('climb');
  return <button onClick={() => modify(2)}>Climb from {useView((view) => view.heights[0])}</button>;
}

test('a click turns Confirm on, and the player gets the action', async () => {
  const table = renderZone(<Rungs />, start);
  await userEvent.click(table.getByRole('button', { name: 'Climb from 0' }));
  await userEvent.click(table.getByRole('button', { name: 'Confirm', description: '' }));
  expect(table.sent).toEqual([climb(2)]);
});

test('the steps of the harness redraw the zone', async () => {
  const table = renderZone(<Rungs />, { ...start, confirmButton: false });
  table.modify('climb', 1);
  await table.confirm();
  expect(table.getByRole('button').textContent).toBe('Climb from 1');
});
