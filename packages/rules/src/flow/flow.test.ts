import { GameSessionManager } from '@turnsmith/core';
import { describe, expect, test } from 'vitest';
import { deck, defineRules, defineZones, list, option, perSeat, pieces, pile, value } from '../index.js';
import { asked, play } from '../test-support/play.js';

const CARDS = pieces('a', 'b', 'c');
const { zones, action, pick } = defineZones({
  said: list({ seenBy: 'all' }),
  points: perSeat(value(0, { seenBy: 'all' })),
  goal: option(5, 10),
  stock: deck(CARDS, { seenBy: 'count' }),
  hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
});
const say = (word) => (table) => (table.said = [...table.said, `${word}${table.seat}`]);
const ACTIONS = {
  a: action({ effect: say('a') }),
  b: action({ effect: say('b') }),
  c: action({ effect: say('c') }),
  quit: action({ effect: (table) => table.eliminate(table.seat) }),
  gain: action({ effect: (table) => table.mine.points++ }),
  never: action({ needs: { 'It is raining.': () => false } }),
  draw: action({ effect: (table) => table.draw('stock', 'hand', 2) }),
  pickCard: action({ choose: { card: pick.piece('hand') } }),
  fail: action({
    effect(table) {
      table.points[0] = 9;
      table.draw('stock', 'hand');
      throw new Error('Out of order.');
    },
  }),
};

/** A game of those actions that `names` lists. */
function gameOf(names, flow, more = {}) {
  const actions = Object.fromEntries(names.split(' ').map((name) => [name, ACTIONS[name]]));
  return defineRules({ id: 'flow', players: 3, zones, actions, flow, ...more }).game;
}

/** The seats and turns that are asked, when each takes the action `a`. */
function orderOf(game, setup = {}) {
  const order = [];
  for (let state = game.setup(setup); game.request(state); state = play(game, state, 'a'))
    order.push(`${game.request(state).seat}@${game.request(state).turn}`);
  return order.join(' ');
}
const saidAfter = (game, ...moves) => game.publicView(play(game, game.setup({}), ...moves)).said.join(' ');

describe('the order of play', () => {
  test.each([
    ['a sequence', () => ['a', 'a'], '0@0 0@1'],
    ['each seat', ({ eachSeat }) => eachSeat(['a', 'a'], { from: () => 2 }), '2@0 2@0 0@1 0@1 1@2 1@2'],
    [
      'snake order',
      ({ eachSeat }) => eachSeat('a', { snake: true, from: () => 1 }),
      '1@0 2@1 0@2 0@3 2@4 1@5',
    ],
    [
      'times',
      ({ times, forSeat }) =>
        times(
          () => 2,
          times(
            2,
            forSeat(() => 1, 'a'),
          ),
        ),
      '1@0 1@1 1@2 1@3',
    ],
    ['until', ({ until }) => until(({ said }) => said.length === 2, 'a'), '0@0 0@1'],
    [
      'turns',
      ({ turns }) => turns('a', { from: () => 2, until: ({ turn }) => turn === 3 }),
      '2@0 0@1 1@2 2@3',
    ],
    [
      'turns that go backwards',
      ({ turns }) => turns('a', { next: ({ active }) => (active + 2) % 3, until: ({ turn }) => turn === 2 }),
      '0@0 2@1 1@2',
    ],
    [
      'turns within a turn',
      ({ forSeat, eachSeat }) => forSeat(() => 1, eachSeat('a'), 'a'),
      '0@0 1@0 2@0 1@0',
    ],
    ['when', ({ when }) => ['a', when(({ said }) => said.length > 1, 'a', ['a', 'a'])], '0@0 0@1 0@2'],
  ])('%s', (_name, flow, order) => {
    expect(orderOf(gameOf('a', flow))).toBe(order);
  });

  test('askUntil goes on until its last action', () => {
    const game = gameOf('a b c', ({ eachSeat, askUntil }) => eachSeat(askUntil('c', 'a', 'b')));
    expect(saidAfter(game, 'b', 'a', 'b', 'c', 'c', 'a')).toBe('b0 a0 b0 c0 c1 a2');
  });

  test('a seat that is out is passed over, and does not win', () => {
    const game = gameOf(
      'a quit',
      ({ turns, ask, everyone, eachSeat }) => [
        turns([ask('a', 'quit'), 'a'], { until: ({ turn }) => turn === 3 }),
        everyone('a'),
        eachSeat('a'),
      ],
      { score: (_table, seat) => (seat === 1 ? 9 : seat) },
    );
    const state = play(game, game.setup({}), 'a', 'a', 'quit', 'a', 'a', 'a', 'a');
    expect(game.publicView(state).said).toEqual(['a0', 'a0', 'a2', 'a2', 'a0', 'a0']);
    expect(asked(game, state)).toEqual([0, 2]);
    expect(game.outcome(play(game, state, 'a', 'a', 'a', 'a'))).toEqual({ scores: [0, 9, 2], winners: [2] });
  });

  test('otherwise takes the place of a move that a seat does not have', () => {
    const game = gameOf('a never', ({ ask, otherwise }) => [ask('never', otherwise(say('stuck'))), 'a']);
    expect(saidAfter(game)).toBe('stuck0');
  });

  test('a test can start at a phase, with given zones', () => {
    const game = gameOf('a b', ({ phase, eachSeat, until }) =>
      until(() => false, eachSeat('b'), phase('late', 'a')),
    );
    const view = game.view(game.setup({ at: 'late', hand: [['c', 'a'], [], []], points: [1, 2, 3] }), 0);
    expect([view.mine, view.stock.length, game.verify(view, { type: 'a' }).ok]).toEqual([
      { points: 1, hand: ['a', 'c'] },
      1,
      true,
    ]);
  });
});

