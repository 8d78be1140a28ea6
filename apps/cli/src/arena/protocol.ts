import type { GameRequest } from '@turnsmith/core';
import type { InlayMove, InlayView } from '@turnsmith/inlay';
import type { InlayBotLevel } from '@turnsmith/inlay/bots';

/** A bot as the command line names it: a built-in level, or the file URL of a module. */
export type Entrant =
  { readonly name: string; readonly level: InlayBotLevel } | { readonly name: string; readonly url: string };

/** What a thread is asked. A seat's bot is made anew whenever `game` changes. */
export interface Question {
  readonly game: number;
  readonly seed: number;
  readonly entrant: Entrant;
  readonly request: GameRequest<InlayMove>;
  readonly view: InlayView;
}

/** A thread answers once when it has loaded its bot, and then once for each question. */
export type Answer = { readonly move?: InlayMove; readonly ms: number } | { readonly error: string };
