import { createRandom, GameSessionManager } from '@turnsmith/core';
import { createHarness } from '@turnsmith/testing';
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
  supply,
  value,
  wordLine,
} from '../index.js';

const GOODS = pieces('wool', 'clay', 'iron');
const TRACK = grid(3, 2);
const { zones, action, pick } = defineZones({
  bank: supply(GOODS),
  hand: perSeat(pile(GOODS, { seenBy: 'owner' })),
  stock: deck(GOODS, { seenBy: 'count' }),
  fields: board(TRACK, GOODS, { seenBy: 'all', start: (place) => (place === 0 ? 'iron' : null) }),
  bid: perSeat(value(0, { seenBy: 'owner' })),
  coins: value(0, { seenBy: 'all' }),
});

let judged = 0;
const actions = {
  lay: action({
    choose: { good: pick.piece('hand'), field: pick.place('fields') },
    prompts: { good: 'Pick a good.' },
    rules: {
      'The field {field} is taken.': ({ fields }, { field }) => !fields[field],
      'Nothing grows on clay.': (_view, { good }) => good !== 'clay',
    },
    log: '{seat} lays {good} on {field}.',
    effect: (table, { good, field }) => table.move('hand', ['fields', field], good),
  }),
  swap: action({
    choose: {
      give: pick.pieces('hand', 2),
      get: pick.pieces('bank', { min: 1, max: 30 }),
      tip: pick.number(0, 1e9),
    },
    rules: { 'Take no wool.': (_view, { get }) => ++judged > 0 && !get.includes('wool') },
  }),
  walk: action({
    choose: {
      way: pick.path('fields', {
        first: () => [0, 3],
        next: (_view, _way, here) => [TRACK.step(here, 1, 0) ?? []].flat(),
        mayStop: (_view, way) => way[0] === 3,
      }),
    },
  }),
  buyHall: action({ needs: { 'A hall costs 5 coins.': ({ coins }) => coins >= 5 } }),
  sealBid: action({ choose: { bid: pick.one([1, 2]) }, effect: (table, { bid }) => (table.mine.bid = bid) }),
  draw: action({ effect: (table) => table.draw('stock', 'hand') }),
  roll: action({ effect: (table) => (table.coins += table.roll()) }),
  spy: action({ effect: (table) => (table.coins += table.bid[1]) }),
  promise: action({ final: true }),
  rest: action({}),
};
const { game, constructors, search } = defineRules({
  id: 'actions',
  players: 2,
  zones,
  actions,
  flow: ({ eachSeat, askUntil }) => eachSeat(askUntil('rest', ...Object.keys(actions).slice(0, -1))),
});
const setup = { stock: ['iron'], hand: [['clay', 'wool', 'wool'], ['iron']] };
const view = game.view(game.setup(setup), 0);
const sit = () => createHarness({ game, constructors, setup });

