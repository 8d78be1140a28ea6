import type { InlayMove, InlaySetup, Piece, Puzzle } from '@turnsmith/inlay';

function card(id: string, points: number, reward: Piece, rows: string): Puzzle {
  return { id, color: id.startsWith('W') ? 'white' : 'black', points, reward, rows: rows.split(' ') };
}

/** One card in the black deck, so that the game ends after three rounds. */
export function tutorialSetup(): InlaySetup {
  const deck = [
    card('W1', 1, 'L2', '##### ##.## ##.## ##.## #####'),
    card('W2', 1, 'T', '##### #..## #.### ##### #####'),
    card('W3', 1, 'O2', '##### ##### #...# ##### #####'),
    card('W4', 1, 'I3', '##### ##### ##..# ##### #####'),
    card('W5', 2, 'I3', '##### #..## #...# #..## #####'),
    card('W6', 1, 'I2', '##### ##.## ##..# ###.# #####'),
    card('W7', 2, 'I2', '##### #.### #...# ###.# #####'),
    card('W8', 0, 'Z', '##### ##### #.... ##### #####'),
    card('W9', 1, 'I3', '##### ##.## #...# ##.## #####'),
    card('B1', 3, 'I2', '##### #..## #..## #...# ##.##'),
    card('B2', 4, 'O1', '##### #...# #...# ##... ##...'),
    card('B3', 5, 'O1', '##### ..... ..... #...# #...#'),
    card('B4', 3, 'L2', '#.### #..## #...# #..## #.###'),
    card('B5', 4, 'L2', '#..## ..... ..... #..## #####'),
  ];
  return { players: 2, shuffle: false, deck };
}

/** The rival's actions, by round. It takes a black puzzle too late, to show what that costs. */
export const RIVAL_TURNS: readonly (readonly InlayMove[])[] = [
  [
    { type: 'takePuzzle', puzzle: 'W4' },
    { type: 'place', puzzle: 'W4', piece: 'I2', cells: [12, 13] },
    { type: 'takePiece', piece: 'O1' },
  ],
  [
    { type: 'exchangePiece', give: 'O1', take: 'I2' },
    { type: 'takePiece', piece: 'O1' },
    { type: 'takePuzzle', puzzle: 'B4' },
  ],
  [
    { type: 'place', puzzle: 'B4', piece: 'I3', cells: [1, 6, 11] },
    { type: 'place', puzzle: 'B4', piece: 'I2', cells: [16, 21] },
    { type: 'place', puzzle: 'B4', piece: 'O1', cells: [13] },
  ],
];
