import { ONLOOKER, ViewCopier, type Game, type LogEntry, type Refusal } from '@turnsmith/core';
import { Subject, type Observable, type Subscription } from 'rxjs';
import type { Channel } from './channel.js';
import type { Calls, Picture, Progress, Reply, Update } from './protocol/messages.js';
import { applyPatch, diff } from './protocol/patch.js';
import { CLOSED, isPassing, leavesDoubt, UNANSWERED } from './refusals.js';

/** A move, an undo or a redo. */
export type Play =
  | { readonly name: 'move'; readonly turn: number; readonly move: unknown; readonly seenPly?: number }
  | { readonly name: 'undo' | 'redo' };

/** A `Play` that is safe to send twice. `mark` and `view` are those of the position that it is meant for. */
export type OutgoingStep = Play & { readonly id: string; readonly mark: number; readonly view: unknown };

/** How a step has fared. */
export interface Settlement {
  readonly refusal: Refusal | null;
  /** Whether it had to outlast a link or a page. */
  readonly wasHeld: boolean;
  /** Whether its position still stood when it was last sent, so that it cannot have been played long ago. */
  readonly wasCurrent: boolean;
}

interface Pending {
  readonly step: OutgoingStep;
  readonly onSettled: (settlement: Settlement) => void;
  isHeld: boolean;
  /** Whether an earlier try may have been stored. */
  isInDoubt: boolean;
}

const RETRY_MS = 500;
/** No seat has this mark, so a step that names it is never played. Its id still finds out whether it has been. */
const NO_MARK = Number.MAX_SAFE_INTEGER;

/** A copy of what the server shows one seat. It follows the table, and finds its place again after a lost link. */
export class TableWindow {
  /** `null` until the server has first answered. */
  picture: Picture | null = null;
  log: readonly LogEntry[] = [];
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
  readonly #copier = new ViewCopier();
  /** What the server's patches build on. `picture` is a copy of it, since a player may change that in place. */
  #patched: Picture | null = null;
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

  get seat(): number {
    return this.#patched?.seat ?? ONLOOKER;
  }

  /** The view as the server sent it. Only the rules may be given it. */
  get trueView(): unknown {
    return this.#patched?.view;
  }

  /** The place of the picture in the table's log. */
  get ply(): number {
    return this.#progress?.ply ?? 0;
  }

  /** The time of the log's last entry, by the server's clock. */
  get stamp(): number {
    return this.#progress?.stamp ?? 0;
  }

  /** Whether a step is on its way, and neither acknowledged nor refused. */
  get isSending(): boolean {
    return this.#pending !== null;
  }

  /**
   * Sends a step until the server has answered it. `onSettled` is called before the change is announced.
   * @param wasSent Whether another window has sent it before.
   */
  send(step: OutgoingStep, wasSent: boolean, onSettled: Pending['onSettled']): void {
    this.#pending = { step, onSettled, isHeld: wasSent || !this.isAttached, isInDoubt: wasSent };
    this.#sendPending();
    this.#announce();
  }

  onUpdate(update: Update): void {
    if (this.isAttached) this.#announce(this.#apply(update));
  }

  close(reason: Refusal = CLOSED): void {
    if (this.closedBy) return;
    const pending = this.#pending;
    this.closedBy = reason;
    this.#pending = null;
    pending?.onSettled({ refusal: UNANSWERED, wasHeld: true, wasCurrent: false });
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
    if (this.#pending) this.#pending.isHeld = true;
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
    const { now, update } = reply[1];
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
    const { name, view, ...step } = pending.step;
    // The server minds only the seat's own moves, but much else may have happened while a step was held.
    const wasCurrent = !pending.isHeld || (step.mark === this.picture!.mark && !diff(view, this.trueView));
    const mark = wasCurrent ? step.mark : NO_MARK;
    this.#channel.send(name, { window: this.#ask.window, ...step, mark }, (reply) => {
      pending.isInDoubt = !reply || (reply[0] !== null && leavesDoubt(reply[0], pending.isInDoubt));
      if (!reply || this.#pending !== pending) return;
      const isTooFast = reply[0]?.code === 'too-fast' && isPassing(reply[0]);
      if (pending.isInDoubt || isTooFast) return this.#later(() => this.#sendPending());
      const added = !reply[0] && reply[1] ? this.#apply(reply[1]) : [];
      this.#pending = null;
      pending.onSettled({ refusal: reply[0], wasHeld: pending.isHeld, wasCurrent });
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
    const added = wireEntries.map(([seat, turn, events, isByStandIn], offset) => ({
      index: kept + offset,
      seat,
      turn,
      events,
      ...(isByStandIn && { isByStandIn }),
    }));
    const isRewound = kept < this.log.length;
    if (isRewound || added.length > 0) this.log = [...this.log.slice(0, kept), ...added];
    this.#progress = { ply, stamp, moveCount: this.log.length };
    return isRewound ? [] : added.filter(({ index }) => index >= (this.picture?.redoneUpTo ?? 0));
  }
}