describe('verify', () => {
  test.each([
    [null, 'That is not a move of this game.'],
    [{ type: 'constructor' }, 'That is not a move of this game.'],
    [{ type: 'buyHall' }, 'A hall costs 5 coins.'],
    [{ type: 'lay', field: 1 }, 'Pick a good.'],
    [{ type: 'lay', good: 'iron', field: 1 }, 'That is not one of the choices.'],
    [{ type: 'lay', good: 'wool', field: '1' }, 'That is not one of the choices.'],
    [{ type: 'lay', good: 'wool', field: 1, twice: true }, 'This action has no such choice.'],
    [{ type: 'lay', good: 'clay', field: 0 }, 'The field a2 is taken.'],
    [{ type: 'swap', give: ['clay', 'clay'], get: ['iron'], tip: 0 }, 'Those pieces are not there to take.'],
    [{ type: 'swap', give: ['clay'], get: ['iron'], tip: 0 }, 'Choose 2 pieces.'],
    [{ type: 'swap', give: ['clay', 'wool'], get: [], tip: 0 }, 'Choose at least 1 piece.'],
    [{ type: 'swap', give: ['clay', 'wool'], get: ['iron'], tip: 0.5 }, 'That is not one of the choices.'],
    [{ type: 'walk', way: [] }, 'A move cannot start there.'],
    [{ type: 'walk', way: [0, 2] }, 'The move cannot go there.'],
    [{ type: 'walk', way: [0, 1] }, 'The move must go on.'],
  ])('refuses %j', (move, message) => {
    expect(game.verify(view, move).message).toBe(message);
  });

  test('a refusal has a code and values, for a UI that words it anew', () => {
    const { code, params } = game.verify(view, { type: 'lay', good: 'wool', field: 0 });
    expect({ code, params }).toEqual({ code: 'the-field-field-is-taken', params: { field: 'a2' } });
  });

  test('a seat that is not asked has no move', () => {
    expect(game.verify(game.view(game.setup(setup), 1), { type: 'rest' }).code).toBe('not-your-turn');
  });

  test('one of billions of moves is judged without listing the others', () => {
    judged = 0;
    expect(
      game.verify(view, { type: 'swap', give: ['wool', 'clay'], get: ['iron', 'iron'], tip: 7e8 }).ok,
    ).toBe(true);
    expect(judged).toBe(1);
  });
});

describe('a bot', () => {
  const movesOf = (type) => search.moves(view).filter((move) => move.type === type);

  test('gets every legal move of a small action, once', () => {
    expect(movesOf('lay').map(({ good, field }) => good + field)).toEqual([
      'wool1',
      'wool2',
      'wool3',
      'wool4',
      'wool5',
    ]);
    expect(movesOf('walk').map(({ way }) => way.join(''))).toEqual(['012', '34', '345']);
    expect(movesOf('buyHall')).toEqual([]);
  });

  test('gets the same legal sample of a huge one each time', () => {
    const sample = movesOf('swap');
    expect(sample.length).toBe(24);
    expect(sample.filter((move) => !game.verify(view, move).ok)).toEqual([]);
    expect(movesOf('swap')).toEqual(sample);
  });

  test('gets every move from one place to another of a large board, and a path that may circle still ends', () => {
    const { zones, action, pick } = defineZones({
      points: board(grid(19, 19), ['stone'], { seenBy: 'all' }),
    });
    const slide = action({
      choose: { from: pick.place('points'), to: pick.place('points') },
      rules: { 'No.': (_view, { from, to }) => from >= 342 && to === from - 19 },
    });
    const circle = action({
      choose: { way: pick.path('points', { first: () => [0], next: (_view, _way, here) => [1 - here] }) },
    });
    const large = defineRules({
      id: 'large',
      players: 1,
      zones,
      actions: { slide, circle },
      flow: ({ ask }) => ask('slide', 'circle'),
    });
    const seen = large.game.view(large.game.setup({}), 0);
    expect(large.search.moves(seen).map(({ way }) => way?.length ?? 'slide')).toEqual([
      ...Array(19).fill('slide'),
      722,
    ]);
    expect(
      large.game.verify(seen, { type: 'circle', way: Array.from({ length: 30_000 }, (_, at) => at % 2) })
        .code,
    ).toBe('bad-step');
  });

  test('samples each possible action', () => {
    const random = createRandom(1);
    const types = new Set(Array.from({ length: 100 }, () => game.sampleMove(view, random).type));
    expect(Object.keys(actions).filter((type) => !types.has(type))).toEqual(['buyHall']);
  });

  test('words its hint', () => {
    expect(search.describe({ type: 'lay', good: 'wool', field: 4 }, view)).toBe('Lay: good wool; field b1');
    expect(search.describe({ type: 'sealBid', bid: 2 }, view)).toBe('Seal bid: 2');
  });
});

