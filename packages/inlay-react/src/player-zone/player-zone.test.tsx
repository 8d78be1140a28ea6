import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { ActionZone } from '../action-zone/action-zone.js';
import { SupplyZone } from '../piece-zone/supply-zone.js';
import {
  button,
  cellOf,
  click,
  gridOf,
  prompt,
  reasonOf,
  renderZones,
  targetsIn,
  type Options,
} from '../test-support/render-table.js';
import { TOUCHES } from '../test-support/workbench.js';
import { PlayerZone } from './player-zone.js';

function renderSide(options?: Options) {
  const table = renderZones(
    <>
      <PlayerZone />
      <SupplyZone />
      <ActionZone />
    </>,
    { confirmButton: false, ...options },
  );
  const cells = () => table.state().actions.map((move) => move.type === 'place' && move.cells);
  return { ...table, cells };
}

async function put(piece: RegExp, puzzle: string, cell: number) {
  await click(piece);
  await userEvent.click(cellOf(puzzle, cell));
}

test('cards and cells have names that say what lies on them', async () => {
  renderSide();
  await put(/Single/, 'W1', 6);
  expect([0, 6, 7].map((cell) => cellOf('W1', cell).ariaLabel)).toEqual([
    'Row 1, column 1, solid',
    'Row 2, column 2, drafted single',
    'Row 2, column 3, empty',
  ]);
  await click('Confirm');
  expect(cellOf('W1', 6).ariaLabel).toBe('Row 2, column 2, single');
  expect(gridOf('W1').ariaLabel).toBe('White puzzle W1, 2 points, reward T, 5 of 6 cells open');
});

test('a held piece marks the cells that it can cover, and turns to fit', async () => {
  const table = renderSide();
  await click(/Domino/);
  expect(targetsIn(gridOf('W2'))).toEqual([7, 12]);
  await userEvent.click(cellOf('W2', 12));
  expect(table.cells()).toEqual([[7, 12]]);
  expect(prompt()).toBe('Place the domino for 1 action. That completes 1 puzzle.');
});

test('a piece on a solid part says why not, and a tap elsewhere corrects it', async () => {
  const table = renderSide();
  await put(/Single/, 'W1', 24);
  expect(reasonOf('Confirm')).toBe('The piece must fit inside the recess.');
  await userEvent.click(cellOf('W1', 13));
  expect(table.cells()).toEqual([[13]]);
});

test('Rotate turns the held piece, and then the drafted one where it lies', async () => {
  const table = renderSide();
  await click(/Domino/);
  await click('Rotate');
  await userEvent.click(cellOf('W1', 6));
  expect(table.cells()).toEqual([[6, 11]]);
  await click('Rotate');
  expect(table.cells()).toEqual([[6, 7]]);
});

test('a drafted piece can be lifted and put elsewhere, or taken back', async () => {
  const table = renderSide();
  await put(/Single/, 'W1', 6);
  await put(/Single/, 'W1', 7);
  await userEvent.click(cellOf('W1', 6));
  await userEvent.click(cellOf('W1', 13));
  expect(table.cells()).toEqual([[7], [13]]);
  await click('Take back');
  expect(table.cells()).toEqual([[7]]);
  expect(button(/Single/).ariaLabel).toBe('Single, 1 in supply');
});

test('pieces on two puzzles show their cost, and Master is offered as cheaper', async () => {
  const table = renderSide();
  await put(/Single/, 'W1', 6);
  expect(screen.queryByRole('checkbox')).toBeNull();
  await put(/Single/, 'W2', 7);
  expect(prompt()).toMatch(/^Place 2 pieces for 1 action/);
  await userEvent.click(screen.getByRole('checkbox', { name: 'Use Master saves 1 action' }));
  expect(prompt()).toMatch(/^Place 2 pieces for 2 actions/);
  await click('Confirm');
  expect(table.sent.map(({ type }) => type)).toEqual(['place', 'place']);
});

test('the Master button keeps what is drafted, and allows one piece a puzzle', async () => {
  const table = renderSide();
  await put(/Single/, 'W1', 6);
  await click('Master');
  await put(/Single/, 'W1', 7);
  expect(reasonOf('Confirm')).toBe('Master places one piece per puzzle.');
  await userEvent.click(cellOf('W2', 7));
  await click('Confirm');
  expect(table.sent).toMatchObject([{ type: 'master', placements: [{ puzzle: 'W1' }, { puzzle: 'W2' }] }]);
});

test('keys alone pick up, carry across cards, place and confirm, and the focus outlives the puzzle', async () => {
  const table = renderSide();
  await userEvent.tab();
  await userEvent.keyboard('2');
  expect(document.activeElement).toBe(cellOf('W1', 7));
  await userEvent.keyboard('{ArrowRight>5/}{Enter}c');
  expect(table.sent[0]).toEqual({ type: 'place', puzzle: 'W2', piece: 'I2', cells: [7, 12] });
  expect(gridOf('W1').contains(document.activeElement)).toBe(true);
});

test('Escape lets go of the held piece first, and of the draft next', async () => {
  const table = renderSide();
  await put(/Single/, 'W1', 6);
  await click(/Domino/);
  await userEvent.keyboard('{Escape}');
  expect([button(/Domino/).ariaPressed, table.cells()]).toEqual(['false', [[6]]]);
  await userEvent.keyboard('{Escape}');
  expect(table.state().actionType).toBeNull();
});

test('finishing touches show their price, and Finish warns of what is unfinished', async () => {
  const table = renderSide({ moves: TOUCHES });
  await put(/Domino/, 'W2', 7);
  expect(prompt()).toMatch(/^Place the domino for 1 point/);
  await click('Confirm');
  await click('Finish');
  expect(prompt()).toBe('End your finishing touches? Your unfinished puzzles cost 2 points.');
  await click('Confirm');
  expect(table.sent.at(-1)).toEqual({ type: 'endFinishingTouches' });
});

test('a tap on one’s own puzzles keeps the card that was just chosen', async () => {
  const table = renderSide();
  table.modify('takePuzzle', { deck: 'white' });
  await userEvent.click(cellOf('W1', 6));
  expect(table.state().actions).toEqual([{ type: 'takePuzzle', deck: 'white' }]);
});
