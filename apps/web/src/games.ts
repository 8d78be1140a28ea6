import { GALLERY } from '@turnsmith/gallery/games';
import type { GameEntry, GameListing } from 'turnsmith/shell';
import { DELVE_COVER } from './delve/cover.js';
import { INLAY_COVER } from './inlay/cover.js';

export const GAMES: readonly GameListing<GameEntry>[] = [
  { ...INLAY_COVER, id: 'inlay', load: async () => (await import('./inlay/entry.js')).entry },
  { ...DELVE_COVER, id: 'delve', load: async () => (await import('./delve/entry.js')).entry },
  ...GALLERY,
];
