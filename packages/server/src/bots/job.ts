import type { GameRequest } from '@turnsmith/core';

/** One move for a bot's thread to find. */
export interface BotJob {
  readonly module: string;
  readonly name: string;
  readonly seed: number;
  readonly request: GameRequest;
  readonly view: unknown;
}

/** The thread says when it has loaded the bot, because only then does its time begin to run. */
export type BotReport =
  | { readonly kind: 'thinking' }
  | { readonly kind: 'moved'; readonly move: unknown }
  | { readonly kind: 'failed'; readonly message: string };
