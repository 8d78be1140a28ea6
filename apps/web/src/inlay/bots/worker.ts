import { chooseInlayMove, inlayHint } from 'turnsmith/inlay/bots';
import { expose } from 'comlink';

export interface BotApi {
  readonly chooseInlayMove: typeof chooseInlayMove;
  readonly inlayHint: typeof inlayHint;
}

expose({ chooseInlayMove, inlayHint } satisfies BotApi);
