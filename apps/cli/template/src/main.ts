import { createRandom } from 'turnsmith';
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
  curtain: true,
  players: { min: 2, max: 4, usual: 3 },
  bots: { random: 'Bee' },
  createBot: (_name, seed) => ({
    getActionAsync: async ({ view }) => game.sampleMove!(view, createRandom(seed + 4 * view.turn)),
  }),
});

const serviceWorker = import.meta.env.PROD ? 'sw.js' : undefined;
createShell({ games: [entry], storageName: 'my-game', serviceWorker }).mount(
  document.getElementById('root')!,
);
