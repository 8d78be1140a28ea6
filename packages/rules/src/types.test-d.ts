import { HumanPlayerActionCreationManager, type MoveOf } from '@turnsmith/core';
import { expectTypeOf } from 'vitest';
import {
  board,
  deck,
  defineRules,
  defineZones,
  grid,
  perSeat,
  pieces,
  pile,
  value,
  type Seat,
} from './index.js';

const CARDS = pieces('sun', 'moon');
const { zones, action, pick, fact } = defineZones({
  stock: deck(CARDS, { seenBy: 'nobody' }),
  hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
  discards: pile(CARDS, { seenBy: 'top' }),
  tiles: board(grid(2, 2), CARDS),
  bid: perSeat(value(0, { seenBy: 'owner' })),
  dealer: value<Seat>(0, { seenBy: 'all' }),
  points: perSeat(value(0, { seenBy: 'all' })),
});
const leads = fact(({ points, active, dealer }) => points[active] > points[dealer]);

const play = action({
  choose: { card: pick.piece('hand'), rival: pick.rival() },
  rules: {
    'It reads what its seat knows.': (view, { card, rival }) =>
      leads(view) &&
      view.mine.hand.includes(card) &&
      view.hand[rival].length > view.mine.bid &&
      view.discards.at(-1) !== card,
    // @ts-expect-error a rival's hand
    'A.': (view, { card, rival }) => view.hand[rival].includes(card),
    // @ts-expect-error a rival's first card
    'B.': (view, { card, rival }) => view.hand[rival][0] === card,
    // @ts-expect-error a pile that nobody sees
    'C.': (view) => view.stock.length > 0,
    // @ts-expect-error a rival's secret value
    'D.': (view, { rival }) => view.bid[rival] > 0,
    // @ts-expect-error a card under the top
    'E.': (view, { card }) => view.discards.at(0) === card,
    // @ts-expect-error a tile that lies face down
    'F.': (view, { card }) => view.tiles[0] === card,
    // @ts-expect-error a choice that the action does not have
    'G.': (_view, { crad }) => crad === 'sun',
    // @ts-expect-error a piece that the game does not have
    'H.': (_view, { card }) => card === 'star',
  },
  effect(table, { card, rival }) {
    table.points[rival] += table.bid[rival] + (leads(table) ? table.stock.length : 0);
    table.move('hand', ['tiles', 0], card);
    // @ts-expect-error a wrong zone
    table.move('hand', 'discard', card);
    // @ts-expect-error a board without its place
    table.move('hand', 'tiles', card);
    // @ts-expect-error a wrong piece
    table.move('hand', 'discards', 'star');
    // @ts-expect-error a piece that would appear in secret
    table.add('hand', card);
    // @ts-expect-error pieces change only by the table's operations
    table.stock.pop();
    // @ts-expect-error a value of another type
    table.mine.bid = 'much';
  },
});

// @ts-expect-error a choice from a pile that the seat does not see
pick.piece('stock');
// @ts-expect-error a place on what is no board
pick.place('hand');
// @ts-expect-error a score or a condition that reads a seat's own cards
fact((table) => table.mine.hand.length);

const base = { id: 'types', players: 2, zones, actions: { play, pass: action({}) } };
const { game, constructors } = defineRules({
  ...base,
  steps: { deal: (table) => table.deal('stock', 'hand', 1) },
  flow: ({ until, ask }) => until(leads, 'deal', ask('play', 'pass')),
});
// @ts-expect-error a wrong action
defineRules({ ...base, flow: ({ eachSeat }) => eachSeat('plya') });
// @ts-expect-error a step where an action is asked for
defineRules({ ...base, steps: { deal() {} }, flow: ({ everyone }) => everyone('deal') });
defineRules({
  ...base,
  // @ts-expect-error asking only those who hold a card
  flow: ({ everyone }) => everyone('play', { who: ({ hand }, seat) => hand[seat].includes('sun') }),
});

expectTypeOf<MoveOf<typeof game>['type']>().toEqualTypeOf<'play' | 'pass'>();
expectTypeOf(game.view(game.setup({ seed: 1 }), 0).hand[1]).toEqualTypeOf<
  readonly ('sun' | 'moon' | '?')[]
>();
// @ts-expect-error a move without its choice
game.apply(game.setup({}), { type: 'play', card: 'sun' }, 0);
// @ts-expect-error a wrong zone in a setup
game.setup({ hands: [] });

const manager = new HumanPlayerActionCreationManager(constructors);
manager.modify('play', { card: 'sun' });
// @ts-expect-error a wrong pick
manager.modify('play', { card: 3 });
