import {
  diff,
  type Picture,
  type Progress,
  type TableInfo,
  type Update,
  type WireEntry,
} from '@turnsmith/client';
import { ONLOOKER, type Refusal } from '@turnsmith/core';
import { Encoded } from '../encoded.js';
import { NO_SEAT, SEAT_REPLACED } from '../refusals.js';
import { pictureOf, shownGameOf } from '../tables/picture.js';
import type { Table } from '../tables/table.js';

export const TIME_TO_SHOW_MS: number = 3000;

/** Where a window's news goes. */
export interface Outlet {
  readonly hasChat: boolean;
  /** Whether its page says that it is in sight, within `TIME_TO_SHOW_MS`. */
  isInSight(): Promise<boolean>;
  update(update: Encoded): void;
  closed(reason: Refusal): void;
}

/** What a window is due, worked out before the change is committed. */
export interface News {
  /** An `Update`, or `null` if the client is up to date. */
  readonly update: Encoded | null;
  readonly picture: Picture;
  readonly progress: Progress;
}

/** The seat that a key holds now, or why it holds none. Without a key it is an onlooker's. */
export function seatFor({ ledger }: Table, key: string | undefined): number | Refusal {
  if (key === undefined) return ONLOOKER;
  return ledger.seatOf(key) ?? (ledger.hasReplaced(key) ? SEAT_REPLACED : NO_SEAT);
}

/** One client's view on one table. It remembers what was sent, so as to send only the difference. */
export class Window {
  /** The hash of its token, unless it is an onlooker's. It keeps no seat's number, since that can change. */
  readonly key: string | undefined;
  readonly outlet: Outlet;
  #picture: Picture | null = null;
  #progress: Progress | undefined;

  constructor(key: string | undefined, outlet: Outlet, since: Progress | undefined) {
    this.key = key;
    this.outlet = outlet;
    this.#progress = since;
  }

  /** How many moves of the client's log still stand. */
  keptOf(table: Table): number {
    const game = shownGameOf(table);
    const progress = this.#progress;
    if (!game || !progress) return 0;
    if (table.migration && progress.ply < table.ledger.lastStepPly) return 0;
    return Math.min(table.ledger.standingPartOf(progress), game.moveCount);
  }

  /** It changes nothing, and throws what the game throws. */
  newsOf(table: Table, info: TableInfo, seat: number): News {
    const { ply, stamp } = table.ledger;
    const picture = pictureOf(table, info, seat, this.outlet.hasChat);
    const kept = this.keptOf(table);
    const added = (shownGameOf(table)?.logFor(seat, kept) ?? []).map((entry, offset): WireEntry =>
      table.ledger.isByStandIn(kept + offset) ? [entry[0], entry[1], entry[2], true] : entry,
    );
    const patch = diff(this.#picture, picture);
    const isNews = patch !== null || added.length > 0 || kept !== this.#progress?.moveCount;
    const progress = { ply, stamp, moveCount: kept + added.length };
    const update: Update = [ply, stamp, patch, kept, added];
    return { update: isNews ? new Encoded(JSON.stringify(update)) : null, picture, progress };
  }

  markSent({ picture, progress }: News): void {
    this.#picture = picture;
    this.#progress = progress;
  }
}
