import { expose } from 'comlink';
import type { GameRecord } from 'turnsmith';
import { reviewInlayGame, reviewInlayTurn, type InlayReview } from 'turnsmith/inlay/bots';

export interface ReviewApi {
  readonly game: (
    record: GameRecord,
    onProgress: (done: number, total: number) => void,
  ) => Promise<InlayReview>;
  readonly turn: typeof reviewInlayTurn;
}

expose({
  game: (record, onProgress) => reviewInlayGame(record, { onProgress }),
  turn: reviewInlayTurn,
} satisfies ReviewApi);
