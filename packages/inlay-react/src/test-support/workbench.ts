import type { InlayMove, InlaySetup, Piece, Puzzle } from '@turnsmith/inlay';

function card(id: string, points: number, reward: Piece, cells: number[]): Puzzle {
  const marks = Array.from({ length: 25 }, (_, cell) => (cells.includes(cell) ? '.' : '#'));
  return {
    id,
    color: id.startsWith('W') ? 'white' : 'black',
    points,
    reward,
    rows: marks.join('').match(/.{5}/g)!,
  };
}

const BLOCK = [6, 7, 8, 11, 12, 13];

/** W1 is two rows of three cells, and W2 an upright domino. All the others are like W1. */
export const SETUP: InlaySetup = {
  players: 2,
  shuffle: false,
  deck: [
    card('W1', 2, 'T', BLOCK),
    card('W2', 1, 'L2', [7, 12]),
    ...[3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((number) => card(`W${number}`, 0, 'I3', BLOCK)),
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => card(`B${number}`, 3, 'O1', BLOCK)),
  ],
};

export const passes = (count: number): InlayMove[] => Array.from({ length: count }, () => ({ type: 'pass' }));
export const take = (puzzle: string): InlayMove => ({ type: 'takePuzzle', puzzle });

/** Seat 0 starts a turn with W1 and W2, two singles and a domino. The white row is W5, W6, W3, W4. */
export const WORKBENCH: InlayMove[] = [
  take('W1'),
  take('W2'),
  { type: 'takePiece', piece: 'O1' },
  ...passes(3),
];

/** The same table when finishing touches begin. */
export const TOUCHES: InlayMove[] = [...WORKBENCH, ...passes(3 + 3 + 6)];
