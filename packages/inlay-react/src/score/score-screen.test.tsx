import { within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { english } from '@turnsmith/core';
import type { Standing } from '@turnsmith/inlay';
import { expect, test, vi } from 'vitest';
import { PASS, renderGame, SCORE_A_POINT } from '../test-support/short-game.js';
import { ScoreScreen } from './score-screen.js';
import { explainTieBreak } from './tie-break.js';

test('it names the winner, breaks each score down, charts the rounds and offers a rematch', async () => {
  const onRematch = vi.fn<() => void>();
  const table = renderGame(<ScoreScreen onRematch={onRematch} />);
  expect(table.queryByRole('table')).toBeNull();
  await table.play(...SCORE_A_POINT, PASS, { type: 'takePuzzle', puzzle: 'B1' });
  while (table.view().phase !== 'finishingTouches') await table.play(PASS);
  await table.play({ type: 'endFinishingTouches' }, { type: 'place', puzzle: 'B1', piece: 'O1', cells: [7] });
  await table.passToTheEnd();

  table.getByRole('heading', { name: 'You win with 1 point.' });
  const cellsOf = (name: RegExp) =>
    within(table.getByRole('row', { name }))
      .getAllByRole('cell')
      .map((cell) => cell.textContent);
  expect(cellsOf(/1 You/)).toEqual(['1 1 puzzle', '0', '0', '1']);
  expect(cellsOf(/2 Player 2/)).toEqual(['0 0 puzzles', '−1', '−3', '−4']);
  await table.findByRole('img', { name: /points by round/ });
  table.getByText('Player 2: 0, 0, 0; at the end, -4.');

  await userEvent.click(table.getByRole('button', { name: 'Rematch' }));
  expect(onRematch).toHaveBeenCalledExactlyOnceWith();
});

test('a win on pieces is explained', async () => {
  const table = renderGame(<ScoreScreen />);
  await table.play(PASS, PASS, PASS, { type: 'takePiece', piece: 'O1' });
  await table.passToTheEnd();
  table.getByRole('heading', { name: 'Player 2 wins with 0 points.' });
  table.getByText(/pieces decide: 3 pieces left against 2/);
  expect(table.queryByRole('button', { name: 'Rematch' })).toBeNull();
});

test('a lost solo game shows the level and the opponent’s score', async () => {
  const table = renderGame(<ScoreScreen />, ['You']);
  await table.passToTheEnd();
  table.getByRole('heading', { name: 'The opponent wins.' });
  table.getByText(/solo game at the normal level/);
  const total = within(table.getByRole('row', { name: /1 Opponent/ }))
    .getAllByRole('cell')
    .at(-1)!;
  expect(total.textContent).toBe(String(table.view().solo!.opponentScore));
});

const line = (changes: Partial<Standing>): Standing => ({
  seat: 0,
  rank: 1,
  total: 9,
  completedPoints: 9,
  touches: 0,
  unfinishedPoints: 0,
  completedPuzzles: 4,
  pieces: 6,
  ...changes,
});

test.each([
  [[line({}), line({ rank: 2, completedPuzzles: 3 })], '4 completed puzzles against 3'],
  [[line({}), line({})], 'all level'],
  [[line({ seat: null }), line({ rank: 2 })], 'the opponent wins a tie'],
])('a tie on points is explained (%#)', (lines, reason) => {
  expect(explainTieBreak(english, lines)).toContain(reason);
});

test('a tie for second place needs no explanation', () => {
  expect(explainTieBreak(english, [line({ total: 10 }), line({ rank: 2 }), line({ rank: 2 })])).toBeNull();
});
