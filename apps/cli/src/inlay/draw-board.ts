import { layOutDraft, MAX_PUZZLES, openCells, PIECES } from '@turnsmith/inlay';
import type { HeldPuzzle, InlayView, PieceCounts, Placement } from '@turnsmith/inlay';
import type { Canvas, Point, Size, Span } from '../terminal/canvas.js';
import { drawFrame } from '../terminal/frame.js';
import { ACCENT, FAINT, GOOD, KEY, QUIET, STRONG } from '../terminal/palette.js';
import type { BoardMarks } from './board-zone.js';
import { drawLargeCard, LARGE_CARD, markCells, PIECE_COLORS, pieceSpan } from './card-art.js';
import type { PieceMarks, ShelfMarks } from './piece-zone.js';

/** A title and the puzzles. */
export const BOARD: Size = { width: 1 + MAX_PUZZLES * LARGE_CARD.width, height: 1 + LARGE_CARD.height };
export const SHELF_ROWS = 3;

const SHELF_LEFT = 12;
const SHELF_PITCH = 7;
const SPOT: Span = ['++', { fg: 157, bg: 65 }];
const CLASH: Span = ['><', { fg: 231, bg: 88, bold: true }];

function drawDrafted(canvas: Canvas, at: Point, puzzle: HeldPuzzle, marks: BoardMarks): void {
  const isHere = (placement: Placement): boolean => placement.puzzle === puzzle.id;
  if (marks.held)
    markCells(
      canvas,
      at,
      marks.spots.filter(isHere).flatMap(({ cells }) => cells),
      SPOT,
    );
  const free = new Set(openCells(puzzle));
  for (const placement of marks.placements.filter(isHere)) {
    const color = PIECE_COLORS[placement.piece];
    const mark: Span = [
      placement === marks.held ? '[]' : '()',
      { fg: 16, bg: color, bold: placement === marks.held },
    ];
    for (const cell of placement.cells) markCells(canvas, at, [cell], free.delete(cell) ? mark : CLASH);
  }
}

export function drawPuzzles(
  canvas: Canvas,
  y: number,
  puzzles: readonly HeldPuzzle[],
  marks: BoardMarks | null,
): void {
  for (let slot = 0; slot < MAX_PUZZLES; slot++) {
    const at = { x: 1 + slot * LARGE_CARD.width, y };
    const puzzle = puzzles[slot];
    if (!puzzle) {
      drawFrame(canvas, { ...at, ...LARGE_CARD }, 'plain');
      continue;
    }
    const isTarget = marks?.spots.some((spot) => spot.puzzle === puzzle.id);
    drawLargeCard(
      canvas,
      at,
      puzzle,
      marks?.held?.puzzle === puzzle.id ? 'chosen' : isTarget ? 'target' : 'plain',
    );
    if (marks) drawDrafted(canvas, at, puzzle, marks);
  }
}

function drawShelf(canvas: Canvas, y: number, label: string, counts: PieceCounts, marks: ShelfMarks): void {
  canvas.write(1, y, `${marks.hasCursor ? '►' : ' '}${label}`, marks.hasCursor ? ACCENT : QUIET);
  for (const [index, piece] of PIECES.entries()) {
    const count = counts[piece] > 999 ? '999+' : counts[piece];
    const unmarked: Span = count ? [` ${count}`, label === 'Supply' ? STRONG : QUIET] : [' -', FAINT];
    const target: Span = marks.targets?.includes(piece) ? [`‹${count}›`, GOOD] : unmarked;
    const span: Span =
      piece === marks.chosen ? [`[${count}]`, { fg: 16, bg: ACCENT.fg, bold: true }] : target;
    canvas.spans(SHELF_LEFT + index * SHELF_PITCH + 1, y, [span]);
  }
}

/** The pieces with their keys, and how many of each are in a seat's supply and in the reserve. */
export function drawShelves(
  canvas: Canvas,
  y: number,
  view: InlayView,
  seat: number,
  { board, pieces }: { readonly board: BoardMarks | null; readonly pieces: PieceMarks | null },
): void {
  canvas.write(2, y + 1, 'Piece', QUIET);
  for (const [index, piece] of PIECES.entries())
    canvas.spans(SHELF_LEFT + index * SHELF_PITCH, y + 1, [[`${index + 1} `, KEY], pieceSpan(piece)]);
  const laid = board?.placements.filter((placement) => placement !== board.held);
  const { supply } = laid ? layOutDraft(view, laid) : view.players[seat]!;
  drawShelf(
    canvas,
    y,
    'Supply',
    supply,
    pieces?.supply ?? { chosen: board?.held?.piece, targets: board?.pieces },
  );
  drawShelf(canvas, y + 2, 'Reserve', view.reserve, pieces?.reserve ?? {});
}
