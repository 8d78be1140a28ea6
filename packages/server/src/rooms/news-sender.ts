import type { TableInfo } from '@turnsmith/client';
import { ONLOOKER, phrase, phraseOf, type Phrase, type Refusal } from '@turnsmith/core';
import type { Encoded } from '../encoded.js';
import { isRefusal, refusalOf } from '../refusals.js';
import { RuleTimeout } from '../rule-runner.js';
import { NotJsonError } from '../tables/live-game.js';
import { infoOf, type Attendance } from '../tables/picture.js';
import type { Table } from '../tables/table.js';
import { seatFor, type News, type Window } from './window.js';

/** What each window is due: its news, or the reason why it closes. */
export type Deliveries = ReadonlyMap<Window, News | Refusal>;

interface NewsRoom {
  attendance(): Attendance;
  /** The game's code has failed to show the table to a seat, or with `null` to some seat. */
  onFailure(seat: number | null, error: unknown): void;
}

const NOT_SHOWN = phrase('The game’s rules ran into an error, so the table cannot be shown.');

/** An error's own words could hold a secret, so only a fault in what `seat` itself is sent is spelled out. */
export function failureFor(seat: number | null, sentence: Phrase, cause: unknown): Refusal {
  const isOwn = cause instanceof NotJsonError && (cause.seat === seat || cause.seat === null);
  return refusalOf(
    'game-failed',
    isOwn || cause instanceof RuleTimeout
      ? phrase('{sentence} {cause}', { sentence, cause: phraseOf(cause) })
      : sentence,
  );
}

/** Works out what each window on a table is due, and sends it. The two are apart, so that a commit can come between. */
export class NewsSender {
  readonly #windows: Set<Window>;
  readonly #room: NewsRoom;
  #described: { readonly inputs: readonly unknown[]; readonly info: TableInfo } | null = null;
  /** The seat whose news is being worked out. It stays set if that is cut off. */
  #showing: number | undefined;
  /** Set once the game's `publicView` has not returned. The players go on without onlookers. */
  #noOnlookers: Refusal | undefined;

  constructor(windows: Set<Window>, room: NewsRoom) {
    this.#windows = windows;
    this.#room = room;
  }

  /** For whenever someone comes or goes. */
  forgetAttendance(): void {
    this.#described = null;
  }

  /** It runs the game's code. With `mustShowSeats` it throws what that throws for a seat. */
  prepare(table: Table, mustShowSeats: boolean): Deliveries {
    const deliveries = new Map<Window, News | Refusal>();
    for (const window of this.#windows) {
      const seat = seatFor(table, window.key);
      if (isRefusal(seat)) {
        deliveries.set(window, seat);
        continue;
      }
      const refusal = seat === ONLOOKER ? this.#noOnlookers : undefined;
      this.#showing = seat;
      try {
        deliveries.set(window, refusal ?? window.newsOf(table, this.#infoOf(table), seat));
      } catch (error) {
        if (mustShowSeats && seat !== ONLOOKER) throw error;
        deliveries.set(window, this.cannotShow(seat, error));
      }
    }
    this.#showing = undefined;
    return deliveries;
  }

  /** Says whether it was an onlooker's view that was cut off, and if so admits no more of them. */
  blameOnlookers(cause: unknown): boolean {
    const isTheirs = cause instanceof RuleTimeout && this.#showing === ONLOOKER && !this.#noOnlookers;
    this.#showing = undefined;
    if (isTheirs) this.#noOnlookers = this.cannotShow(ONLOOKER, cause);
    return isTheirs;
  }

  /** Reports the failure, and gives what the seat's window is told. */
  cannotShow(seat: number | null, error: unknown): Refusal {
    this.#room.onFailure(seat, error);
    return failureFor(seat, NOT_SHOWN, error);
  }

  /** Sends each window its update, but for that of `kept`, which is returned. */
  send(deliveries: Deliveries, kept: Window | undefined): Encoded | Refusal | null {
    let keptBack: Encoded | Refusal | null = null;
    for (const [window, news] of deliveries) {
      if (!this.#windows.has(window)) continue;
      if (isRefusal(news)) {
        window.outlet.closed(news);
        this.#windows.delete(window);
        if (window === kept) keptBack = news;
        continue;
      }
      window.markSent(news);
      if (window === kept) keptBack = news.update;
      else if (news.update) window.outlet.update(news.update);
    }
    return keptBack;
  }

  /** A move seldom changes it, and the same object costs nothing to compare. */
  #infoOf(table: Table): TableInfo {
    // Each reading of the whole log makes new seats.
    const { seats, rematch, seatRequests, listedUntil } = table.ledger;
    const inputs = [
      seats,
      rematch,
      seatRequests,
      listedUntil,
      table.status,
      table.setAside,
      table.canBeCalledOff,
    ];
    const last = this.#described;
    if (last?.inputs.every((input, index) => input === inputs[index])) return last.info;
    const info = infoOf(table, this.#room.attendance());
    this.#described = { inputs, info };
    return info;
  }
}
