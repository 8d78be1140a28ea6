import { messageOf, type GameRequest, type Refusal } from '@turnsmith/core';
import type { Bots, BotTurn } from '../bots/bots.js';
import type { Counts } from '../counts.js';
import type { Logger } from '../log.js';
import { RuleTimeout, type RuleRunner } from '../rule-runner.js';
import type { Step } from '../tables/decide-play.js';
import type { Table } from '../tables/table.js';

export interface BotServices {
  readonly bots: Bots;
  readonly rules: RuleRunner;
  readonly logger: Logger;
  readonly counts: Counts;
}

/** The room, as far as its bots need it. */
export interface BotsRoom {
  play(step: Step): Promise<Refusal | null>;
  /** The ply of the last move, undo or redo that the database holds. */
  lastStepPly(): Promise<number | Refusal>;
  /** Wakes the bots that are asked now. */
  attend(): Promise<unknown>;
  setAside(reason: string, cause: unknown): Promise<unknown>;
}

/** One seat's bot, from when it is asked until its move is stored. */
interface Attempt {
  readonly turn: number;
  readonly mark: number;
  readonly wanted: AbortController;
}

const TRIES = 3;
const NO_MOVE = 'No move could be made for a bot.';
/** These say that the table has moved on, and nothing about the move. */
const OUT_OF_DATE = ['late', 'not-asked', 'away', 'game-over', 'table-stopped', 'no-table'];

/** Keeps one table's bots moving. If two processes think for one seat, the log takes the first move. */
export class BotSeats {
  readonly #services: BotServices;
  readonly #room: BotsRoom;
  readonly #attempts = new Map<number, Attempt>();
  #isClosed = false;

  constructor(services: BotServices, room: BotsRoom) {
    this.#services = services;
    this.#room = room;
  }

  get isIdle(): boolean {
    return this.#attempts.size === 0;
  }

  /** Starts the bots that are asked, and stops those that no longer are. */
  wake(table: Table): void {
    const requests = this.#isClosed ? [] : table.botRequests;
    if (requests.length === 0 && this.isIdle) return;
    for (const [seat, { turn, mark, wanted }] of this.#attempts) {
      const isAsked = requests.some((request) => request.seat === seat && request.turn === turn);
      if (isAsked && mark === table.ledger.markOf(seat)) continue;
      this.#attempts.delete(seat);
      wanted.abort();
    }
    for (const request of requests) if (!this.#attempts.has(request.seat)) this.#start(table, request);
  }

  close(): void {
    this.#isClosed = true;
    for (const { wanted } of this.#attempts.values()) wanted.abort();
  }

  #start(table: Table, request: GameRequest): void {
    const { seat, turn } = request;
    const attempt = { turn, mark: table.ledger.markOf(seat), wanted: new AbortController() };
    this.#attempts.set(seat, attempt);
    const finish = async (isOutOfDate: boolean): Promise<void> => {
      if (this.#attempts.get(seat) !== attempt) return;
      this.#attempts.delete(seat);
      if (isOutOfDate && !this.#isClosed) await this.#room.attend();
    };
    // After a fault of the database the table's lease runs out, and some process tries again.
    this.#play(table, request, attempt)
      .then(finish, () => finish(false))
      .catch(() => {});
  }

  /** Says whether the position changed before the move was ready. */
  async #play(table: Table, request: GameRequest, { mark, wanted: { signal } }: Attempt): Promise<boolean> {
    const { bots, rules, logger, counts } = this.#services;
    const { id, hosted, ledger, game } = table;
    const { seat, turn } = request;
    const { lastStepPly } = ledger;
    let view: unknown;
    try {
      ({ view } = await rules.run(() => game!.sceneFor(seat)));
    } catch (error) {
      await this.#room.setAside(NO_MOVE, error);
      return false;
    }
    const botTurn: BotTurn = { table: id, hosted, name: ledger.seats[seat]?.bot, request, view, signal };
    let fault: unknown;
    for (let tries = 0; tries < TRIES; tries++) {
      const isFallback = (tries > 0 && bots.hasFallback(botTurn)) || undefined;
      const found = await (isFallback ? bots.anyLegalMove(botTurn) : bots.think(botTurn)).then(
        (move) => ({ move }),
        (error: unknown) => ({ error }),
      );
      if (signal.aborted) return false;
      if ('move' in found) {
        const refusal = await this.#room.play({
          type: 'move',
          seat,
          turn,
          mark,
          move: found.move,
          isFallback,
        });
        if (!refusal) return false;
        const isOutOfDate = refusal.source === 'turnsmith' && OUT_OF_DATE.includes(refusal.code);
        if (isOutOfDate || (await this.#room.lastStepPly()) !== lastStepPly) return true;
        fault = `Its move was refused: ${refusal.message}`;
      } else fault = found.error;
      counts.botFailures++;
      logger.problem(`a bot of ${ledger.created.game} failed`, fault);
      if (fault instanceof RuleTimeout && !fault.wasStarved) break;
    }
    await this.#room.setAside(NO_MOVE, `A bot failed: ${messageOf(fault)}`);
    return false;
  }
}
