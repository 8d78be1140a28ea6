import { lazy } from 'react';
import type { GameCover } from 'turnsmith/shell';

export const DELVE_COVER: GameCover = {
  title: 'Delve',
  facts: '1 player',
  pitch: 'Carry a torch into a new dungeon. Find the keys, open the chests, and get out alive.',
  Art: lazy(async () => ({ default: (await import('./art.js')).DelveArt })),
  links: [
    { label: 'Play Delve', to: 'game=delve' },
    { label: 'Dungeon lab', to: 'page=lab' },
  ],
};