describe('a person', () => {
  test('sees which buttons are off, and why', () => {
    const off = sit().manager.actionZones.state.buttons.filter(({ enabled }) => !enabled);
    expect(off.map(({ label, reason }) => [label, reason])).toEqual([['Buy hall', 'A hall costs 5 coins.']]);
  });

  test('makes choices in either order, and is told what is missing', async () => {
    const table = sit();
    table.modify('lay', { field: 2 });
    expect(table.state().verdict.message).toBe('Pick a good.');
    table.modify('lay', { good: 'wool' }, { field: 2 });
    expect(table.state().verdict.message).toBe('Choose the field.');
    table.modify('lay', { field: 3 });
    await table.confirm();
    expect(table.sent).toEqual([{ type: 'lay', good: 'wool', field: 3 }]);
  });

  test('is told at once of a choice that leads nowhere, and offered only those that lead somewhere', () => {
    const table = sit();
    table.modify('lay', { good: 'clay' });
    expect(table.state().verdict.message).toBe('Nothing grows on clay.');
    expect(table.manager.targets('lay')).toEqual([{ good: 'wool' }]);
    table.modify('lay', { good: 'wool' });
    expect(table.manager.targets('lay')).toEqual([1, 2, 3, 4, 5].map((field) => ({ field })));
  });

  test('gathers pieces one by one, or sets them all', () => {
    const table = sit();
    table.modify(
      'swap',
      { give: 'wool' },
      { give: 'wool' },
      { get: 'iron' },
      { get: 'iron' },
      { give: 'iron' },
    );
    expect(table.state().draft).toEqual({ give: ['wool', 'wool'], get: ['iron', 'iron'] });
    table.modify('swap', { give: 'wool' }, { get: ['clay'] });
    expect(table.state().draft).toEqual({ get: ['clay'] });
  });

  test('builds a path place by place, steps back, and loses nothing by a stray tap', () => {
    const table = sit();
    table.modify('walk', { way: 0 }, { way: 1 }, { way: 5 });
    expect([table.state().draft, table.state().canConfirm, table.manager.targets('walk')]).toEqual([
      { way: [0, 1] },
      false,
      [{ way: 2 }],
    ]);
    table.modify('walk', { way: 1 }, { way: 3 }, { way: 4 });
    expect(table.state().actions).toEqual([{ type: 'walk', way: [3, 4] }]);
  });
});

describe('what a move did', () => {
  test.each([
    [{ type: 'lay', good: 'wool', field: 1 }, undefined],
    [{ type: 'sealBid', bid: 2 }, undefined],
    [{ type: 'draw' }, 'revealed'],
    [{ type: 'roll' }, 'revealed'],
    [{ type: 'spy' }, 'revealed'],
    [{ type: 'promise' }, 'final'],
  ])('decides whether %j can be undone', (move, code) => {
    const session = new GameSessionManager({ game, setup, players: [] });
    expect(session.play(move, 0).ok).toBe(true);
    expect(session.undo(0).code).toBe(code);
  });

  test('is told to each seat as it saw it', () => {
    const session = new GameSessionManager({ game, setup, players: [] });
    for (const move of [
      { type: 'draw' },
      { type: 'sealBid', bid: 2 },
      { type: 'lay', good: 'wool', field: 1 },
    ])
      session.play(move, 0);
    const [drawn, bid, laid] = session.logFor(1).map(({ events }) => events);
    expect(session.logFor(0)[0].events).toEqual([
      { type: 'moved', from: ['stock'], to: ['hand', 0], pieces: ['iron'] },
    ]);
    expect(drawn).toEqual([{ type: 'moved', from: ['stock'], to: ['hand', 0], pieces: ['?'] }]);
    expect([bid, session.view(1).bid, session.view(0).bid]).toEqual([[], ['?', 0], [2, '?']]);
    expect(wordLine(laid[0], ['North', 'South'])).toBe('North lays wool on b2.');
    expect(laid[1]).toEqual({ type: 'moved', from: ['hand', 0], to: ['fields', 1], pieces: ['wool'] });
  });
});
