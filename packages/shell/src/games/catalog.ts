import { InputError, phrase } from '@turnsmith/core';
import type { GameListing } from './game-cover.js';
import { idOf, type GameEntry } from './game-entry.js';

export type Listing = GameListing<GameEntry> & { readonly isSolo?: boolean };

/** Whether the game's card on the menu leads to online play. */
export function offersOnlinePlay({ links, isSolo }: Listing): boolean {
  return links?.some(({ to }) => new URLSearchParams(to).get('page') === 'online') ?? !isSolo;
}

/** The games of one app. */
export class Catalog {
  readonly listings: readonly Listing[];
  readonly ids: readonly string[];

  constructor(games: readonly (GameEntry | Listing)[]) {
    this.listings = games.map((game) =>
      'load' in game
        ? game
        : { ...game, id: idOf(game), isSolo: game.players.max < 2, load: async () => game },
    );
    this.ids = this.listings.map(({ id }) => id);
    const repeated = this.ids.find((id, index) => this.ids.indexOf(id) !== index);
    if (repeated) throw new Error(`Two games have the id “${repeated}”. Give each game an id of its own.`);
    if (games.length === 0) throw new Error('The shell needs at least one game.');
  }

  titleOf(id: string): string {
    return this.listings.find((listing) => listing.id === id)?.title ?? id;
  }

  /** Fetches a game's code. A link may give its id in any case. */
  async load(id: string): Promise<GameEntry> {
    const listing =
      this.listings.find((each) => each.id === id) ??
      this.listings.find((each) => each.id.toLowerCase() === id.toLowerCase());
    if (!listing) {
      throw new InputError(
        'unknown-game',
        phrase('There is no game “{id}”. {count, plural, one {The game is} other {The games are}} {games}.', {
          id: id.slice(0, 40),
          count: this.ids.length,
          games: this.ids,
        }),
      );
    }
    const entry = await listing.load();
    if (idOf(entry) === listing.id) return entry;
    throw new Error(`The game listed as “${listing.id}” has the id “${idOf(entry)}”.`);
  }

  loadAll(): Promise<GameEntry[]> {
    return Promise.all(this.ids.map((id) => this.load(id)));
  }
}
