import { InputError, type GameRequest, type Refusal } from '@turnsmith/core';
import type { Bots } from '../bots/bots.js';
import type { Logger } from '../log.js';
import { STORAGE_FAILED } from '../refusals.js';
import type { Step } from '../tables/decide-play.js';
import type { Table } from '../tables/table.js';

/** The room, as far as its bots need it. */
export interface BotsTable {
  play(step: Step): Promise<Refusal | null>;
  hasMovedSince(ply: number): Promise<boolean>;
  attend(): Promise<unknown>;
  fail(error: unknown): void;
}

/** Keeps one table's bots moving. If two processes think for one seat, the log takes the first move. */
export class BotSeats {
  readonly #bots: Bots;
  readonly #logger: Logger;
  readonly #room: BotsTable;
  readonly #thinking = new Set<number>();
  #underWay = 0;
  #isClosed = false;

  constructor(bots: Bots, logger: Logger, room: BotsTable) {
    this.#bots = bots;
    this.#logger = logger;
    this.#room = room;
  }

  get isIdle(): boolean {
    return this.#underWay === 0;
  }

  wake(table: Table): void {
    if (this.#isClosed) return;
    for (const request of table.botRequests) {
      if (this.#thinking.has(request.seat)) continue;
      this.#underWay++;
      this.#play(table, request)
        .catch((error: unknown) => this.#onError(error))
        .finally(() => this.#underWay--);
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  async #play(table: Table, request: GameRequest): Promise<void> {
    const { seat, turn } = request;
    const { ply } = table.ledger;
    const mark = table.ledger.markOf(seat);
    const move = await this.#think(table, request);
    if (this.#isClosed) return;
    const refusal = await this.#room.play({ type: 'move', seat, turn, mark, move });
    if (!refusal) return;
    if (!(await this.#room.hasMovedSince(ply)))
      throw new Error(`A bot’s move was refused: ${refusal.message}`);
    await this.#room.attend();
  }

  async #think({ id, hosted, ledger, session }: Table, request: GameRequest): Promise<unknown> {
    const { seat } = request;
    const onFault = (fault: string): void => {
      if (!this.#isClosed) this.#logger.problem(`a bot of ${ledger.created.game} failed`, fault);
    };
    const turn = { table: id, hosted, name: ledger.seats[seat]?.bot, request, view: session.view(seat) };
    this.#thinking.add(seat);
    try {
      return await this.#bots.moveFor(turn, onFault);
    } finally {
      this.#thinking.delete(seat);
    }
  }

  #onError(error: unknown): void {
    // After a fault of the database the table's lease runs out, and some process tries again.
    const isStorage = error instanceof InputError && error.code === STORAGE_FAILED.code;
    if (!this.#isClosed && !isStorage) this.#room.fail(error);
  }
}
