import { useSyncExternalStore } from 'react';
import { messageOf, type GameRecord } from 'turnsmith';
import type { InlayReview } from 'turnsmith/inlay/bots';
import type { Reviewer } from './reviewer.js';

export interface RunState {
  readonly stage: 'running' | 'done' | 'cancelled' | 'failed';
  /** As much as there is. */
  readonly review?: InlayReview;
  readonly progress?: { readonly done: number; readonly total: number };
  /** Of the failure. */
  readonly cause?: string;
}

/** The work on one game's review. It outlives the page, which the shell builds afresh on Back and Forward. */
export class ReviewRun {
  readonly #record: GameRecord;
  readonly #reviewer: Reviewer;
  readonly #listeners = new Set<() => void>();
  #state: RunState = { stage: 'running' };
  #stop: AbortController | undefined;

  constructor(record: GameRecord, reviewer: Reviewer) {
    this.#record = record;
    this.#reviewer = reviewer;
  }

  get state(): RunState {
    return this.#state;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  isOf(record: GameRecord): boolean {
    return JSON.stringify(record) === JSON.stringify(this.#record);
  }

  /** Does nothing while the work is under way, or done. */
  start(): void {
    if (this.#stop) return;
    const { signal } = (this.#stop = new AbortController());
    const update = (change: Partial<RunState>): void => {
      // A worker's reports travel apart from its result, and may arrive after it.
      if (!signal.aborted && this.#state.stage === 'running') this.#set({ ...this.#state, ...change });
    };
    this.#set({ stage: 'running' });
    this.#reviewer
      .game(this.#record, {
        signal,
        onProgress: (done, total) => update({ progress: { done, total } }),
        onPartial: (review) => update({ review }),
      })
      .then(
        (review) => update({ stage: 'done', review }),
        (error: unknown) => signal.aborted || this.#end({ stage: 'failed', cause: messageOf(error) }),
      );
  }

  cancel(): void {
    this.#end({ stage: 'cancelled' });
  }

  #end(state: RunState): void {
    this.#stop?.abort();
    this.#stop = undefined;
    this.#set(state);
  }

  #set(state: RunState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}

export function useRunState(run: ReviewRun): RunState {
  return useSyncExternalStore(run.subscribe, () => run.state);
}