describe('several seats at once', () => {
  test('they answer in any order, and the flow waits for the last', () => {
    const game = gameOf('a b', ({ everyone }) => [everyone('a', { who: (_table, seat) => seat !== 1 }), 'b']);
    expect(asked(game, game.setup({}))).toEqual([0, 2]);
    expect(saidAfter(game, [2, 'a'], [0, 'a'], 'b')).toBe('a2 a0 b0');
  });

  test('an interruption is its mover’s, and comes back to those who have yet to answer', () => {
    const game = gameOf('a b c', ({ everyone, after, rivals }) =>
      everyone(['a', after('b', 'c', rivals('c'))]),
    );
    const interrupted = play(game, game.setup({}), [1, 'b']);
    expect(asked(game, interrupted)).toEqual([1]);
    expect(asked(game, play(game, interrupted, 'c'))).toEqual([0, 2]);
    const resumed = play(game, interrupted, 'c', 'c', 'c');
    expect([asked(game, resumed), game.verify(game.view(resumed, 0), { type: 'c' }).code]).toEqual([
      [0, 2],
      'not-now',
    ]);
    expect(asked(game, play(game, resumed, 'a', 'a'))).toEqual([]);
  });

  test('a reaction can be reacted to, to any depth', () => {
    const game = gameOf('a b', ({ nested, rivals, after }) =>
      nested((again) => rivals(['a', after('b', again, say('done'))])),
    );
    expect(saidAfter(game, [1, 'b'], [0, 'a'], [2, 'b'], [0, 'a'], [1, 'a'], [2, 'a'])).toBe(
      'b1 a0 b2 a0 a1 done2 done1 a2',
    );
  });

  test('a seat that has yet to answer gets its whole time for a reaction to the reaction', () => {
    const timeout = { seconds: 4, action: 'a' };
    const game = gameOf('a b', ({ nested, rivals, after }) =>
      nested((again) => rivals(['a', after('b', again)], { timeout })),
    );
    const modeOf = (state) => game.requests(state).find(({ seat }) => seat === 2).mode;
    expect(modeOf(play(game, game.setup({}), [1, 'a']))).toBe(modeOf(game.setup({})));
    expect(modeOf(play(game, game.setup({}), [1, 'b']))).not.toBe(modeOf(game.setup({})));
  });

  test('with closedBy, the others need not answer', () => {
    const game = gameOf('a b c', ({ forSeat, rivals }) =>
      forSeat(() => 1, rivals('a', { closedBy: 'b' }), 'c'),
    );
    expect(game.requests(game.setup({})).map(({ seat, optional }) => [seat, optional])).toEqual([
      [1, undefined],
      [0, true],
      [2, true],
    ]);
    expect(asked(game, play(game, game.setup({}), [0, 'a'], [2, 'a']))).toEqual([1]);
    expect(saidAfter(game, [2, 'a'], [1, 'b'], 'c')).toBe('a2 b1 c1');
  });

  test('a timed step gives each request its timeout, ends at `until`, and takes no answer back', () => {
    const game = gameOf('a b', ({ everyone }) => [
      everyone(['a', 'b'], {
        timeout: { seconds: 4, action: 'a' },
        until: ({ said }) => said.includes('b2'),
      }),
      'a',
    ]);
    const session = new GameSessionManager({ game, setup: {}, players: [] });
    expect(session.state.requests.map(({ timeout }) => timeout)).toEqual(
      Array(3).fill({ seconds: 4, move: { type: 'a' } }),
    );
    session.play({ type: 'a' }, 1);
    expect(session.undo(1).code).toBe('final');
    session.play({ type: 'b' }, 2);
    expect(session.state.requests).toEqual([{ kind: 'action', seat: 0, turn: 1 }]);
  });
});

