import { counted } from '@turnsmith/core';
import {
  ACTIONS_PER_TURN,
  layOutDraft,
  MAX_PUZZLES,
  openCells,
  PIECES,
  type HeldPuzzle,
  type InlayPhase,
  type InlayPlayer,
  type InlayView,
  type PieceCounts,
  type Placement,
} from '@turnsmith/inlay';
import { drawTitleBar } from '../play/pages.js';
import {
  drawFrame,
  type Area,
  type Canvas,
  type Emphasis,
  type Point,
  type Size,
  type Span,
} from '../terminal/canvas.js';
import { ACCENT, FAINT, GOOD, KEY, PLAIN, QUIET, STRONG, WARNING } from '../terminal/palette.js';
import { clip } from '../terminal/text.js';
import type { BoardMarks } from './board-zone.js';
import {
  CARD_COLORS,
  drawLargeCard,
  drawSmallCard,
  LARGE_CARD,
  markCells,
  PIECE_COLORS,
  pieceSpan,
  SMALL_CARD,
} from './card-art.js';
import { isChoice, marketLayout, type MarketLayout, type Slot } from './market-layout.js';
import type { MarketMarks } from './market-zone.js';
import type { PieceMarks, ShelfMarks } from './piece-zone.js';

function drawDeck(
  canvas: Canvas,
  slot: Extract<Slot, { count: number }>,
  card: Size,
  emphasis: Emphasis,
): void {
  const { x, y, deck, count } = slot;
  const ink = count === 0 ? QUIET : { fg: deck === 'white' ? 236 : 252, bg: CARD_COLORS[deck] };
  const middle = y + (card.height >> 1);
  const centred = (row: number, text: string): number =>
    canvas.write(x + ((card.width - text.length) >> 1), row, text, ink);
  drawFrame(canvas, { x, y, ...card }, emphasis);
  canvas.fill({ x: x + 1, y: y + 1, width: card.width - 2, height: card.height - 2 }, ink);
  centred(middle - 1, count > 0 ? deck : '');
  centred(middle, count > 0 ? 'deck' : 'empty');
  centred(middle + 1, count > 0 ? String(count) : '');
}

function drawMarket(canvas: Canvas, { card, slots, labels }: MarketLayout, marks: MarketMarks): void {
  const drawCard = card === LARGE_CARD ? drawLargeCard : drawSmallCard;
  for (const { x, y, text } of labels) canvas.write(x, y, text, QUIET);
  for (const slot of slots) {
    const isTarget = marks.targets.some((target) => isChoice(slot, target));
    const emphasis = isChoice(slot, marks.chosen) ? 'chosen' : isTarget ? 'target' : 'plain';
    if ('deck' in slot) drawDeck(canvas, slot, card, emphasis);
    else if (slot.puzzle) {
      drawCard(canvas, slot, slot.puzzle, emphasis);
      const place = marks.order.indexOf(slot.puzzle.id) + 1;
      if (place > 0) canvas.write(slot.x + card.width - 2, slot.y, `#${place}`, { fg: 16, bg: ACCENT.fg });
    }
  }
}

/** A title and the puzzles. */
const BOARD: Size = { width: 1 + MAX_PUZZLES * LARGE_CARD.width, height: 1 + LARGE_CARD.height };
const SHELF_ROWS = 3;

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

function drawPuzzles(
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
function drawShelves(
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
function drawPlayers(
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
function playersArea(canvas: Canvas, marketWidth: number, board: Area): Area {
  const isTall = marketWidth + 2 + PANEL_WIDTH <= canvas.width && board.y > 2 * FULL_HEIGHT;
  const [x, y] = isTall ? [marketWidth + 2, 1] : [board.width + 1, board.y];
  return { x, y, width: canvas.width - x, height: board.y + board.height - y };
}

export interface InlayScene {
  readonly view: InlayView;
  readonly names: readonly string[];
  /** The seat whose board is in full view. */
  readonly shown: number;
  readonly market: MarketMarks;
  readonly board: BoardMarks | null;
  readonly pieces: PieceMarks | null;
}

const PHASES: Readonly<Record<InlayPhase, string>> = {
  normal: '',
  endTriggered: 'The end is near',
  finalRound: 'Final round',
  finishingTouches: 'Finishing touches',
  finished: 'Game over',
};

const whose = (name: string): string => (name.toLowerCase() === 'you' ? 'Your' : `${name}’s`);

function drawStatus(canvas: Canvas, { view, names }: InlayScene): void {
  const { phase, round, actionsLeft, masterUsed, activeSeat } = view;
  const turn: Span = [`  ${whose(names[activeSeat]!)} turn`, STRONG];
  const actions: Span[] = [
    [` ${'●'.repeat(actionsLeft).padEnd(ACTIONS_PER_TURN, '○')}`, GOOD],
    [masterUsed ? '  Master used' : '  Master ready', QUIET],
  ];
  const state = phase === 'finished' ? [] : phase === 'finishingTouches' ? [turn] : [turn, ...actions];
  canvas.spans(drawTitleBar(canvas, 'Inlay'), 0, [[`  Round ${round}`, QUIET], ...state]);
  canvas.write(canvas.width - 1 - PHASES[phase].length, 0, PHASES[phase], { ...WARNING, bold: true });
}

/** Returns the first row below the table. */
export function drawInlay(canvas: Canvas, scene: InlayScene): number {
  const { view, names, shown } = scene;
  const market = marketLayout(view, canvas);
  const board = { ...BOARD, x: 0, y: 1 + market.height };
  drawStatus(canvas, scene);
  drawMarket(canvas, market, scene.market);
  canvas.write(2, board.y, `${whose(names[shown]!)} puzzles`, STRONG);
  drawPuzzles(canvas, board.y + 1, view.players[shown]!.puzzles, scene.board);
  drawPlayers(canvas, playersArea(canvas, market.width, board), view, names, shown);
  drawShelves(canvas, board.y + board.height, view, shown, scene);
  return board.y + board.height + SHELF_ROWS;
}
