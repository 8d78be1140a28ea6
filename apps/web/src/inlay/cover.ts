import { lazy } from 'react';
import type { GameCover } from 'turnsmith/shell';

export const QUICK_PLAY = 'game=inlay&seats=human,easy';

export const INLAY_COVER: GameCover = {
  title: 'Inlay',
  facts: '1–6 players',
  pitch: 'Fit pieces into puzzles, earn better pieces, and fill the big ones before the deck runs out.',
  Art: lazy(async () => ({ default: (await import('./art.js')).InlayArt })),
  links: [
    { label: 'Quick play', to: QUICK_PLAY },
    { label: 'Play online', to: 'page=online&game=inlay' },
    { label: 'Set up a game', to: 'page=setup' },
    { label: 'Tutorial', to: 'page=tutorial' },
  ],
};
