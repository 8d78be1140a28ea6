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

test('it carries on from its stored progress, and starts afresh from any other text', async () => {
  let stored: string | null = null;
  const open = () =>
    render(<InlayTutorial animationSpeed="off" progress={stored} onProgress={(text) => (stored = text)} />);
  const first = open();
  await takeFirstPuzzle();
  first.unmount();
  const second = open();
  expect(coach()).toContain('Place a piece.');
  second.unmount();
  for (stored of ['{', '7', '[{"type":"pass"}]']) {
    const { unmount } = open();
    expect(coach()).toContain('Take a puzzle.');
    unmount();
  }
});

test('in the lesson on exchanging, the prompt asks for nothing else', async () => {
  const moves = [
    { type: 'takePuzzle', puzzle: 'W1' },
    { type: 'place', puzzle: 'W1', piece: 'I2', cells: [7, 12] },
    { type: 'place', puzzle: 'W1', piece: 'O1', cells: [17] },
    { type: 'chooseReward', piece: 'L2' },
  ];
  render(<InlayTutorial animationSpeed="off" progress={JSON.stringify(moves)} />);
  await screen.findByText('Choose your domino, then the short bar in the reserve.');
  const prompt = () => screen.getByRole('status').querySelector('p')!.textContent.trim();
  expect(prompt()).toBe('Exchange a piece.');
  await press('Domino, 1 in supply');
  expect(prompt()).toBe('Choose what to take for your domino.');
});
