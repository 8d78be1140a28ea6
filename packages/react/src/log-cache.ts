import type { GameFeed, LogEntry } from '@turnsmith/core';

/** Each seat's log, filtered once for each move, so that old entries keep their identity and cost nothing. */
export class LogCache {
  readonly #logs = new Map<number, readonly LogEntry[]>();

  /** Must be called at every position, or a move that was undone and replaced would stay. */
  forgetFrom(moveCount: number): void {
    for (const [seat, log] of this.#logs)
      if (log.length > moveCount) this.#logs.set(seat, log.slice(0, moveCount));
  }

  read(session: GameFeed, seat: number): readonly LogEntry[] {
    const known = this.#logs.get(seat) ?? [];
    const added = session.logFor(seat, known.length);
    const log = added.length > 0 ? [...known, ...added] : known;
    this.#logs.set(seat, log);
    return log;
  }
}