describe('the outcome', () => {
  test('a team wins together, by its mean score', () => {
    const game = gameOf('gain', () => 'gain', { teams: [[0, 2]], score: ({ points }, seat) => points[seat] });
    const outcomeFrom = (points) => game.outcome(play(game, game.setup({ points }), 'gain'));
    expect(outcomeFrom([4, 2, 0])).toEqual({ scores: [5, 2, 0], winners: [0, 2], teams: [[0, 2]] });
    expect(outcomeFrom([4, 3, 0]).winners).toEqual([1]);
  });

  test('a tie goes to the tie-breaks, in their order', () => {
    const game = gameOf('a', () => 'a', {
      score: () => 1,
      tieBreaks: [({ points }, seat) => points[seat], (_table, seat) => seat],
    });
    expect(game.outcome(play(game, game.setup({ points: [4, 4, 3] }), 'a'))).toEqual({
      scores: [1, 1, 1],
      winners: [1],
    });
  });

  test('end stops the flow, and names the winners', () => {
    const game = gameOf('a', () => ['a', (table) => table.end(2), say('late'), 'a']);
    const state = play(game, game.setup({}), 'a');
    expect([game.outcome(state), game.publicView(state).said]).toEqual([
      { scores: [0, 0, 1], winners: [2] },
      ['a0'],
    ]);
  });
});

describe('a mistake names its step, and leaves the position as it was', () => {
  test.each([
    [
      'a loop that asks no one',
      'a',
      ({ phase, until }) => [
        'a',
        phase(
          'night',
          until(() => false, say('z')),
        ),
      ],
      'a',
      'At until(…) (in "night"): It has gone round 10000 times and asked no one.',
    ],
    [
      'a seat with no legal move',
      'a never pickCard',
      ({ eachSeat, ask }) => ['a', eachSeat(ask('never', 'pickCard'))],
      'a',
      'At the step that asks for "never", "pickCard" (in eachSeat): Seat 0 has no legal move. "never": It is raining. "pickCard": There is nothing to choose.',
    ],
    [
      'a draw from an empty pile',
      'draw',
      ({ times }) => ['draw', times(1, 'refill')],
      'draw',
      'At the step "refill" (in times): "stock" holds 1 piece, so 3 cannot be drawn.',
    ],
    [
      'an effect that throws',
      'fail',
      ({ turns }) => turns('fail'),
      'fail',
      'At the action "fail" (in turns): Out of order.',
    ],
  ])('%s', (_name, names, flow, type, message) => {
    const game = gameOf(names, flow, { steps: { refill: (table) => table.draw('stock', 'hand', 3) } });
    const session = new GameSessionManager({ game, setup: {}, players: [] });
    const state = game.setup({});
    const before = JSON.stringify(state);
    expect(() => game.apply(state, { type }, 0)).toThrow(message);
    expect(JSON.stringify(state)).toBe(before);
    expect(() => session.play({ type }, 0)).toThrow(message);
    expect(session.view(0)).toEqual(game.view(state, 0));
  });

  test('a game that is over before anyone is asked', () => {
    const game = gameOf('a', ({ until }) => until(() => true, 'a'));
    expect(() => game.setup({})).toThrow('At until(…): The game is over, and no one has been asked.');
  });

  test.each([
    ['a', () => 'aa', 'The flow names "aa", which is no action or step.'],
    ['a b', () => 'a', 'The flow never asks for the action "b".'],
    ['a', ({ after }) => after('a', 'a'), 'after(…) is no step.'],
    [
      'pickCard',
      ({ everyone }) => everyone('pickCard', { timeout: { seconds: 1, action: 'pickCard' } }),
      'with no choices',
    ],
  ])('a flow that cannot run is refused as it is defined: %#', (names, flow, message) => {
    expect(() => gameOf(names, flow)).toThrow(message);
  });
});

describe('the setup', () => {
  const game = gameOf('a', ({ phase }) => phase('day', 'a'));

  test.each([
    [{ seed: 'x' }, 'The seed must be a whole number, not "x".'],
    [{ players: 2 }, 'The game is for 3 players, not 2.'],
    [
      { at: 'night' },
      'The flow can start at "day", but not at "night". A phase inside a turn or `times` is no place to start.',
    ],
    [{ goal: 7 }, '"goal" must be one of 5, 10, not 7.'],
    [{ hands: [] }, 'The game has no option or zone "hands".'],
    [{ hand: [['a']] }, '"hand" must list 3 seats.'],
    [{ hand: [['z'], [], []] }, '"hand" cannot hold the piece "z".'],
    [{ hand: [['a'], ['a'], []] }, 'The piece "a" is given more often than "stock" holds it.'],
    [{ points: ['1', 2, 3] }, '"points" takes a number, not "1".'],
    [[], 'The setup must be an object, not [].'],
  ])('%j is refused with its cause', (setup, message) => {
    expect(() => game.setup(setup)).toThrow(expect.objectContaining({ code: 'bad-setup', message }));
  });

  test('a server takes no position', () => {
    expect(() => game.deal({ stock: ['a'] }, 'ab'.repeat(32))).toThrow(
      'A server deals for itself, and takes no "stock".',
    );
  });

  test('a server keeps the players and the options, and deals from its own key', () => {
    const dealt = game.deal({ seed: 1, players: 3, goal: 10 }, 'ab'.repeat(32));
    expect(dealt).toEqual({ players: 3, goal: 10, seed: expect.stringMatching(/^wide\(/) });
    expect(game.setup(dealt).seed).toMatch(/^wide\(.*@2\)$/);
  });
});
