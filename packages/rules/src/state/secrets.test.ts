// Random histories are played on a table with every kind of zone. An oracle that knows nothing of the kit writes down
// what each observer could see of each. Histories that it cannot tell apart must give that observer the same bytes.
import { createRandom, ONLOOKER } from '@turnsmith/core';
import { describe, expect, test } from 'vitest';
import {
  board,
  deck,
  defineRules,
  defineZones,
  grid,
  perSeat,
  pieces,
  pile,
  UNKNOWN,
  value,
} from '../index.js';

const CARDS = pieces('a', 'a', 'b', 'c', 'd');
const OBSERVERS = [ONLOOKER, 0, 1, 2];
const { zones, action } = defineZones({
  stock: deck(CARDS, { seenBy: 'count' }),
  hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
  shared: perSeat(pile(CARDS, { seenBy: 'team' })),
  row: pile(CARDS, { seenBy: 'all' }),
  discards: pile(CARDS, { seenBy: 'top' }),
  bag: pile(CARDS, { seenBy: 'nobody' }),
  box: pile(CARDS, { seenBy: 'nobody' }),
  tiles: board(grid(2), CARDS),
  bid: perSeat(value(0, { seenBy: 'owner', among: [0, 1, 2] })),
});

/** What the next move does. The tests set it. */
let script = (_table) => {};
const rules = defineRules({
  id: 'every-zone',
  players: 3,
  teams: [[0, 1]],
  zones,
  actions: { go: action({ effect: (table) => script(table) }) },
  flow: ({ turns }) => turns('go'),
});

const HANDS = [0, 1, 2].map((seat) => ['hand', seat]);
const SPOTS = [...HANDS, ...HANDS, ['shared', 1], ['tiles', 0], 'stock', 'row', 'discards', 'bag', 'box'];
const zoneOf = (spot) => [spot].flat()[0];
const isHand = (spot) => ['hand', 'shared'].includes(zoneOf(spot));
const contentsOf = (source, spot) =>
  [Array.isArray(spot) ? source[spot[0]][spot[1]] : source[spot]].flat().filter((piece) => piece !== null);

/** The oracle's own account of who sees what. */
const sees = (observer, spot) =>
  spot === 'row' ||
  (zoneOf(spot) === 'hand' && spot[1] === observer) ||
  (zoneOf(spot) === 'shared' && (observer === 0 || observer === 1));
const isCounted = (spot) => spot !== 'bag' && spot !== 'box';

/** The plan is the same for a whole group of histories. The deal and each choice of a piece are the history's own. */
function step(table, plan, chance, notes) {
  const kind = plan.pick([
    'draw',
    'draw',
    'pick',
    'pick',
    'pick',
    'all',
    'openly',
    'shuffle',
    'show',
    'bid',
    'passOn',
  ]);
  const filled = SPOTS.filter((spot) => isCounted(spot) && contentsOf(table, spot).length > 0);
  const from = plan.pick([...filled, ...filled, 'bag']);
  const to = plan.pick(SPOTS.filter((spot) => String(spot) !== String(from)));
  const [wanted, shownTo] = [1 + plan.int(2), plan.int(3)];
  const before = contentsOf(table, from);
  const room = zoneOf(to) === 'tiles' ? 1 - contentsOf(table, to).length : Infinity;
  const note = (seen) => OBSERVERS.forEach((observer, at) => notes[at].push(seen(observer)));
  const isInvisible = !isCounted(from) && !isCounted(to);
  const count = Math.min(isInvisible ? chance.int(3) : wanted, before.length, room);

  if (kind === 'bid') {
    const bid = (table.bid[shownTo] = chance.int(3));
    return note((observer) => observer === shownTo && bid);
  }
  if (kind === 'passOn') {
    table.passOn('hand', shownTo - 1 || 2);
    return note((observer) => table.hand[observer]);
  }
  if (kind === 'show') {
    table.show(from, shownTo);
    return note((observer) => observer === shownTo && before);
  }
  if (kind === 'shuffle') {
    if (!isHand(from) && zoneOf(from) !== 'tiles') table.shuffle(from);
    return note(() => [table.row, table.discards.at(-1)]);
  }
  const held = contentsOf(table, to);
  let moved = chance.shuffle(before).slice(0, count);
  if (kind === 'all' || zoneOf(from) === 'tiles') {
    if (before.length > room) return note(() => 'no room');
    table.move(from, to);
    moved = isHand(to) ? before : contentsOf(table, to).slice(held.length);
  } else if (kind === 'draw') {
    table.draw(from, to, count);
    const now = contentsOf(table, to);
    moved =
      isHand(to) && isHand(from)
        ? [held, now]
        : isHand(from)
          ? now.slice(held.length)
          : before.slice(before.length - count);
  } else table[kind === 'openly' ? 'moveOpenly' : 'move'](from, to, moved);
  const isOpen = kind === 'openly' && zoneOf(from) !== 'tiles';
  const size = contentsOf(table, to).length - held.length;
  note((observer) => {
    const isSeen = isOpen || sees(observer, from) || sees(observer, to);
    const faces = moved.some(Array.isArray) ? contentsOf(table, sees(observer, from) ? from : to) : moved;
    const inOrder = isHand(to) && kind !== 'draw' && kind !== 'all' ? faces.toSorted() : faces;
    return [isSeen && inOrder, (isSeen || !isInvisible) && size, table.discards.at(-1)];
  });
}

