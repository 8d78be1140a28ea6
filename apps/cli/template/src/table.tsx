// How the game looks. Each part of the look replaces a default, and none is needed.
import { defineEntry } from 'turnsmith/shell';
import { createTable } from 'turnsmith/table';
import 'turnsmith/table/style.css';
import * as rules from './rules.js';

const LOOKS: Record<string, { colour: string; petals: number }> = {
  poppy: { colour: '#e0483e', petals: 4 },
  aster: { colour: '#b56ad9', petals: 8 },
  flax: { colour: '#5b7fe0', petals: 5 },
  marigold: { colour: '#f0a02c', petals: 16 },
};

function Flower({ flower }: { flower: string }) {
  const { colour, petals } = LOOKS[rules.kindOf(flower)];
  const y = 58 - rules.heightOf(flower) * 13;
  return (
    <svg viewBox="0 0 50 70" strokeLinecap="round">
      <rect x="0.5" y="0.5" width="49" height="69" rx="5" fill="#fffcf5" stroke="#bdb198" />
      <path d={`M18 ${y}V65l7-5M18 65l-7-4`} fill="none" stroke="#4c9a5b" strokeWidth="2.5" />
      <circle
        cx="18"
        cy={y}
        r="9"
        pathLength={petals}
        fill={colour}
        stroke={colour}
        strokeWidth={3 + 28 / petals}
        strokeDasharray="0 1"
      />
      <circle cx="18" cy={y} r="7" fill="#fff6dc" />
      <text x="18" y={y + 4} fontSize="11" fontWeight="900" textAnchor="middle">
        {rules.heightOf(flower)}
      </text>
    </svg>
  );
}

function Art() {
  return (
    <div
      style={{
        display: 'flex',
        gap: 8,
        height: '100%',
        padding: 20,
        justifyContent: 'center',
        background: '#4c9a5b',
      }}
    >
      {['poppy 3', 'flax 1', 'marigold 2', 'aster 3'].map((flower) => (
        <Flower key={flower} flower={flower} />
      ))}
    </div>
  );
}

export const table = createTable(rules, {
  zones: {
    hand: { showsKnown: false, face: (flower) => <Flower flower={flower} /> },
    picked: { as: 'row' },
    box: { area: 'middle' },
  },
  hide: ['stock'],
  status: ({ box }, t) =>
    t('Pick {pick} of {picks}', { pick: Math.min(box[0].length + 1, rules.PICKS), picks: rules.PICKS }),
  help: `Everyone picks a flower in secret. Then all are planted, and each hand goes to the next player.

A flower scores its height. If your box has three or more of one kind, they score double.`,
});

export const entry = defineEntry({
  title: 'Windowbox',
  pitch: 'Pick a flower in secret, plant it, and pass your hand on. The best box wins.',
  Art,
  ...table,
  players: { ...table.players, usual: 3 },
  searchWorker: () => new Worker(new URL('./rules.ts', import.meta.url), { type: 'module' }),
});
