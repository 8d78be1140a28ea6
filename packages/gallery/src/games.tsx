// The gallery on a menu. Each game's code is fetched when it is opened.
import type { GameEntry, GameListing } from 'turnsmith/shell';
import draughtsCover from './draughts/cover.svg?no-inline';
import heartsCover from './hearts/cover.svg?no-inline';
import tradingCover from './trading/cover.svg?no-inline';

const artOf = (source: string) => () => (
  <img src={source} alt="" width="100%" height="100%" style={{ objectFit: 'cover', display: 'block' }} />
);

export const GALLERY: readonly GameListing<GameEntry>[] = [
  {
    id: 'draughts',
    title: 'Draughts',
    facts: '2 players',
    pitch: 'Jump your rival’s men, crown your own, and leave them without a move.',
    Art: artOf(draughtsCover),
    load: async () => (await import('./draughts/table.js')).entry,
  },
  {
    id: 'hearts',
    title: 'Hearts',
    facts: '4 players',
    pitch: 'Duck the hearts and the queen of spades, or be bold and take them all.',
    Art: artOf(heartsCover),
    load: async () => (await import('./hearts/table.js')).entry,
  },
  {
    id: 'trading',
    title: 'Fenmarket',
    facts: '3–4 players',
    pitch: 'Settle the fens, haggle for what you lack, and be the first to seven points.',
    Art: artOf(tradingCover),
    load: async () => (await import('./trading/table.js')).entry,
  },
];
