import {
  askPlayer,
  guardPlayer,
  messageOf,
  type Player,
  type PlayerFault,
  type Prompt,
} from '@turnsmith/core';
import { inlay, type Inlay, type InlayMove } from '@turnsmith/inlay';
import { LOAD_TIMEOUT_MS, SilenceError } from '../runner/thread.js';
import type { BotThread, Seating } from './protocol.js';

/** What one bot did in one game. */
export interface BotStats {
  score: number;
  /** 1 for a win, or a share of it. */
  win: number;
  readonly faults: PlayerFault[];
  actions: number;
  totalMs: number;
  slowestMs: number;
}

/** After so many in one game a bot is asked no more, so that one that always hangs costs little time. */
const MAX_TIMEOUTS = 3;

/** A bot in its thread, as one game sees it. Whatever the bot does, each prompt gets a legal move. */
export class GuardedBot {
  readonly stats: BotStats = { score: 0, win: 0, faults: [], actions: 0, totalMs: 0, slowestMs: 0 };
  readonly #seating: Seating;
  readonly #thread: BotThread;
  readonly #timeoutMs: number;
  readonly #guarded: Player<Inlay>;
  /** Why the bot could not be made for this move. */
  #unseated: Error | null = null;

  constructor(seating: Seating, thread: BotThread, timeoutMs: number) {
    this.#seating = seating;
    this.#thread = thread;
    this.#timeoutMs = timeoutMs;
    const ask = (prompt: Prompt<Inlay>): Promise<InlayMove> => this.#think(prompt);
    this.#guarded = guardPlayer(
      inlay,
      { getActionAsync: ask, getRewardAsync: ask },
      {
        // The built-in bots count nodes. A clock would make their results depend on the machine's load.
        timeoutMs: 'level' in seating.entrant ? Infinity : timeoutMs,
        seed: seating.seed,
        onFault: (fault) => {
          const isLate = this.#isBenched || this.#unseated instanceof SilenceError;
          this.stats.faults.push(isLate ? { ...fault, kind: 'timeout' } : fault);
        },
      },
    );
  }

  /** Starting the thread and making the bot are not its thinking time, so they stay outside the guard. */
  async move(prompt: Prompt<Inlay>): Promise<InlayMove> {
    if (!this.#isBenched) {
      await this.#thread.start();
      this.#unseated = await this.#thread
        .ask({ kind: 'sit', ...this.#seating }, { silenceLimitMs: LOAD_TIMEOUT_MS })
        .then(
          () => null,
          (error: Error) => error,
        );
    }
    return askPlayer(this.#guarded, prompt);
  }

  async endTurn(gameOver: boolean): Promise<void> {
    const { game, seat, entrant } = this.#seating;
    if ('level' in entrant || !this.#thread.isRunning) return;
    const options = { silenceLimitMs: this.#timeoutMs };
    await this.#thread.ask({ kind: 'turnEnded', game, seat, gameOver }, options).catch((error: unknown) => {
      const kind = error instanceof SilenceError ? 'timeout' : 'threw';
      this.stats.faults.push({ kind, seat, message: `Its onTurnEnded failed: ${messageOf(error)}` });
    });
  }

  get #isBenched(): boolean {
    return this.stats.faults.filter(({ kind }) => kind === 'timeout').length >= MAX_TIMEOUTS;
  }

  async #think({ request, view, signal }: Prompt<Inlay>): Promise<InlayMove> {
    if (this.#isBenched) throw new Error('It hung too often in this game.');
    if (this.#unseated) throw this.#unseated;
    signal.addEventListener('abort', () => this.#thread.stop());
    const { move, ms } = (await this.#thread.ask({ kind: 'move', request, view }))!;
    if (request.kind === 'action') {
      const record = this.stats;
      record.actions++;
      record.totalMs += ms;
      record.slowestMs = Math.max(record.slowestMs, ms);
    }
    return move!;
  }
}
