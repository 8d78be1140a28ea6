import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, SILENCE, timedAnswerMs, type GameRequest, type Refusal } from '@turnsmith/core';
import type { Bots, BotTurn } from '../bots/bots.js';
import type { Counts } from '../counts.js';
import type { Logger } from '../log.js';
import { RuleTimeout, type RuleRunner } from '../rule-runner.js';
import { deadlineOf } from '../tables/clocks.js';
import type { StepRequest } from '../tables/decide-play.js';
import type { Table } from '../tables/table.js';

export interface BotServices {
  readonly bots: Bots;
  readonly rules: RuleRunner;
  readonly logger: Logger;
  readonly counts: Counts;
}

/** The room, as far as its bots need it. */
export interface BotsRoom {
  play(step: StepRequest): Promise<Refusal | null>;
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
  /** Only for an optional request, whose answer is of no use after the next move that the game waited for. */
  readonly chancePly: number | undefined;
  readonly wanted: AbortController;
}

const TRIES = 3;
/** @translate */
const NO_MOVE = 'No move could be made for a bot.';
/** These say that the table has moved on, and nothing about the move. */
const OUT_OF_DATE = ['late', 'not-asked', 'away', 'game-over', 'table-stopped', 'no-table'];

function isOutOfDate({ source, code }: Refusal): boolean {
  return source === 'turnsmith' && OUT_OF_DATE.includes(code);
}

function chancePlyOf({ ledger }: Table, { optional }: GameRequest): number | undefined {
  return optional ? ledger.chancePly : undefined;
}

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
    const requests = this.#isClosed ? [] : table.botRequestsAt(Date.now());
    if (requests.length === 0 && this.isIdle) return;
    for (const [seat, { turn, mark, chancePly, wanted }] of this.#attempts) {
      const request = requests.find((open) => open.seat === seat && open.turn === turn);
      if (request && mark === table.ledger.markOf(seat) && chancePly === chancePlyOf(table, request))
        continue;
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
    const attempt = {
      turn,
      mark: table.ledger.markOf(seat),
      chancePly: chancePlyOf(table, request),
      wanted: new AbortController(),
    };
    this.#attempts.set(seat, attempt);
    const finish = async (hasMovedOn: boolean): Promise<void> => {
      if (this.#attempts.get(seat) !== attempt) return;
      this.#attempts.delete(seat);
      if (hasMovedOn && !this.#isClosed) await this.#room.attend();
    };
    // After a fault of the database the table's lease runs out, and some process tries again.
    this.#play(table, request, attempt)
      .then(finish, () => finish(false))
      .catch(() => {});
  }

  /** Says whether the position changed before the move was ready. */
  async #play(
    table: Table,
    request: GameRequest,
    { mark, chancePly, wanted: { signal } }: Attempt,
  ): Promise<boolean> {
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
    if (request.optional || request.timeout) {
      const step = { type: 'move', seat, turn, mark, seenPly: chancePly } as const;
      return this.#playDispensable(botTurn, table, step);
    }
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
        if (isOutOfDate(refusal) || (await this.#room.lastStepPly()) !== lastStepPly) return true;
        fault = `Its move was refused: ${refusal.message}`;
      } else fault = found.error;
      counts.botFailures++;
      logger.problem(`a bot of ${ledger.created.game} failed`, fault);
      if (fault instanceof RuleTimeout && !fault.wasStarved) break;
    }
    await this.#room.setAside(NO_MOVE, `A bot failed: ${messageOf(fault)}`);
    return false;
  }

  /**
   * For a request that needs no bot's answer. One that fails stays silent, or plays the timeout's move. With a timeout,
   * the answer comes after a fixed time, ready or not, so that the time tells nothing of what the seat holds.
   */
  async #playDispensable(
    turn: BotTurn,
    table: Table,
    step: Omit<StepRequest & { type: 'move' }, 'move'>,
  ): Promise<boolean> {
    const { bots, logger, counts } = this.#services;
    const { request, signal } = turn;
    const { lastStepPly, created } = table.ledger;
    const fallback = request.optional ? SILENCE : request.timeout!.move;
    const report = (fault: unknown): void => {
      counts.botFailures++;
      logger.problem(`a bot of ${created.game} failed`, fault);
    };
    let move = fallback;
    const thinking = bots.think(turn).then(
      (found) => (move = found),
      (error: unknown) => signal.aborted || report(error),
    );
    const time = table.timeoutOf(request.seat);
    const leftMs = time && Math.min(time.left, deadlineOf(time) - Date.now());
    await (leftMs === undefined
      ? thinking
      : sleep(timedAnswerMs(Math.max(0, leftMs) / 1000), null, { signal }));
    if (signal.aborted) return false;
    const answer = move;
    const refusal = await this.#room.play({ ...step, move: answer });
    if (!refusal) return false;
    if (isOutOfDate(refusal)) return true;
    if (answer === fallback) return false;
    const hasLostRace = (await this.#room.lastStepPly()) !== lastStepPly;
    if (hasLostRace && !request.timeout) return true;
    if (!hasLostRace) report(`Its move was refused: ${refusal.message}`);
    const last = await this.#room.play({ ...step, move: fallback });
    return last !== null && isOutOfDate(last);
  }
}
