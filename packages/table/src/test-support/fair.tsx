// A game with one zone of each kind, and one action for each kind of choice.
import { act } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import {
  board,
  deck,
  defineRules,
  defineZones,
  grid,
  hexes,
  owned,
  perSeat,
  pieces,
  pile,
  seatMarker,
  supply,
  value,
} from '@turnsmith/rules';
import { waitingPlayer } from '@turnsmith/testing';
import { renderZone } from '@turnsmith/testing/react';
import { createTable } from '../index.js';

const CARDS = pieces({ R1: 2, R2: 1, B1: 1, B2: 1, B3: 1 });
const GOODS = pieces('salt', 'oil');
const MAP = hexes(1);
const { zones, action, pick } = defineZones({
  stock: deck(CARDS),
  hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
  market: pile(CARDS, { seenBy: 'all' }),
  stalls: board(grid(3, 2), CARDS, { seenBy: 'all' }),
  lands: board(MAP.cells, GOODS, { seenBy: 'all' }),
  tents: board(MAP.corners, owned('tent', 'barn'), { seenBy: 'all' }),
  paths: board(MAP.edges, owned('path'), { seenBy: 'all' }),
  bank: supply(GOODS),
  goods: perSeat(pile(GOODS, { seenBy: 'owner' })),
  dice: value([3, 5], { seenBy: 'all' }),
  coins: perSeat(value(12, { seenBy: 'all' })),
  leader: seatMarker(),
  bid: value({ seat: 2, coins: 0 }, { seenBy: 'all' }),
});

const actions = {
  lay: action({
    choose: { card: pick.piece('hand'), stall: pick.place('stalls') },
    rules: { 'The {card} is too good to lay.': (_view, { card }) => card !== 'B3' },
    effect: (table, { card, stall }) => table.move('hand', ['stalls', stall], card),
  }),
  take: action({
    choose: { card: pick.piece('market') },
    log: '{seat} took the {card}.',
    effect: (table, { card }) => table.move('market', 'hand', card),
  }),
  draw: action({ log: '{seat} drew.', effect: (table) => table.draw('stock', 'hand') }),
  cart: action({
    choose: {
      way: pick.path('lands', {
        first: () => [0],
        next: (_view, { length }) => (length < 3 ? [length] : []),
      }),
    },
  }),
  pitch: action({ choose: { corner: pick.place('tents') } }),
  pave: action({
    choose: { edge: pick.place('paths') },
    effect: (table, { edge }) => table.add(['paths', edge], { kind: 'path', seat: table.seat }),
  }),
  sell: action({ choose: { goods: pick.pieces('goods', { min: 1, max: 3 }) } }),
  order: action({
    choose: { goods: pick.pieces('bank', { min: 1, max: 3 }), rival: pick.rival() },
    log: '{seat} ordered {goods} from {rival}.',
  }),
  wager: action({ choose: { coins: pick.number(10, 30) } }),
  leave: action({}),
};

export const fair = defineRules({
  id: 'fair',
  players: 3,
  zones,
  actions,
  flow: ({ eachSeat, askUntil }) =>
    eachSeat(askUntil('leave', 'lay', 'take', 'draw', 'cart', 'pitch', 'pave', 'sell', 'order', 'wager')),
});

export const nameOfCard = (card) => `${card[0] === 'R' ? 'red' : 'blue'} ${card[1]}`;

/** Renders what `draw` makes of the fair's table, for its first seat. */
export function renderFair(draw, look = {}, setup = {}) {
  const created = createTable(fair, look);
  const table = renderZone(draw(created), {
    ...fair,
    setup: {
      hand: [['R1', 'R1', 'B1', 'B3'], [], []],
      market: ['R2'],
      goods: [['salt', 'salt', 'oil'], [], []],
      lands: ['salt', null, null, null, null, null, null],
      ...setup,
    },
    players: [null, waitingPlayer, waitingPlayer],
    seats: [{ name: 'You' }, { name: 'East' }, { name: 'South' }],
    confirmButton: false,
  });
  const button = (name) => table.getAllByRole('button', { name: new RegExp(`^${name}(,|$)`) })[0];
  return {
    ...table,
    created,
    button,
    /** By keys, since two quick clicks at one point would be taken for one press too many. */
    async press(...names) {
      for (const name of names) {
        act(() => void (typeof name === 'string' ? button(name) : name).focus());
        await userEvent.keyboard('{Enter}');
      }
    },
  };
}
