import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ActionVerifier, createRandom, messageOf, type GameRequest } from '@turnsmith/core';
import type { HostedGame } from '../hosted-game.js';
import type { BotPool } from './bot-pool.js';

/** A question for a bot. Without a name it is the one that carries on for a person. */
export interface BotTurn {
  readonly hosted: HostedGame;
  readonly name: string | undefined;
  readonly request: GameRequest;
  readonly view: unknown;
  readonly table: string;
}

function anyLegalMove({ hosted: { game }, request, view }: BotTurn): unknown {
  const random = createRandom(randomInt(2 ** 32));
  if (request.kind === 'reward') return random.pick(request.options);
  if (!game.sampleMove) throw new Error('The game has no sampleMove to play in a bot’s place.');
  return game.sampleMove(view, random);
}

/** Finds the moves of seats that no person plays. */
export class Bots {
  readonly #pool: BotPool;
  readonly #pauseMs: number;

  constructor(pool: BotPool, pauseMs: number) {
    this.#pool = pool;
    this.#pauseMs = pauseMs;
  }

  /** If the bot fails, `onFault` is told and the game's `sampleMove` is played. Rejects if that fails too. */
  async moveFor(turn: BotTurn, onFault: (message: string) => void): Promise<unknown> {
    const pause = this.#pauseMs > 0 ? sleep(this.#pauseMs, null, { ref: false }) : null;
    const move = await this.#think(turn).catch((error: unknown) => {
      onFault(messageOf(error));
      return anyLegalMove(turn);
    });
    await pause;
    return move;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  async #think(turn: BotTurn): Promise<unknown> {
    const { hosted, request, view } = turn;
    const { game, bots } = hosted;
    if (!bots) return anyLegalMove(turn);
    const name = turn.name ?? bots.standIn ?? bots.names[0]!;
    const seed = randomInt(2 ** 32);
    const move = await this.#pool.think(
      { module: bots.module.href, name, seed, request, view },
      turn.table,
      new AbortController().signal,
    );
    const verdict = new ActionVerifier(game, view).verify(move);
    if (verdict.ok) return move;
    throw new Error(`Its move was refused: ${verdict.message}`);
  }
}
