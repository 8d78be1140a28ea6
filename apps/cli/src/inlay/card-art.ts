import { openCells, orientationsOf, recessCells } from '@turnsmith/inlay';
import type { HeldPuzzle, Piece, Puzzle, PuzzleColor } from '@turnsmith/inlay';
import {
  drawFrame,
  type Canvas,
  type Emphasis,
  type Point,
  type Size,
  type Span,
} from '../terminal/canvas.js';
import { ACCENT, QUIET } from '../terminal/palette.js';

export const SIDE = 5;
/** Two columns to a cell. */
export const LARGE_CARD: Size = { width: 12, height: 7 };
/** Two cells to a character, one above the other. */
export const SMALL_CARD: Size = { width: 7, height: 5 };

export const CARD_COLORS: Readonly<Record<PuzzleColor, number>> = { white: 254, black: 236 };
const RECESS_COLORS: Readonly<Record<PuzzleColor, number>> = { white: 243, black: 247 };
export const PIECE_COLORS: Readonly<Record<Piece, number>> = {
  O1: 220,
  I2: 77,
  I3: 33,
  L2: 208,
  I4: 135,
  O2: 196,
  L3: 44,
  Z: 173,
  T: 205,
};

function halfBlocks(cells: readonly number[], line: number): string {
  const has = (row: number, column: number): number => Number(cells.includes(row * SIDE + column));
  const block = (_: unknown, column: number): string =>
    ' ▀▄█'[has(2 * line, column) + 2 * has(2 * line + 1, column)]!;
  return Array.from({ length: SIDE }, block).join('');
}

/** A piece in one line of text: none is more than two cells high as it is usually drawn. */
export function pieceSpan(piece: Piece): Span {
  return [halfBlocks(orientationsOf(piece)[0]!, 0).trimEnd(), { fg: PIECE_COLORS[piece] }];
}

function drawEdge(canvas: Canvas, at: Point, size: Size, puzzle: Puzzle, emphasis: Emphasis): void {
  drawFrame(canvas, { ...at, ...size }, emphasis);
  const isLarge = size === LARGE_CARD;
  const points = `${puzzle.points}${isLarge ? ' ' : ''}pt`;
  canvas.write(
    at.x + 1,
    at.y,
    isLarge ? ` ${points} ` : points,
    puzzle.points > 0 || emphasis === 'chosen' ? ACCENT : QUIET,
  );
  const [shape, style] = pieceSpan(puzzle.reward);
  const reward = isLarge ? ` ${shape} ` : ` ${shape} `.slice(-SIDE);
  canvas.write(at.x + size.width - 1 - reward.length, at.y + size.height - 1, reward, style);
}

/** Shows what is still to fill, and no pieces. */
export function drawSmallCard(canvas: Canvas, at: Point, puzzle: Puzzle, emphasis: Emphasis = 'plain'): void {
  drawEdge(canvas, at, SMALL_CARD, puzzle, emphasis);
  const style = { fg: RECESS_COLORS[puzzle.color], bg: CARD_COLORS[puzzle.color] };
  const open = openCells(puzzle);
  for (const line of [0, 1, 2]) canvas.write(at.x + 1, at.y + 1 + line, halfBlocks(open, line), style);
}

/** Draws a two-column mark on some cells of the large card at `at`. */
export function markCells(canvas: Canvas, at: Point, cells: readonly number[], [mark, style]: Span): void {
  for (const cell of cells)
    canvas.write(at.x + 1 + 2 * (cell % SIDE), at.y + 1 + Math.floor(cell / SIDE), mark, style);
}

export function drawLargeCard(
  canvas: Canvas,
  at: Point,
  puzzle: Puzzle | HeldPuzzle,
  emphasis: Emphasis = 'plain',
): void {
  drawEdge(canvas, at, LARGE_CARD, puzzle, emphasis);
  canvas.fill({ x: at.x + 1, y: at.y + 1, width: 2 * SIDE, height: SIDE }, { bg: CARD_COLORS[puzzle.color] });
  const recess = RECESS_COLORS[puzzle.color];
  markCells(canvas, at, recessCells(puzzle), ['░░', { fg: recess - 2, bg: recess }]);
  for (const { piece, cells } of 'placed' in puzzle ? puzzle.placed : [])
    markCells(canvas, at, cells, ['██', { fg: PIECE_COLORS[piece], bg: PIECE_COLORS[piece] }]);
}
