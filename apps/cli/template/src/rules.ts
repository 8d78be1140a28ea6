// The whole game. The app, the bots, the server and `npm run playtest` all start from this file.
import { deck, defineRules, defineZones, perSeat, pile } from 'turnsmith/rules';

const KINDS = ['poppy', 'aster', 'flax', 'marigold'];
export const PICKS = 8;

/** A flower is its kind and its height, such as `poppy 2`. There are three of each. */
const FLOWERS = KINDS.flatMap((kind) => [1, 1, 1, 2, 2, 2, 3, 3, 3].map((height) => `${kind} ${height}`));
export const kindOf = (flower: string) => flower.slice(0, -2);
export const heightOf = (flower: string) => Number(flower.slice(-1));

const { zones, action, pick } = defineZones({
  stock: deck(FLOWERS),
  hand: perSeat(pile(FLOWERS, { seenBy: 'owner' })),
  picked: perSeat(pile(FLOWERS, { seenBy: 'owner' })),
  box: perSeat(pile(FLOWERS, { seenBy: 'all' })),
});

const plant = action({
  choose: { flower: pick.piece('hand') },
  prompts: { flower: 'Pick a flower for your box.' },
  log: '{seat} picked a flower.',
  effect: (table, { flower }) => table.move('hand', 'picked', flower),
});

/** A kind scores its heights, and double with three flowers or more. */
function scoreKind(box: readonly string[], kind: string) {
  const heights = box.filter((flower) => kindOf(flower) === kind).map(heightOf);
  return heights.reduce((sum, height) => sum + height, 0) * (heights.length >= 3 ? 2 : 1);
}

export const { game, constructors, search } = defineRules({
  id: 'windowbox',
  players: { min: 2, max: 4 },
  zones,
  actions: { plant },
  steps: {
    deal: (table) => table.deal('stock', 'hand', PICKS),
    reveal(table) {
      for (const seat of table.seats) {
        table.log('{seat} planted {flower}.', { seat, flower: table.picked[seat] });
        table.move(['picked', seat], ['box', seat]);
      }
      table.passOn('hand');
    },
  },
  flow: ({ times, everyone }) => ['deal', times(PICKS, everyone('plant'), 'reveal')],
  score: ({ box }, seat) => KINDS.reduce((sum, kind) => sum + scoreKind(box[seat], kind), 0),
});

export const setup = (seed: number) => ({ players: 3, seed });
