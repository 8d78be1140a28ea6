import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type GameRequest } from '@turnsmith/core';
import type { HostedGame } from '../hosted-game.js';
import type { RuleRunner } from '../rule-runner.js';
import type { BotPool } from './bot-pool.js';

/** A question for a bot. Without a name it is the one that carries on for a person. */
export interface BotTurn {
  readonly table: string;
  readonly hosted: HostedGame;
  readonly name: string | undefined;
  readonly request: GameRequest;
  readonly view: unknown;
  /** Aborted when the move is no longer wanted. */
  readonly signal: AbortSignal;
}

/** Finds the moves of seats that no person plays. */
export class Bots {
  readonly #pool: BotPool;
  readonly #rules: RuleRunner;
  readonly #pauseMs: number;

  constructor(pool: BotPool, rules: RuleRunner, pauseMs: number) {
    this.#pool = pool;
    this.#rules = rules;
    this.#pauseMs = pauseMs;
  }

  /** The bot's own move, which is not verified yet. It rejects if the bot fails. */
  async think(turn: BotTurn): Promise<unknown> {
    const { table, hosted, request, view, signal } = turn;
    const { bots } = hosted;
    const pause = this.#pauseMs > 0 && !request.timeout ? sleep(this.#pauseMs, null, { ref: false }) : null;
    const name = turn.name ?? bots?.standIn ?? bots?.names[0];
    const move = await (bots
      ? this.#pool.think(
          { module: bots.module.href, name: name!, seed: randomInt(2 ** 32), request, view },
          table,
          signal,
        )
      : this.anyLegalMove(turn));
    await pause;
    return move;
  }

  hasFallback({ hosted, request }: BotTurn): boolean {
    return request.kind === 'reward' || hosted.game.sampleMove !== undefined;
  }

  /** Only if it `hasFallback`. */
  anyLegalMove({ hosted: { game }, request, view }: BotTurn): Promise<unknown> {
    const random = createRandom(randomInt(2 ** 32));
    // The server's views share objects with the state.
    return this.#rules.run(() =>
      request.kind === 'reward'
        ? random.pick(request.options)
        : game.sampleMove!(structuredClone(view), random),
    );
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
