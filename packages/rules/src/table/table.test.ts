import { expect, test } from 'vitest';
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
  supply,
  value,
} from '../index.js';

const CARDS = pieces('a', 'b', 'c');
const START = { marks: [1] };

function define(declared, effect = () => {}) {
  const { zones, action } = defineZones(declared);
  return defineRules({
    id: 'table',
    players: 2,
    zones,
    actions: { go: action({ effect }) },
    flow: ({ turns }) => turns('go'),
  }).game;
}

function run(effect) {
  const game = define(
    {
      stock: deck(CARDS),
      hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
      other: pile(['a', 'b', 'c']),
      row: pile(CARDS, { seenBy: 'all' }),
      bank: supply(CARDS),
      map: board(grid(2), owned('hut'), {
        seenBy: 'all',
        start: (place) => (place ? { kind: 'hut', seat: 0 } : null),
      }),
      coins: perSeat(value(0, { seenBy: 'all' })),
      sheets: perSeat(value(START, { seenBy: 'all' })),
      discards: pile(CARDS, { seenBy: 'top' }),
      notes: value(START, { seenBy: 'all' }),
    },
    effect,
  );
  const before = game.setup({ row: ['a'] });
  return { before: game.view(before, 0), after: game.view(game.apply(before, { type: 'go' }, 0).state, 0) };
}

test('a value is changed in place, and neither the last position nor its start is', () => {
  const { before, after } = run((table) => table.notes.marks.push(2));
  expect([after.notes, before.notes, START]).toEqual([{ marks: [1, 2] }, { marks: [1] }, { marks: [1] }]);
});

test('a seat’s value is the same through `mine` and through its list, and is given a copy', () => {
  const { after } = run(({ mine, coins, sheets }) => {
    mine.coins -= 3;
    coins[1] += 3;
    sheets.fill(START);
    sheets[0].marks.push(2);
  });
  expect([after.coins, after.sheets, START]).toEqual([
    [-3, 3],
    [{ marks: [1, 2] }, { marks: [1] }],
    { marks: [1] },
  ]);
});

test('a whole hand is put on a pile in no order', () => {
  const tops = new Set();
  run((table) => {
    table.move('stock', 'hand');
    for (let tries = 0; tries < 20; tries++) {
      table.move('hand', 'discards');
      tops.add(table.discards.at(-1));
      table.move('discards', 'hand');
    }
  });
  expect(tops).toEqual(new Set(['b', 'c']));
});

test.each([
  [
    (table) => (table.mine.coins = undefined),
    'The new value of "coins" is undefined, which JSON cannot hold.',
  ],
  [(table) => table.move('row', 'hand', 'b'), '"row" holds no "b" to take.'],
  [(table) => table.move('row', 'hand', table.row[5]), '"row" holds no undefined to take.'],
  [(table) => table.move('bank', 'hand'), 'Name the pieces to take from "bank".'],
  [(table) => table.move('row', ['map', 0]), '"map 0" cannot hold the piece "a".'],
  [(table) => table.move('row', ['hand', 2]), 'There is no seat 2.'],
  [(table) => table.move('row', 'hnad'), 'There is no zone "hnad".'],
  [(table) => table.move('row', 'notes'), '"notes" is a value, and holds no pieces.'],
  [
    (table) => table.draw('stock', 'other'),
    '"stock" and "other" must be declared with the same list of pieces.',
  ],
  [(table) => table.add(['map', 1], { kind: 'hut', seat: 1 }), '"map 1" has room for only one piece.'],
  [(table) => table.add(['map', 2], { kind: 'hut', seat: 1 }), '"map" has no place 2.'],
  [(table) => table.add('hand', 'a'), '"hand" is secret, so its pieces come from another zone'],
  [(table) => table.shuffle('hand'), '"hand 0" is a hand, which has no order to shuffle.'],
  [(table) => (table.coins += 2), '"coins" has a value for each seat. Assign to table.coins[seat].'],
  [
    (table) => ({ ...table, notes: {} }),
    'An effect changes the table that it is given, and returns no new one.',
  ],
  [async () => {}, 'An effect cannot be async.'],
  [(table) => (table.row = []), '"row" holds pieces, so it cannot be assigned to.'],
])('a wrong operation names its cause: %#', (effect, message) => {
  expect(() => run(effect)).toThrow(`At the action "go" (in turns): ${message}`);
});

test.each([
  [{ draw: pile(CARDS) }, 'The zone "draw" needs another name'],
  [{ hand: pile(CARDS, { seenBy: 'owner' }) }, 'Wrap it in perSeat(…).'],
  [{ hand: perSeat(pile(CARDS, { seenBy: 'team' })) }, 'there are no `teams`'],
  [{ cards: pile([{ rank: 1 }]) }, 'neither text nor a number'],
  [{ cards: pile(['?']) }, 'stands for an unknown one'],
  [{ map: board(grid(2), owned('spy')) }, 'Only a board that all see takes owned(…) pieces.'],
  [{ seen: value(new Set()) }, 'no JSON: it is a Set'],
])('a zone that cannot work is refused as it is defined: %#', (zones, message) => {
  expect(() => define(zones)).toThrow(message);
});

test('a hex board has its corners and edges, each once', () => {
  const map = hexes(2);
  const sizes = (places, of) =>
    places.reduce(
      (counts, place) => ({ ...counts, [of(place).length]: (counts[of(place).length] ?? 0) + 1 }),
      {},
    );
  expect(sizes(map.cells.places, (cell) => map.neighboursOf(cell))).toEqual({ 3: 6, 4: 6, 6: 7 });
  expect(sizes(map.corners.places, (corner) => map.cellsAt(corner))).toEqual({ 1: 18, 2: 12, 3: 24 });
  expect(sizes(map.corners.places, (corner) => map.edgesAt(corner))).toEqual({ 2: 18, 3: 36 });
  expect(map.edges.places.length).toBe(72);
  for (const edge of map.edges.places) {
    const [one, other] = map.endsOf(edge).map((corner) => map.corners.pointOf(corner));
    expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeCloseTo(1 / Math.sqrt(3));
  }
});