function historyOf(game, planSeed, seed, length) {
  const [plan, chance] = [createRandom(planSeed), createRandom(~seed)];
  const notes = OBSERVERS.map(() => []);
  const told = OBSERVERS.map(() => []);
  let state = game.setup({ seed });
  for (let move = 0; move < length; move++) {
    script = move === 0 ? (table) => deal(table, notes) : (table) => step(table, plan, chance, notes);
    const { state: next, events, revealed } = game.apply(state, { type: 'go' }, game.request(state).seat);
    state = next;
    OBSERVERS.forEach((observer, at) => {
      const view = observer === ONLOOKER ? game.publicView(state) : game.view(state, observer);
      told[at].push([
        view,
        events.map((event) => game.filterEvent(event, observer)),
        game.request(state),
        revealed,
      ]);
    });
  }
  return {
    state,
    notes: notes.map((list) => JSON.stringify(list)),
    told: told.map((list) => JSON.stringify(list)),
  };
}

function deal(table, notes) {
  table.draw('stock', ['hand', 0], 2);
  table.draw('stock', ['hand', 2], 2);
  OBSERVERS.forEach((observer, at) => notes[at].push(table.hand[observer]));
}

/** How many pairs of different histories looked alike to an observer, and in how many of those it was told apart. */
function compareHistories(game, plans) {
  let [alike, leaks] = [0, 0];
  for (let plan = 0; plan < plans; plan++) {
    const first = OBSERVERS.map(() => new Map());
    for (let seed = 0; seed < 16; seed++) {
      const history = historyOf(game, plan, seed, 3 + (plan % 6));
      OBSERVERS.forEach((_observer, at) => {
        const twin = first[at].get(history.notes[at]);
        if (!twin) return void first[at].set(history.notes[at], history);
        if (JSON.stringify(twin.state.hidden) !== JSON.stringify(history.state.hidden)) alike++;
        if (twin.told[at] !== history.told[at]) leaks++;
      });
    }
  }
  return { alike, leaks };
}

test('histories that differ only in what an observer may not know give it the same bytes', () => {
  const { alike, leaks } = compareHistories(rules.game, 400);
  expect(alike).toBeGreaterThan(5000);
  expect(leaks).toBe(0);
});

describe('that comparison finds a planted leak', () => {
  const { game } = rules;
  const withView = (change) => ({
    ...game,
    view: (state, seat) => change(game.view(state, seat), state.hidden),
  });
  test.each(
    Object.entries({
      'of a rival’s card': withView((view, { hand }) => ({ ...view, peek: hand[2][0] })),
      'in the order of keys': withView((view, { stock }) => (stock[0] === 'a' ? { turn: 0, ...view } : view)),
      'of an id that follows a card through a shuffle': withView((view, { stock }) => ({
        ...view,
        ids: stock.indexOf('b'),
      })),
      'of where in a hand a known card lies': withView((view, { hand }) => ({
        ...view,
        hand: hand.map((cards, seat) =>
          cards.map((card) => (view.hand[seat].includes(card) ? card : UNKNOWN)),
        ),
      })),
      'of the size of a pile that nobody counts': withView((view, { box }) => ({
        ...view,
        size: box.length,
      })),
      'in an event': { ...game, filterEvent: (event) => event },
      'in who is asked': {
        ...game,
        request: (state) => ({ ...game.request(state), optional: state.hidden.bid[0] > 1 }),
      },
    }),
  )('%s', (_name, leaky) => {
    expect(compareHistories(leaky, 60).leaks).toBeGreaterThan(0);
  });
});

describe('after any history', () => {
  const { game, search } = rules;
  const cases = Array.from(
    { length: 400 },
    (_, seed) => historyOf(game, seed, seed, 2 + (seed % 14)).state,
  ).flatMap((state) => [0, 1, 2].map((seat) => ({ state, seat, view: game.view(state, seat) })));
  const secretSpots = [...HANDS, ['shared', 1], ['tiles', 0], 'stock', 'discards', 'bag', 'box'];
  const spotOf = (key) => (key.includes(' ') ? key.split(' ') : key);

  /** Whether all that the view claims to know is true of these zones. */
  function agrees(view, hidden) {
    const isPlaced = secretSpots.every((spot) => {
      const [known, held] = [contentsOf(view, spot), contentsOf(hidden, spot)];
      if (isCounted(spot) ? known.length !== held.length : known.length > held.length) return false;
      const count = (cards, card) => cards.filter((other) => other === card).length;
      return known.every(
        (card, at) =>
          card === UNKNOWN ||
          (isHand(spot) ? count(held, card) >= count(known, card) : held.at(at - known.length) === card),
      );
    });
    return (
      isPlaced &&
      view.traces.every(({ piece, spots }) =>
        spots.some((key) => contentsOf(hidden, spotOf(key)).includes(piece)),
      )
    );
  }

  test('all that a seat believes is true', () => {
    expect(cases.filter(({ view }) => view.traces.length > 0).length).toBeGreaterThan(30);
    expect(cases.filter(({ state, view }) => !agrees(view, state.hidden))).toEqual([]);
  });

  test('a guess gives the same view, has every card, and keeps what the seat knows', () => {
    const random = createRandom(1);
    for (const { view, seat } of cases) {
      const guessed = search.guess(view, random);
      expect(JSON.stringify(game.view(guessed, seat))).toBe(JSON.stringify(view));
      expect(
        [...secretSpots.flatMap((spot) => contentsOf(guessed.hidden, spot)), ...view.row].map(String).sort(),
      ).toEqual(CARDS);
      expect(agrees(view, guessed.hidden)).toBe(true);
    }
  });
});
