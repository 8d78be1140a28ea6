import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { button, click, reasonOf, renderZones, targetsIn } from '../test-support/render-table.js';
import { passes, take, WORKBENCH } from '../test-support/workbench.js';
import { PuzzleZone } from './puzzle-zone.js';

const ALONE = { confirmButton: false };

test('a click on a puzzle turns Confirm on, and the player gets the move', async () => {
  const table = renderZones(<PuzzleZone />, ALONE);
  expect(reasonOf('Confirm')).toBe('Choose an action first.');
  await click('White puzzle W3, 0 points, reward short bar, 6 cells');
  expect(button(/W3/).ariaPressed).toBe('true');
  await click('Confirm');
  expect(table.sent).toEqual([take('W3')]);
});

test('a deck replaces the chosen card, and a second click lets go of it', async () => {
  const table = renderZones(<PuzzleZone />, ALONE);
  await click(/W3/);
  await click('Black deck, 4 cards');
  expect(table.state().actions).toEqual([{ type: 'takePuzzle', deck: 'black' }]);
  await click(/Black deck/);
  expect(table.state().actionType).toBeNull();
});

test('Confirm says why a fifth puzzle cannot be taken', async () => {
  const table = renderZones(<PuzzleZone />, { ...ALONE, moves: [...WORKBENCH, take('W3'), take('W4')] });
  expect(targetsIn(table.container)).toEqual([]);
  await click(/W5/);
  expect(reasonOf('Confirm')).toBe('You already have four unfinished puzzles. Complete one first.');
});

test('cards picked while recycling set the order', async () => {
  const table = renderZones(<PuzzleZone />, ALONE);
  await click('Recycle white row');
  await click(/W4/);
  await click(/W6/);
  expect(button(/W6/).ariaLabel).toMatch(/number 2 to come back$/);
  await click('Confirm');
  expect(table.sent).toEqual([{ type: 'recycle', row: 'white', order: ['W4', 'W6', 'W5', 'W3'] }]);
});

test('arrow keys move along the cards', async () => {
  renderZones(<PuzzleZone />, ALONE);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowRight}{ArrowRight}{Enter}');
  expect(button(/W6/).ariaPressed).toBe('true');
});

test('nothing can be chosen from a side whose turn it is not', async () => {
  const table = renderZones(<PuzzleZone />, { ...ALONE, moves: passes(3), seat: 0 });
  await click(/W1,/);
  expect(table.state().actionType).toBeNull();
});

test('the solo grid shows its locks, and has no Recycle', async () => {
  renderZones(<PuzzleZone />, { ...ALONE, setup: { players: 1 }, moves: [] });
  const locks = () => screen.getAllByRole('img').map(({ ariaLabel }) => ariaLabel);
  expect(locks()).toEqual(['Column 1, 1 lock', 'Column 2, 2 locks', 'Column 3, 1 lock']);
  expect(screen.queryByRole('button', { name: /Recycle/ })).toBeNull();
  await userEvent.click(screen.getAllByRole('button', { name: /puzzle/ })[0]!);
  await click('Confirm');
  expect(locks()[0]).toBe('Column 1, 0 locks');
});
