import { expect, test } from 'vitest';
import {
  flipShape,
  legalPlacements,
  levelOf,
  openCells,
  orientationsOf,
  PIECES,
  recessCells,
  rotateShape,
  shapeOf,
} from '../index.js';
import { card, place, play, start, viewOf, withPlayer } from '../test-support/tables.js';

test.each([
  ['O1', 1, 25],
  ['I2', 2, 40],
  ['I3', 2, 30],
  ['L2', 4, 64],
  ['I4', 2, 20],
  ['O2', 1, 16],
  ['L3', 8, 96],
  ['Z', 4, 48],
  ['T', 4, 48],
] as const)('%s has %i orientations and %i places on an open card', (piece, orientations, places) => {
  expect(orientationsOf(piece)).toHaveLength(orientations);
  expect(legalPlacements(card('W1', 25), piece)).toHaveLength(places);
});

test("a piece's level is its number of cells", () => {
  expect(PIECES.map((piece) => orientationsOf(piece)[0]!.length)).toEqual(PIECES.map(levelOf));
});

test('shapes turn clockwise, flip left to right, and sit in the top left corner', () => {
  expect(rotateShape([0, 1, 2, 5])).toEqual([0, 1, 6, 11]);
  expect(flipShape([0, 1, 2, 5])).toEqual([0, 1, 2, 7]);
  expect(shapeOf([24, 19, 23])).toEqual([1, 5, 6]);
});

test('a placed piece closes its cells to other pieces', () => {
  const state = play(withPlayer(start(), { holding: [card('Wa', 4)] }), place('Wa', 'O1', 1));
  const puzzle = viewOf(state).players[0]!.puzzles[0]!;
  expect(puzzle.placed).toEqual([{ piece: 'O1', cells: [1] }]);
  expect(recessCells(puzzle)).toEqual([0, 1, 2, 3]);
  expect(openCells(puzzle)).toEqual([0, 2, 3]);
  expect(legalPlacements(puzzle, 'I2')).toEqual([[2, 3]]);
});
