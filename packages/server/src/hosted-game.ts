import type { Game } from '@turnsmith/core';

/** A game with its bots. */
export interface HostedGame {
  readonly game: Game;
  /**
   * Its name in notices, and in the preview of an invite. Default: the title of a served app that has no other game,
   * or else the `id`.
   */
  readonly title?: string;
  /** Without them, a bot of any name plays the game's `sampleMove`. */
  readonly bots?: {
    /**
     * A JavaScript or TypeScript module, run in child processes. It exports `game`, and either
     * `createBot(name, seed)` or the `search` of `defineSearch`, whose levels are then the names.
     */
    readonly module: URL;
    readonly names: readonly string[];
    /** The one that carries on for a person. Default: the first. */
    readonly standIn?: string;
  };
}

/** By the game's `id`. */
export type Catalog = ReadonlyMap<string, HostedGame>;

export function catalogOf(games: readonly (Game | HostedGame)[]): Catalog {
  const catalog = new Map<string, HostedGame>();
  for (const given of games) {
    const hosted = 'game' in given ? given : { game: given };
    const id = hosted.game.id ?? 'game';
    if (catalog.has(id)) throw new Error(`Two games have the id "${id}". Give each its own.`);
    catalog.set(id, hosted);
  }
  if (catalog.size === 0) throw new Error('A server needs at least one game.');
  return catalog;
}

export function canBotsPlay({ game, bots }: HostedGame): boolean {
  return bots !== undefined || game.sampleMove !== undefined;
}

export function titleOf({ title, game: { id = 'game' } }: HostedGame): string {
  return title ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}
