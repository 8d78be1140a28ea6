import type { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { setImmediate as nextTask } from 'node:timers/promises';
import { InputError } from '@turnsmith/core';
import { fromEvent, Subscription, type Observable } from 'rxjs';
import type { Canvas, Size } from './canvas.js';
import { keyOf, type Key } from './keys.js';
import { wantsColor } from './palette.js';

/** A full-screen program. It knows nothing of the terminal, so a test can play it. */
export interface Screen {
  /** Emits when it needs drawing, completes when the user has quit, and errs when it cannot go on. */
  readonly changed$: Observable<void>;
  render(size: Size): Canvas;
  press(key: Key, size: Size): void;
}

/** The parts of `process` that a screen runs on. */
export type TerminalHost = Pick<NodeJS.Process, 'stdin' | 'stdout' | 'env' | 'kill' | 'platform'> &
  EventEmitter;

/** The second screen, no cursor, no wrapping at the edge; and all three back again. */
const ENTER = '\u001b[?1049h\u001b[?25l\u001b[?7l';
const LEAVE = '\u001b[?7h\u001b[?25h\u001b[?1049l';
/** As a shell reports them: 128 plus the signal's number. */
const SIGNAL_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
/** Node waits half a second to tell Esc from the start of an arrow key, which feels like a hang. */
const QUICK_ESCAPE = { escapeCodeTimeout: 50 } as unknown as Interface;

export function requireTerminal({ stdin, stdout, env }: TerminalHost): void {
  if (stdin.isTTY && stdin.readable && stdout.isTTY && env.TERM !== 'dumb') return;
  throw new InputError(
    'no-terminal',
    'Playing needs an interactive terminal (a TTY) for input and output. To play in a browser, run “turnsmith serve”.',
  );
}

/** Owns the terminal's modes, and writes only the lines that changed. */
class Display {
  readonly #host: TerminalHost;
  #shown: readonly string[] | null = null;

  constructor(host: TerminalHost) {
    this.#host = host;
  }

  get size(): Size {
    return { width: this.#host.stdout.columns || 80, height: this.#host.stdout.rows || 24 };
  }

  enter(): void {
    this.#shown = [];
    this.#host.stdin.setRawMode(true);
    this.#host.stdout.write(ENTER);
  }

  leave(): void {
    if (!this.#shown) return;
    this.#shown = null;
    this.#host.stdout.write(LEAVE);
    this.#host.stdin.setRawMode(false);
  }

  forget(): void {
    this.#shown &&= [];
  }

  show(screen: Screen): void {
    const { stdout, env } = this.#host;
    const shown = this.#shown;
    if (!shown) return;
    const color = wantsColor(stdout, env);
    const lines = (this.#shown = screen.render(this.size).toLines(color));
    const erase = color ? '' : '\u001b[2K';
    const changes = lines.map((line, y) => (line === shown[y] ? '' : `\u001b[${y + 1};1H${erase}${line}`));
    stdout.write(changes.join(''));
  }
}

/** Runs a screen until it ends, and resolves with the exit status. However it ends, the terminal is restored. */
export async function runOnTerminal(screen: Screen, host: TerminalHost): Promise<number> {
  const display = new Display(host);
  const ties = new Subscription();
  const on = (source: EventEmitter, event: string, handle: (value: unknown) => void): void =>
    ties.add(fromEvent(source, event).subscribe(handle));
  try {
    return await new Promise<number>((resolve, reject) => {
      // A task apart, so that a move is played before the next key, even if both came in one read.
      let queue = Promise.resolve();
      const enqueue = (task: () => void): void => {
        queue = queue.then(() => (ties.closed ? undefined : nextTask(task()))).catch(reject);
      };
      let isStale = false;
      const redraw = (): void => {
        if (isStale) return;
        isStale = true;
        enqueue(() => {
          isStale = false;
          display.show(screen);
        });
      };
      const repaint = (): void => {
        display.forget();
        redraw();
      };
      const suspend = (): void => {
        display.leave();
        host.kill(0, 'SIGTSTP');
        display.enter();
      };
      const press = (key: Key): void => {
        if (key === 'ctrl-c') resolve(SIGNAL_STATUS.SIGINT);
        else if (key === 'ctrl-z' && host.platform !== 'win32') suspend();
        else if (key === 'ctrl-l') display.forget();
        else screen.press(key, display.size);
        redraw();
      };

      for (const [signal, status] of Object.entries(SIGNAL_STATUS)) on(host, signal, () => resolve(status));
      on(host, 'uncaughtException', reject);
      on(host, 'exit', () => display.leave());
      on(host.stdout, 'resize', repaint);
      for (const event of ['end', 'error']) on(host.stdin, event, () => resolve(SIGNAL_STATUS.SIGHUP));
      emitKeypressEvents(host.stdin, QUICK_ESCAPE);
      on(host.stdin, 'keypress', (args) => enqueue(() => press(keyOf((args as [string, Keypress])[1]))));
      display.enter();
      ties.add(screen.changed$.subscribe({ next: redraw, error: reject, complete: () => resolve(0) }));
      redraw();
    });
  } finally {
    display.leave();
    ties.unsubscribe();
    host.stdin.pause();
  }
}
