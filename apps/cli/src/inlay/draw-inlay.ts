import { ACTIONS_PER_TURN, type InlayPhase, type InlayView } from '@turnsmith/inlay';
import { drawTitleBar } from '../play/pages.js';
import type { Canvas, Span } from '../terminal/canvas.js';
import { GOOD, QUIET, STRONG, WARNING } from '../terminal/palette.js';
import type { BoardMarks } from './board-zone.js';
import { BOARD, drawPuzzles, drawShelves, SHELF_ROWS } from './draw-board.js';
import { drawMarket } from './draw-market.js';
import { drawPlayers, playersArea } from './draw-players.js';
import { marketLayout } from './market-layout.js';
import type { MarketMarks } from './market-zone.js';
import type { PieceMarks } from './piece-zone.js';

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
