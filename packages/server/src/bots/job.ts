import type { GameRequest } from '@turnsmith/core';

/** One move for a bot's process to find. */
export interface BotJob {
  readonly module: string;
  readonly name: string;
  readonly seed: number;
  readonly request: GameRequest;
  readonly view: unknown;
}

/** What a bot's process says about its job. */
export type BotReport =
  /** The module is loaded. Only now does the bot's time begin to run. */
  | { readonly kind: 'thinking' }
  /** `ms` is measured in the process, so that it leaves out the way there and back. */
  | { readonly kind: 'moved'; readonly move: unknown; readonly ms: number }
  /** The bot threw, and the process can take another job. */
  | { readonly kind: 'threw'; readonly message: string }
  /** The process is of no more use. */
  | { readonly kind: 'broken'; readonly message: string };
