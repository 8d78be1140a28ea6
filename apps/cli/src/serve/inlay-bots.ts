// The module that the server's bot processes load.
import type { Player } from '@turnsmith/core';
import type { Inlay } from '@turnsmith/inlay';
import { createInlayBot, type InlayBotLevel } from '@turnsmith/inlay/bots';

export { inlay as game } from '@turnsmith/inlay';

export function createBot(level: InlayBotLevel, seed: number): Player<Inlay> {
  return createInlayBot({ level, seed });
}
