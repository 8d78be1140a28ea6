import { expose } from 'comlink';
import type { GameRecord } from 'turnsmith';
import { reviewInlayGame, reviewInlayTurn, type InlayReview } from 'turnsmith/inlay/bots';

export interface ReviewApi {
  readonly game: (
    record: GameRecord,
    onProgress: (done: number, total: number) => void,
    onPartial: (review: InlayReview) => void,
  ) => Promise<InlayReview>;
  readonly turn: typeof reviewInlayTurn;
}

expose({
  game: (record, onProgress, onPartial) => reviewInlayGame(record, { onProgress, onPartial }),
  turn: reviewInlayTurn,
} satisfies ReviewApi);
