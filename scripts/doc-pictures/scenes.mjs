// What each picture of the docs shows. `sample` is a sample's file name, or a table of the gallery. `zones` are drawn
// alone, and without them the whole table is. `moves` are played, and then the buttons of `presses` are pressed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../package-layout.mjs';

const gallery = join(root, 'packages/gallery/src');

/** A gallery game after the first moves of its stored record. */
function fromGallery(name, count) {
  const { setup, moves, movers } = JSON.parse(readFileSync(join(gallery, `fixtures/${name}.json`), 'utf8'));
  return { sample: join(gallery, name, 'table.tsx'), setup, moves: moves.slice(0, count), movers };
}

const laid = (cards) => Object.entries(cards).map(([card, square]) => ({ type: 'lay', card, square }));

export const SCENES = {
  neighbours: {
    sample: 'neighbours-table.tsx',
    size: [960, 600],
    setup: { stock: 'TC JC KC AC TD QD KD JS QC JD AD TS KS JH QH AH'.split(' ') },
    moves: laid({ QH: 5, QD: 6, JD: 2, JC: 1, AH: 4, KD: 7 }),
    presses: [/^queen of clubs/, /^b1/],
  },
  hearts: { ...fromGallery('hearts', 11), size: [1100, 640], presses: [/available/] },
  fenmarket: { ...fromGallery('trading', 71), size: [1200, 700] },
  'zone-hand': { sample: 'hand-zone.tsx', zones: ['hand'], size: [560, 160], presses: [/^9.*available/] },
  'zone-piles': { sample: 'pile-zones.tsx', zones: ['stock', 'market'], size: [520, 140] },
  'zone-grid': { sample: 'grid-zone.tsx', zones: ['squares'], size: [330, 330], presses: [/^b4/] },
  'zone-hexes': {
    sample: 'hex-zones.tsx',
    size: [480, 480],
    moves: [{ type: 'tower', corner: 9 }],
    presses: [/available/],
    crop: '.tk-board',
  },
  'zone-values': { sample: 'value-zones.tsx', zones: ['dice', 'best', 'leader'], size: [400, 90] },
  'zone-stacks': {
    sample: 'stacks-zone.tsx',
    zones: ['gems'],
    size: [380, 150],
    presses: [/^3 ruby/, /^3 ruby/],
  },
  'zone-pickers': {
    sample: 'pickers.tsx',
    zones: [],
    size: [520, 140],
    presses: [/^East/, /more/, /more/, /^oil/, /^oil/],
  },
};
