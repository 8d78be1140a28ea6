import { proxy } from 'comlink';
import type { GameRecord } from 'turnsmith';
import type { InlayReview, InlayReviewOptions, InlayTurnReview } from 'turnsmith/inlay/bots';
import { Thinker } from '../bots/thinker.js';
import type { ReviewApi } from './worker.js';

/** The analysis, off the page's thread. */
export interface Reviewer {
  game(record: GameRecord, options: Required<InlayReviewOptions>): Promise<InlayReview>;
  turn(record: GameRecord, seat: number, signal: AbortSignal): Promise<InlayTurnReview>;
}

export function createReviewer(): Reviewer {
  const thinker = new Thinker<ReviewApi>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  return {
    game: (record, { signal, onProgress, onPartial }) =>
      thinker.think((api) => api.game(record, proxy(onProgress), proxy(onPartial)), signal),
    turn: (record, seat, signal) => thinker.think((api) => api.turn(record, seat), signal),
  };
}
