import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import { InlayTutorial } from './inlay-tutorial.js';

const coach = () => screen.getByRole('region', { name: 'Tutorial' }).textContent;
const press = (name: string | RegExp) => userEvent.click(screen.getAllByRole('button', { name }).at(-1)!);
const cell = (name: RegExp) =>
  userEvent.click(within(screen.getByRole('grid')).getByRole('gridcell', { name }));

async function takeFirstPuzzle() {
  await press(/^White puzzle W1,/);
  await press('Confirm');
}

function start() {
  render(<InlayTutorial animationSpeed="off" />, { wrapper: StrictMode });
}

test('a move off the lesson cannot be confirmed, and Confirm says what to do', async () => {
  start();
  await press(/^White puzzle W2,/);
  screen.getAllByRole('button', { name: 'Confirm', description: 'For now, choose a marked puzzle.' });
  await press('Confirm');
  expect(coach()).toContain('Take a puzzle.');
  await takeFirstPuzzle();
  expect(coach()).toContain('Place a piece.');
});

test('a piece that would leave no way on must be taken back', async () => {
  start();
  await takeFirstPuzzle();
  await press('Single, 1 in supply');
  await cell(/Row 3, column 3/);
  expect(coach()).toContain('Press Cancel');
  await press('Cancel');
  expect(coach()).toContain('Drag the domino');
});

test('undo and redo take the lesson with them', async () => {
  start();
  await takeFirstPuzzle();
  await press('Domino, 1 in supply');
  await cell(/Row 2, column 3/);
  await press('Confirm');
  expect(coach()).toContain('Complete it.');
  await press('Undo');
  expect(coach()).toContain('Place a piece.');
  await press('Redo');
  expect(coach()).toContain('Complete it.');
});
