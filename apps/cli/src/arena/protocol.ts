import type { GameRequest } from '@turnsmith/core';
import type { InlayMove, InlayView } from '@turnsmith/inlay';
import type { InlayBotLevel } from '@turnsmith/inlay/bots';
import type { Thread } from '../runner/thread.js';

/** A bot as the command line names it: a built-in level, or the file URL of a module. */
export type Entrant =
  { readonly name: string; readonly level: InlayBotLevel } | { readonly name: string; readonly url: string };

/** A bot's place in one game. */
export interface Seating {
  readonly game: number;
  readonly seat: number;
  readonly seed: number;
  readonly entrant: Entrant;
}

/** What a thread is asked. To `sit` makes the seat's bot, unless it has one for that game already. */
export type Question =
  | ({ readonly kind: 'sit' } & Seating)
  | { readonly kind: 'move'; readonly request: GameRequest<InlayMove>; readonly view: InlayView }
  | { readonly kind: 'turnEnded'; readonly game: number; readonly seat: number; readonly gameOver: boolean };

/** The answer to a question for a move. The others have none. */
export interface Answer {
  readonly move?: InlayMove;
  readonly ms: number;
}

export type BotThread = Thread<Question, Answer | undefined>;
