import { diff, type Picture, type Progress, type TableInfo, type Update } from '@turnsmith/client';
import type { Refusal } from '@turnsmith/core';
import { hasStarted, logOf, pictureOf, pictureWithoutGame } from '../tables/picture.js';
import type { Table } from '../tables/table.js';

/** Where a window's news goes. */
export interface Outlet {
  update(update: Update): void;
  closed(reason: Refusal): void;
}

/** One client's view on one table. It remembers what was sent, so as to send only the difference. */
export class Window {
  readonly seat: number;
  /** The hash of its token, unless it is an onlooker's. */
  readonly key: string | undefined;
  readonly outlet: Outlet;
  #picture: Picture | null = null;
  #progress: Progress | undefined;

  constructor(seat: number, key: string | undefined, outlet: Outlet, since: Progress | undefined) {
    this.seat = seat;
    this.key = key;
    this.outlet = outlet;
    this.#progress = since;
  }

  /** What brings the client up to date, or `null` if it is. Throws what a game that is still going throws. */
  next(table: Table, info: TableInfo): Update | null {
    const { ledger } = table;
    const picture = this.#pictureOf(table, info);
    const isCurrent = this.#progress && hasStarted(table) && !table.isMigrating;
    const kept = isCurrent ? ledger.standingPartOf(this.#progress!) : 0;
    const added = logOf(table, this.seat, kept);
    const patch = diff(this.#picture, picture);
    const isNews = patch !== null || added.length > 0 || kept !== this.#progress?.moveCount;
    this.#picture = picture;
    this.#progress = { ply: ledger.ply, stamp: ledger.changedAt, moveCount: kept + added.length };
    return isNews ? [ledger.ply, ledger.changedAt, patch, kept, added] : null;
  }

  #pictureOf(table: Table, info: TableInfo): Picture {
    try {
      return pictureOf(table, info, this.seat);
    } catch (error) {
      if (table.isPlaying) throw error;
      return pictureWithoutGame(info, this.#picture);
    }
  }
}
