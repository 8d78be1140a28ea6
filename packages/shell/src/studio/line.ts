// What the workbench shares with the pages in its frames. They run on one thread, so each call is answered at once,
// and they pass JSON, since each page has classes of its own.
import type { SeatInfo } from '@turnsmith/core';
import type { Step } from './timeline.js';

/** The way to the position that is shown. */
export interface Line {
  readonly setup: unknown;
  readonly seats: readonly SeatInfo[];
  readonly steps: readonly Step[];
}

export interface LineSource {
  /** A `Line`, or `null` while the setup fails. */
  read(this: void): string;
  /** Returns the function that unsubscribes. */
  subscribe(this: void, onChange: () => void): () => void;
  /** Takes the steps that lead to the position after a move, an undo or a redo. */
  report(this: void, steps: string): void;
  /** Takes an error that the rules have thrown. */
  fail(this: void, message: string): void;
}

/** A seat's frame, as the page inside it finds it. */
export interface SeatFrameElement extends HTMLIFrameElement {
  lineSource?: LineSource;
}
