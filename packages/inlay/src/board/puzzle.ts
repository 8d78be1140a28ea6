import { cellsOf, maskOfRows } from './mask.js';
import type { Piece } from './pieces.js';
import { PLACEMENTS } from './shapes.js';

/** White puzzles are small and pay in pieces; black ones are large and pay in points. */
export type PuzzleColor = 'white' | 'black';

/** A card. */
export interface Puzzle {
  readonly id: string;
  readonly color: PuzzleColor;
  readonly points: number;
  readonly reward: Piece;
  /** Five strings of five characters: `.` is a cell to fill and `#` is solid. */
  readonly rows: readonly string[];
}

/** A piece that lies on a puzzle. */
export interface PlacedPiece {
  readonly piece: Piece;
  /** Row × 5 + column, from the top left. */
  readonly cells: readonly number[];
}

/** A player's unfinished puzzle. */
export interface HeldPuzzle extends Puzzle {
  /** In the order placed. */
  readonly placed: readonly PlacedPiece[];
  /** The cells still to fill: bit n stands for cell n. */
  readonly open: number;
}

export const COLORS: readonly PuzzleColor[] = ['white', 'black'];

export function isColor(value: unknown): value is PuzzleColor {
  return value === 'white' || value === 'black';
}

export function held(puzzle: Puzzle, placed: readonly PlacedPiece[], open: number): HeldPuzzle {
  const { id, color, points, reward, rows } = puzzle;
  return { id, color, points, reward, rows, placed, open };
}

export function cardOf({ id, color, points, reward, rows }: Puzzle): Puzzle {
  return { id, color, points, reward, rows };
}

export function slotOf(puzzles: readonly (Puzzle | null)[], id: unknown): number {
  for (let slot = 0; slot < puzzles.length; slot++) {
    const puzzle = puzzles[slot];
    if (puzzle && puzzle.id === id) return slot;
  }
  return -1;
}

function openMask(puzzle: Puzzle | HeldPuzzle): number {
  return 'open' in puzzle ? puzzle.open : maskOfRows(puzzle.rows);
}

/** All the cells of a puzzle's recess, filled or not. */
export function recessCells(puzzle: Puzzle): number[] {
  return cellsOf(maskOfRows(puzzle.rows));
}

/** The cells of a puzzle that are still to fill. */
export function openCells(puzzle: Puzzle | HeldPuzzle): number[] {
  return cellsOf(openMask(puzzle));
}

/** The `cells` of every way that a piece fits on what is open of a puzzle. */
export function legalPlacements(puzzle: Puzzle | HeldPuzzle, piece: Piece): number[][] {
  const open = openMask(puzzle);
  return PLACEMENTS.get(piece)!
    .filter((mask) => (mask & open) === mask)
    .map(cellsOf);
}
