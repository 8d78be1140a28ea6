import type { ComponentType } from 'react';

/** What the menu shows of a game. */
export interface GameCover {
  readonly title: string;
  /** A few words beside the title, such as “2–4 players”. */
  readonly facts?: string;
  /** A sentence or two about the game. */
  readonly pitch?: string;
  /** A picture, which fills a box of 11 by 5. It may be `lazy`. */
  readonly Art?: ComponentType;
  /** The ways in, the main one first. `to` is a query string. Default: Quick play, the setup screen and Play online. */
  readonly links?: readonly { readonly label: string; readonly to: string }[];
}

/** A game whose code is fetched only when it is needed. */
export interface GameListing<Entry> extends GameCover {
  /** The game's `id`. */
  readonly id: string;
  readonly load: () => Promise<Entry>;
}
