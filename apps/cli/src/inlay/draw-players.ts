import { counted } from '@turnsmith/core';
import { MAX_PUZZLES, PIECES, type InlayPlayer, type InlayView } from '@turnsmith/inlay';
import type { Area, Canvas, Point, Span } from '../terminal/canvas.js';
import { ACCENT, PLAIN, QUIET, STRONG } from '../terminal/palette.js';
import { clip } from '../terminal/text.js';
import { drawSmallCard, pieceSpan, SMALL_CARD } from './card-art.js';

const PANEL_WIDTH = MAX_PUZZLES * SMALL_CARD.width + 1;
/** A name, the puzzles and the supply. */
const FULL_HEIGHT = SMALL_CARD.height + 2;
const NAME_WIDTH = 12;

function drawLine(
  canvas: Canvas,
  { x, y }: Point,
  name: string,
  score: number,
  done: number,
  isActive = false,
): void {
  canvas.write(x, y, `${isActive ? '►' : ' '}${clip(name, NAME_WIDTH)}`, isActive ? ACCENT : PLAIN);
  canvas.spans(x + NAME_WIDTH + 1, y, [
    [`${score} pt`.padStart(7), STRONG],
    [`${done} done`.padStart(8), QUIET],
  ]);
}

function drawHoldings(canvas: Canvas, { x, y }: Point, { puzzles, supply }: InlayPlayer): void {
  for (const [slot, puzzle] of puzzles.entries())
    drawSmallCard(canvas, { x: x + slot * SMALL_CARD.width, y }, puzzle);
  if (puzzles.length === 0) canvas.write(x + 1, y + (SMALL_CARD.height >> 1), 'no puzzles', QUIET);
  const owned = PIECES.filter((piece) => supply[piece] > 0);
  const spans = owned.flatMap((piece): Span[] => [
    [` ${supply[piece] > 1 ? supply[piece] : ''}`, PLAIN],
    pieceSpan(piece),
  ]);
  const fits = spans.reduce((width, [text]) => width + text.length, 0) < PANEL_WIDTH;
  const total = owned.reduce((sum, piece) => sum + supply[piece], 0);
  canvas.spans(x, y + SMALL_CARD.height, fits ? spans : [[` ${counted(total, 'piece')}`, QUIET]]);
}

/** Where blocks of these heights go, column after column, or `null` if the area is too small. */
function flow(area: Area, heights: readonly number[]): Point[] | null {
  let { x, y } = area;
  const places = heights.map((height) => {
    if (y + height > area.y + area.height) [x, y] = [x + PANEL_WIDTH + 1, area.y];
    y += height;
    return { x, y: y - height };
  });
  return x + PANEL_WIDTH <= area.x + area.width ? places : null;
}

/** Everyone's score, and where there is room, the puzzles and pieces of all but the seat `shown` in full. */
export function drawPlayers(
  canvas: Canvas,
  area: Area,
  view: InlayView,
  names: readonly string[],
  shown: number,
): void {
  const { players, solo, activeSeat, phase } = view;
  const roomy = flow(
    area,
    players.map((_, seat) => (seat === shown ? 1 : FULL_HEIGHT)),
  );
  for (const [seat, player] of players.entries()) {
    const at = roomy?.[seat] ?? { x: area.x, y: area.y + seat };
    drawLine(
      canvas,
      at,
      names[seat]!,
      player.score,
      player.completed.length,
      seat === activeSeat && phase !== 'finished',
    );
    if (roomy && seat !== shown) drawHoldings(canvas, { ...at, y: at.y + 1 }, player);
  }
  if (solo) {
    drawLine(
      canvas,
      { ...area, y: area.y + 1 },
      'Opponent',
      solo.opponentScore,
      solo.opponentCompleted.length,
    );
    canvas.write(
      area.x + 1,
      area.y + 2,
      `${solo.level}, holds ${counted(solo.opponentLocks, 'lock')}`,
      QUIET,
    );
  } else if (!roomy) canvas.write(area.x + 1, area.y + players.length + 1, 'v shows each one’s board', QUIET);
}

/** Beside both the market and the board if the window is wide enough, and else beside the board. */
export function playersArea(canvas: Canvas, marketWidth: number, board: Area): Area {
  const isTall = marketWidth + 2 + PANEL_WIDTH <= canvas.width && board.y > 2 * FULL_HEIGHT;
  const [x, y] = isTall ? [marketWidth + 2, 1] : [board.width + 1, board.y];
  return { x, y, width: canvas.width - x, height: board.y + board.height - y };
}
