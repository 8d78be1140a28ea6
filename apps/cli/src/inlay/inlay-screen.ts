import type { Player, SeatInfo } from '@turnsmith/core';
import {
  describeInlayEvent,
  draftMove,
  FINISHING_TOUCHES,
  inlay,
  inlayActionConstructors,
  type Inlay,
  type InlayActionConstructors,
  type InlayEvent,
  type InlayView,
} from '@turnsmith/inlay';
import { inlayHint } from '@turnsmith/inlay/bots';
import { Creator } from '../play/creator.js';
import type { GameScreen } from '../play/game-window.js';
import { RunningGame, type PlaySettings } from '../play/running-game.js';
import { seatNames } from '../replay/record-file.js';
import type { Canvas, Size } from '../terminal/canvas.js';
import { isArrow, listStep, type Key, type KeyHint } from '../terminal/keys.js';
import { BoardZone } from './board-zone.js';
import { describeDraft } from './captions.js';
import { drawInlay } from './draw-inlay.js';
import { ACTION_KEYS, actionBar, draftKeys, WATCHING_KEYS, type InlayAction } from './key-bars.js';
import { MarketZone } from './market-zone.js';
import { pieceOfKey, PieceZone } from './piece-zone.js';
import { inlayScoreSheet } from './score-sheet.js';

const INLAY_HELP: readonly string[] = [
  '# Fill puzzles with pieces, for points and more pieces',
  'A turn is three actions. You hold up to four puzzles; a full one gives its',
  'pieces back. When the black deck is empty, one final round follows. After it,',
  'each piece placed costs a point, and each unfinished puzzle costs its points.',
  '',
  '# Actions',
  't, arrows   take a puzzle              g   take a single from the reserve',
  '1-9, p      pick up a piece to place   x   exchange: give, then take',
  'm           Master, once a turn: one piece on each puzzle for one action',
  'c           recycle a row              s   pass      e   end finishing touches',
  'h           hint                       v   look at the next player’s board',
  '',
  '# With a piece in hand:  [] held   () drafted   >< clash   ++ it fits here',
  'Arrows      move it                    r, f    rotate, flip',
  'Tab         the next spot that fits    n       the next puzzle',
  'Space       leave it there and go on with another, to confirm them together',
];

/** Hands each key to the zone of the open action, and gathers what the zones mark for drawing. */
export class InlayScreen implements GameScreen<InlayActionConstructors> {
  readonly running: RunningGame<InlayActionConstructors>;
  readonly help: readonly string[] = INLAY_HELP;
  readonly #names: readonly string[];
  readonly #market: MarketZone;
  readonly #board: BoardZone;
  readonly #pieces: PieceZone;
  readonly #pass: Creator<InlayActionConstructors, 'pass'>;
  /** The seat whose board is in full view, or `null` to follow the bots in a game without people. */
  #shown: number | null;

  constructor(
    settings: PlaySettings<Inlay>,
    seats: readonly SeatInfo[],
    bots: readonly (Player<Inlay> | null)[],
  ) {
    const names = (this.#names = seatNames(seats, seats.length));
    // The title bar says whose turn it is, and the log has few lines to spare.
    const narrate = (event: InlayEvent): string | null =>
      event.type === 'turn' ? null : describeInlayEvent(event, names);
    const rules = { game: inlay, constructors: inlayActionConstructors, seats, bots };
    this.running = new RunningGame<InlayActionConstructors>({ ...rules, narrate }, settings);
    this.#market = new MarketZone(this.running);
    this.#board = new BoardZone(this.running);
    this.#pieces = new PieceZone(this.running);
    this.#pass = new Creator(this.running.manager, 'pass');
    this.#shown = bots.includes(null) ? bots.indexOf(null) : null;
    this.running.manager.state$.subscribe(({ request }) => (this.#shown = request?.seat ?? this.#shown));
  }

  get #view(): InlayView {
    const { session } = this.running;
    return session.view(session.state.request?.seat ?? 0);
  }

  draw(canvas: Canvas): number {
    const view = this.#view;
    const shown = this.#shown ?? view.activeSeat;
    const isOwn = shown === view.activeSeat;
    const marks = { board: isOwn ? this.#board.marks : null, pieces: isOwn ? this.#pieces.marks : null };
    return drawInlay(canvas, { view, names: this.#names, shown, market: this.#market.marks, ...marks });
  }

  press(key: Key, window: Size): boolean {
    const view = this.#view;
    if (key === 'v') this.#shown = ((this.#shown ?? view.activeSeat) + 1) % view.players.length;
    if (key === 'v' || !this.running.isInteractive) return key === 'v';
    this.#shown = view.activeSeat;
    const action = ACTION_KEYS.find((entry) => entry.key === key)?.type;
    if (action) this.#pressAction(action, view, window);
    else if (key === 'h') this.#hint(view);
    else return this.#pressInDraft(key, view, window) || this.#touch(key, view, window);
    return true;
  }

  caption(): string | null {
    const { isInteractive, actionMode, manager } = this.running;
    const { state } = manager;
    const view = this.#view;
    if (!isInteractive) return `Waiting for ${this.#names[view.activeSeat]}…`;
    if (state.canConfirm) return describeDraft(state, view);
    if (state.actionType !== null) return null;
    if (state.planDropped) return state.planDropped.message;
    return actionMode === FINISHING_TOUCHES ? 'Place pieces at 1 point each, or press e to finish.' : null;
  }

  keyBars(): (readonly KeyHint[])[] {
    const { isInteractive, manager } = this.running;
    return [
      actionBar(manager.actionZones.state, this.#view.phase === 'finishingTouches'),
      isInteractive ? draftKeys(manager.state.actionType, !!this.#board.marks?.held) : WATCHING_KEYS,
    ];
  }

  scoreSheet(): string[] {
    return inlayScoreSheet(this.#view, this.running.session.standing, this.#names);
  }

  #pressAction(type: InlayAction, view: InlayView, window: Size): void {
    const { manager } = this.running;
    if (!this.running.allows(type)) return;
    // Opening Master afresh would throw away the pieces that are drafted.
    const isPlacing = manager.state.actionType === 'place' && manager.state.draft.placements.length > 1;
    if (type === 'master' && isPlacing) return this.#board.toggleMaster();
    manager.actionZones.press(type);
    if (type === 'takePuzzle' || type === 'recycle' || type === 'place' || type === 'master')
      this.#pressInDraft('tab', view, window);
  }

  #pressInDraft(key: Key, view: InlayView, window: Size): boolean {
    const { actionType, draft } = this.running.manager.state;
    if (actionType === 'takePuzzle') return this.#market.pressForTake(key, view, window);
    if (actionType === 'recycle') return this.#market.pressForRecycle(key, view, window);
    if (actionType !== 'pass')
      return this.#pieces.press(key) || this.#board.press(key, view.players[view.activeSeat]!.puzzles);
    if (listStep(key)) this.#pass.send({ rest: !draft.rest });
    return listStep(key) !== 0;
  }

  /** An arrow or a piece's key starts the right action by itself. */
  #touch(key: Key, view: InlayView, window: Size): boolean {
    const { manager } = this.running;
    const type = pieceOfKey(key)
      ? 'place'
      : isArrow(key) && manager.state.actionType === null
        ? 'takePuzzle'
        : null;
    if (!type || !this.running.allows(type)) return false;
    manager.requestAction(type);
    return this.#pressInDraft(key, view, window);
  }

  #hint(view: InlayView): void {
    const { move, text } = inlayHint(view);
    draftMove(this.running.manager, move);
    this.running.notice = { text: `Hint: ${text}`, tone: 'info' };
  }
}
