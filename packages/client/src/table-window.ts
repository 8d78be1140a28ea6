import { ONLOOKER, ViewCopier, type Game, type LogEntry, type Refusal } from '@turnsmith/core';
import { Subject, type Observable, type Subscription } from 'rxjs';
import type { Channel } from './channel.js';
import type { Calls, Picture, Progress, Reply, Update } from './protocol/messages.js';
import { applyPatch } from './protocol/patch.js';
import { randomHex } from './random-hex.js';
import { CLOSED, isPassing, leavesDoubt } from './refusals.js';

/** A move, an undo or a redo, without what makes it safe to send twice. */
export type Step =
  | { readonly name: 'move'; readonly turn: number; readonly move: unknown; readonly mark: number }
  | { readonly name: 'undo' | 'redo'; readonly mark: number };

interface Pending {
  readonly step: Step;
  readonly id: string;
  readonly onSettled: (refusal: Refusal | null) => void;
  /** Whether an earlier try may have been stored. */
  isInDoubt: boolean;
}

const RETRY_MS = 500;

/** A copy of what the server shows one seat. It follows the table, and finds its place again after a lost link. */
export class TableWindow {
  /** `null` until the server has first answered. */
  picture: Picture | null = null;
  log: readonly LogEntry[] = [];
  seat: number = ONLOOKER;
  /** Whether `picture` is up to date. */
  isAttached = false;
  /** Why it has ended for good. */
  closedBy: Refusal | null = null;
  /** The server's time less this machine's. */
  clockOffset = 0;

  readonly #channel: Channel;
  readonly #ask: Calls['watch']['ask'];
  readonly #changed = new Subject<void>();
  readonly #played = new Subject<LogEntry>();
  readonly #following: Subscription;
  /** Tells this window's steps from those of the seat's other devices. */
  readonly #idPrefix = randomHex(5);
  readonly #copier = new ViewCopier();
  /** What the server's patches build on. `picture` is a copy of it, since a player may change that in place. */
  #patched: Picture | null = null;
  #stepsSent = 0;
  #progress: Progress | undefined;
  #pending: Pending | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  readonly changed$: Observable<void> = this.#changed.asObservable();
  /** Each move that is news, after its position. */
  readonly played$: Observable<LogEntry> = this.#played.asObservable();

  constructor(channel: Channel, window: number, game: Game, table: string, token: string | undefined) {
    this.#channel = channel;
    this.#ask = { window, table, token, game: game.id ?? 'game', rulesVersion: game.rulesVersion ?? 1 };
    // Later, so that whoever makes the window hears of all that happens to it.
    this.#following = channel.status$.subscribe(() => queueMicrotask(() => this.#attach()));
    this.#following.add(channel.status$.subscribe((status) => status !== 'online' && this.#detach()));
  }

  /** The view as the server sent it. Only the rules may be given it. */
  get trueView(): unknown {
    return this.#patched?.view;
  }

  /** Whether a step is on its way, and neither acknowledged nor refused. */
  get isSending(): boolean {
    return this.#pending !== null;
  }

  /** Sends a step until the server has answered it. `onSettled` is called before the change is announced. */
  send(step: Step, onSettled: Pending['onSettled']): void {
    this.#pending = {
      step,
      id: this.#idPrefix + (this.#stepsSent++).toString(36),
      onSettled,
      isInDoubt: false,
    };
    this.#sendPending();
    this.#announce();
  }

  onUpdate(update: Update): void {
    if (this.isAttached) this.#announce(this.#apply(update));
  }

  close(reason: Refusal = CLOSED): void {
    if (this.closedBy) return;
    this.closedBy = reason;
    this.#pending = null;
    this.#following.unsubscribe();
    this.#channel.send('unwatch', { window: this.#ask.window }, () => {});
    this.#detach();
  }

  #announce(played: readonly LogEntry[] = []): void {
    this.#changed.next();
    for (const entry of played) this.#played.next(entry);
  }

  #detach(): void {
    this.isAttached = false;
    clearTimeout(this.#retry);
    this.#announce();
  }

  #attach(): void {
    const { status, refusal } = this.#channel;
    if (status === 'closed') return this.close(refusal ?? CLOSED);
    if (status !== 'online' || this.closedBy) return;
    this.#channel.send('watch', { ...this.#ask, since: this.#progress }, (reply) => this.#onAttached(reply));
  }

  #onAttached(reply: Reply<Calls['watch']['answer']> | null): void {
    if (!reply || this.closedBy) return;
    if (reply[0]) return isPassing(reply[0]) ? this.#later(() => this.#attach()) : this.close(reply[0]);
    const { seat, now, update } = reply[1];
    this.seat = seat;
    this.clockOffset = now - Date.now();
    this.isAttached = true;
    const isFirst = this.picture === null;
    const added = this.#apply(update);
    this.#sendPending();
    this.#announce(isFirst ? [] : added);
  }

  #sendPending(): void {
    const pending = this.#pending;
    if (!pending || !this.isAttached) return;
    const { name, ...step } = pending.step;
    this.#channel.send(name, { window: this.#ask.window, id: pending.id, ...step }, (reply) => {
      pending.isInDoubt = !reply || (reply[0] !== null && leavesDoubt(reply[0], pending.isInDoubt));
      if (!reply || this.#pending !== pending) return;
      const isTooFast = reply[0]?.code === 'too-fast' && isPassing(reply[0]);
      if (pending.isInDoubt || isTooFast) return this.#later(() => this.#sendPending());
      const added = !reply[0] && reply[1] ? this.#apply(reply[1]) : [];
      this.#pending = null;
      pending.onSettled(reply[0]);
      this.#announce(added);
    });
  }

  #later(retry: () => void): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(retry, RETRY_MS);
  }

  /** Returns the entries that are news: none that an undo or a redo only tells again. */
  #apply([ply, stamp, patch, kept, wireEntries]: Update): readonly LogEntry[] {
    if (patch) {
      this.#patched = applyPatch(this.#patched, patch) as Picture;
      this.picture = this.#copier.copy(this.#patched);
    }
    const added = wireEntries.map(([seat, turn, events], offset) => ({
      index: kept + offset,
      seat,
      turn,
      events,
    }));
    const isRewound = kept < this.log.length;
    if (isRewound || added.length > 0) this.log = [...this.log.slice(0, kept), ...added];
    this.#progress = { ply, stamp, moveCount: this.log.length };
    return isRewound ? [] : added.filter(({ index }) => index >= (this.picture?.redoneUpTo ?? 0));
  }
}
