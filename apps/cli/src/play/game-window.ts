import type { ActionConstructors } from '@turnsmith/core';
import type { Observable } from 'rxjs';
import { Canvas, type Size } from '../terminal/canvas.js';
import type { Key, KeyHint } from '../terminal/keys.js';
import { BACKDROP } from '../terminal/palette.js';
import type { Screen } from '../terminal/terminal.js';
import { wrap } from '../terminal/text.js';
import { drawFooter } from './footer.js';
import { drawPage, drawResult, drawTooSmall, scrolled, SMALLEST, type Page } from './pages.js';
import type { RunningGame } from './running-game.js';

/** One game's part of the window. */
export interface GameScreen<C extends ActionConstructors> {
  readonly running: RunningGame<C>;
  readonly help: readonly string[];
  /** Draws the table from the top, and returns the first row that is left for the log. */
  draw(canvas: Canvas): number;
  /** Returns whether it used the key. If not, the key has its common meaning. */
  press(key: Key, size: Size): boolean;
  keyBars(): (readonly KeyHint[])[];
  /** What Confirm will do or what to do next, or `null` to show the verdict's reason. */
  caption(): string | null;
  scoreSheet(): string[];
}

const COMMON_HELP = [
  '# Always',
  'Enter       confirm the move; beside Confirm stands the reason while it is off',
  'Esc         cancel the move            Backspace   take back its last part',
  'u, y        undo and redo, within the turn and until something is revealed',
  'l           the whole log              q, Ctrl-C   quit; each move is saved',
  '',
];

const AFTER_THE_END: readonly KeyHint[] = [
  { key: 'Space', label: 'table or score' },
  { key: 'l', label: 'log' },
  { key: 'q', label: 'quit' },
];

const fits = ({ width, height }: Size): boolean => width >= SMALLEST.width && height >= SMALLEST.height;

/** All that the two games share: Confirm, undo, the log, the help and the final score. */
export class GameWindow<C extends ActionConstructors> implements Screen {
  readonly #game: GameScreen<C>;
  readonly #running: RunningGame<C>;
  readonly changed$: Observable<void>;
  #page: Page | null = null;
  #showsResult = true;

  constructor(game: GameScreen<C>) {
    this.#game = game;
    this.#running = game.running;
    this.changed$ = game.running.changed$;
  }

  get #isOver(): boolean {
    return this.#running.session.state.request === null;
  }

  render(size: Size): Canvas {
    const canvas = new Canvas(size, BACKDROP);
    if (!fits(size)) drawTooSmall(canvas);
    else if (this.#page) drawPage(canvas, this.#page);
    else this.#drawGame(canvas);
    return canvas;
  }

  press(key: Key, size: Size): void {
    this.#running.notice = null;
    if (this.#page && fits(size)) this.#page = scrolled(this.#page, key, size);
    else if (key === 'q') this.#running.close();
    else if (fits(size) && !this.#game.press(key, size)) this.#pressCommon(key);
  }

  #drawGame(canvas: Canvas): void {
    const { log, saveProblem, notice, manager } = this.#running;
    const { confirm } = manager.actionZones.state;
    const caption = this.#isOver ? 'The game is over.' : (this.#game.caption() ?? confirm.reason ?? '');
    const keyBars = this.#isOver ? [AFTER_THE_END] : this.#game.keyBars();
    drawFooter(canvas, this.#game.draw(canvas), { log, saveProblem, notice, confirm, caption, keyBars });
    if (this.#isOver && this.#showsResult) drawResult(canvas, this.#game.scoreSheet());
  }

  #pressCommon(key: Key): void {
    const running = this.#running;
    const { manager, session } = running;
    if (key === '?' || key === 'f1') this.#open('Help', [...this.#game.help, '', ...COMMON_HELP], 0);
    else if (key === 'l') this.#open('Log', this.#logLines(), Infinity);
    else if (this.#isOver)
      this.#showsResult = key === 'space' ? !this.#showsResult : this.#showsResult && key !== 'escape';
    else if (key === 'enter') manager.actionZones.confirm();
    else if (key === 'escape') manager.cancel();
    else if (key === 'backspace' || key === 'delete') manager.stepBack();
    else if (key !== 'u' && key !== 'y') return;
    // The session would also take back a bot's move.
    else if (!running.isInteractive) running.warn('Wait for your turn.');
    else if (key === 'u') running.report(session.undo(), 'Undone. Press y to redo.');
    else running.report(session.redo(), 'Redone.');
  }

  #logLines(): string[] {
    const { log } = this.#running;
    if (log.length === 0) return ['Nothing has happened yet.'];
    return log.flatMap(({ text, turn }, at) => [
      ...(turn === log[at - 1]?.turn ? [] : [`# Turn ${turn + 1}`]),
      ...wrap(text, SMALLEST.width - 4).map((line) => `  ${line}`),
    ]);
  }

  #open(title: string, lines: readonly string[], top: number): void {
    this.#page = { title, lines, top };
  }
}
