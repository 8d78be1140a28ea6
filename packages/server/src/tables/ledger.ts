import type { Progress, TableInfo } from '@turnsmith/client';
import type { RecordData, SeatInfo } from '@turnsmith/core';
import { DAY_MS } from './clocks.js';
import type { Created, Entry, StoredClock, StoredSeat } from './entry.js';

export interface Seat extends StoredSeat {
  readonly away?: 'left' | 'timeout';
}

interface Made {
  readonly seat: number;
  readonly move: unknown;
}

const KEPT_DAYS = { waiting: 7, started: 90 };

/** All that a table's log says without the game's rules. */
export class Ledger {
  readonly created: Created;
  seats: readonly (Seat | null)[];
  clocks: readonly StoredClock[] | undefined;
  rulesVersion: number;
  rematch: TableInfo['rematch'];
  stopReason: string | undefined;
  isOver = false;
  /** The time of each entry, by ply. */
  readonly #times: number[] = [];
  #setup: unknown;
  #moves: Made[] = [];
  readonly #undone: Made[][] = [];
  /** Where each undo or migration cut into the moves. */
  readonly #rewinds: { readonly ply: number; readonly index: number }[] = [];
  readonly #marks: number[] = [];
  /** The ply at which each seat's person last went away. */
  readonly #departures: number[] = [];
  readonly #ids = new Set<string>();

  constructor(created: Created) {
    this.created = created;
    this.seats = created.seats;
    this.rulesVersion = created.rulesVersion;
    this.#setup = created.setup;
  }

  /** Of the last entry. */
  get ply(): number {
    return this.#times.length - 1;
  }

  get changedAt(): number {
    return this.#times.at(-1)!;
  }

  get moveCount(): number {
    return this.#moves.length;
  }

  get status(): TableInfo['status'] {
    if (this.stopReason !== undefined) return 'stopped';
    if (this.isOver) return 'over';
    return this.seats.every((seat) => seat && !seat.invited) ? 'playing' : 'waiting';
  }

  /** It moves a day at a time, so that most moves need not write it. */
  get expiresAt(): number {
    const days = this.status === 'waiting' ? KEPT_DAYS.waiting : KEPT_DAYS.started;
    return (Math.floor(this.changedAt / DAY_MS) + 1 + days) * DAY_MS;
  }

  /** Without any token's hash. */
  get names(): SeatInfo[] {
    return this.seats.map((seat) => ({ name: seat?.name ?? '', ...(seat?.bot && { bot: seat.bot }) }));
  }

  get record(): RecordData {
    return {
      format: 'turnsmith-record',
      version: 1,
      game: this.created.game,
      rulesVersion: this.rulesVersion,
      setup: this.#setup,
      movers: this.#moves.map(({ seat }) => seat),
      moves: this.#moves.map(({ move }) => move),
    };
  }

  seatOf(key: string | undefined): number | null {
    const seat = key === undefined ? -1 : this.seats.findIndex((one) => one?.key === key);
    return seat < 0 ? null : seat;
  }

  /** The ply of the seat's own last move, undo or redo. */
  markOf(seat: number): number {
    return this.#marks[seat] ?? 0;
  }

  hasStandInMoved(seat: number): boolean {
    return this.markOf(seat) > (this.#departures[seat] ?? Infinity);
  }

  hasPlayed(seat: number, id: string): boolean {
    return this.#ids.has(`${seat}:${id}`);
  }

  /** How much of the log of a client that has got this far still stands. */
  standingPartOf({ ply, stamp, moveCount }: Progress): number {
    if (this.#times[ply] !== stamp) return 0;
    let kept = Math.min(moveCount, this.moveCount);
    for (let index = this.#rewinds.length - 1; index >= 0 && this.#rewinds[index]!.ply > ply; index--)
      kept = Math.min(kept, this.#rewinds[index]!.index);
    return kept;
  }

  add(entry: Entry): void {
    this.#times.push(entry.at);
    this.clocks = entry.clocks ?? this.clocks;
    this.isOver ||= entry.over === true;
    switch (entry.type) {
      case 'created':
        return;
      case 'seated':
        return this.#setSeat(entry.seat, entry.who);
      case 'away':
        this.#departures[entry.seat] = this.ply;
        return this.#setSeat(entry.seat, { ...this.seats[entry.seat]!, away: entry.cause });
      case 'back':
        return this.#setSeat(entry.seat, { ...this.seats[entry.seat]!, away: undefined });
      case 'move':
        this.#moves.push({ seat: entry.seat, move: entry.move });
        return this.#noteStep(entry);
      case 'undo':
        this.#takeBack(entry.seat, entry.count!);
        return this.#noteStep(entry);
      case 'redo': {
        const last = this.#undone.findLastIndex(([first]) => first!.seat === entry.seat);
        this.#moves.push(...this.#undone.splice(last, 1).flat());
        return this.#noteStep(entry);
      }
      case 'stopped':
        this.stopReason = entry.reason;
        return;
      case 'rematch':
        this.rematch = { table: entry.table, by: entry.by };
        return;
      case 'migrated':
        return this.#replaceGame(entry.record);
    }
  }

  #setSeat(seat: number, who: Seat | null): void {
    this.seats = this.seats.with(seat, who);
  }

  #noteStep({ seat, id }: { readonly seat: number; readonly id?: string }): void {
    this.#marks[seat] = this.ply;
    if (id !== undefined) this.#ids.add(`${seat}:${id}`);
  }

  #takeBack(seat: number, count: number): void {
    const removed = this.#moves.filter((made) => made.seat === seat).slice(-count);
    this.#rewinds.push({ ply: this.ply, index: this.#moves.indexOf(removed[0]!) });
    this.#moves = this.#moves.filter((made) => !removed.includes(made));
    this.#undone.push(removed);
  }

  #replaceGame({ rulesVersion = 1, setup, moves, movers }: RecordData): void {
    this.rulesVersion = rulesVersion;
    this.#setup = setup;
    this.#moves = moves.map((move, index) => ({ seat: movers![index]!, move }));
    this.#rewinds.push({ ply: this.ply, index: 0 });
  }
}
