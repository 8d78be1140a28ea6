import { createShell, defineEntry } from 'turnsmith/shell';
import 'turnsmith/shell/style.css';
import { constructors } from './actions.js';
import { game } from './rules.js';
import './style.css';
import { Art, Table } from './zones.js';

const entry = defineEntry({
  title: 'Windowbox',
  pitch: 'Pick a flower in secret, plant it, and pass your hand on. The best three pots win.',
  game,
  constructors,
  Art,
  Table,
  players: { min: 2, max: 4, usual: 3 },
  bots: { medium: 'Bee', easy: 'Snail', hard: 'Owl' },
  searchWorker: () => new Worker(new URL('./search.ts', import.meta.url), { type: 'module' }),
});

const serviceWorker = import.meta.env.PROD ? 'sw.js' : undefined;
createShell({ games: [entry], storageName: 'my-game', serviceWorker }).mount(
  document.getElementById('root')!,
);
