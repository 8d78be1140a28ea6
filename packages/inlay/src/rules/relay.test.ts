import { createRandom, GameActionProcessor, ONLOOKER } from '@turnsmith/core';
import { describe, expect, test } from 'vitest';
import {
  BUILT_IN_DECK,
  describeInlayEvent,
  inlay,
  markerOf,
  type InlayMove,
  type InlayState,
} from '../index.js';
import {
  card,
  cards,
  draw,
  END_TOUCHES,
  PASS,
  passes,
  pieces,
  place,
  reward,
  take,
  withPlayer,
  withTable,
} from '../test-support/tables.js';

const start = (players = 5, black = 12): InlayState =>
  inlay.setup({ players, relay: true, shuffle: false, deck: [...cards('W', 12), ...cards('B', black)] });
const asked = (state: InlayState) => inlay.requests!(state).map(({ seat }) => seat);
const ids = (row: readonly ({ id: string } | null)[]) => row.map((puzzle) => puzzle?.id).join(' ');
const SINGLE = { type: 'takePiece', piece: 'O1' } as const;

function judge(state: InlayState, seat: number, move: unknown): string {
  const verdict = inlay.verify(inlay.view(state, seat), move);
  return verdict.ok ? 'ok' : verdict.code;
}

function play(state: InlayState, seat: number, ...moves: InlayMove[]): InlayState {
  return moves.reduce((before, move) => {
    expect(judge(before, seat, move)).toBe('ok');
    return inlay.apply(before, move, seat).state;
  }, state);
}

/** Both holders finish their turns without passing all of them. */
function playOn(state: InlayState, times = 1): InlayState {
  const next = asked(state).reduce(
    (before, seat) => play(before, seat, SINGLE, ...passes(inlay.view(before, seat).actionsLeft - 1)),
    state,
  );
  return times > 1 ? playOn(next, times - 1) : next;
}

describe('setup', () => {
  test.each([
    [5, 20, [0, 2]],
    [6, 24, [0, 3]],
  ])('%i players use %i black cards, and the markers start at %j', (players, black, holders) => {
    const state = inlay.setup({ players, relay: true, seed: 1 });
    expect(inlay.view(state, 0).deckSizes).toEqual({ white: 26, black: black - 6 });
    expect(asked(state)).toEqual(holders);
    expect(inlay.setup(inlay.parseSetup(inlay.resolveSetup({ players, relay: true, seed: 1 })))).toEqual(
      state,
    );
  });

  test('a copy of the built-in deck also seats six', () => {
    const setup = { players: 6, relay: true, seed: 3 };
    expect(inlay.setup({ ...setup, deck: structuredClone(BUILT_IN_DECK) })).toEqual(inlay.setup(setup));
  });

  test('other games show nothing of it', () => {
    expect(inlay.view(inlay.setup({ players: 5, relay: false }), 0)).not.toHaveProperty('relay');
    expect(inlay.resolveSetup({ players: 5, relay: false })).not.toHaveProperty('relay');
  });

  test.each([
    [{ players: 4, relay: true }, /5 or 6 in Relay, not 4/],
    [{ players: 6 }, /only with the option "relay"/],
    [{ players: 5, relay: 'true' }, /"relay" must be true or false/],
    [{ players: 6, relay: true, piecesPerShape: 5 }, /"piecesPerShape".*from 6/],
    [{ players: 6, relay: true, deck: [...cards('W', 9), ...cards('B', 20)] }, /20 black, and needs 24/],
    [{ players: 5, relay: true, deck: [...cards('W', 5), ...cards('B', 20)] }, /5 white, and needs 6/],
  ])('bad options are refused with their cause (%#)', (options, cause) => {
    expect(() => inlay.parseSetup(options)).toThrow(cause);
  });
});

describe('two turns at once', () => {
  test('each holder takes from their own side, and the shared deck refills it', () => {
    expect([judge(start(), 0, take('W4')), judge(start(), 2, take('B3'))]).toEqual([
      'other-side',
      'other-side',
    ]);
    const state = play(play(start(), 2, take('W5')), 0, take('W1'));
    expect(ids(inlay.view(state, 1).rows.white)).toBe('W8 W2 W3 W4 W7 W6');
  });

  test('only the left holder draws or recycles, and only a left row', () => {
    const recycle = (...order: string[]): InlayMove => ({ type: 'recycle', row: 'white', order });
    expect(judge(start(), 2, draw('white'))).toBe('left-draws');
    expect(judge(start(), 2, recycle('W4', 'W5', 'W6'))).toBe('left-recycles');
    expect(judge(start(), 0, recycle('W4', 'W5', 'W6'))).toBe('wrong-order');
    const state = play(start(), 0, draw('black'), recycle('W2', 'W3', 'W1'));
    expect(ids(inlay.view(state, 0).rows.white)).toBe('W7 W8 W9 W4 W5 W6');
    expect(ids(state.decks.white)).toBe('W10 W11 W12 W2 W3 W1');
  });

  test('each holder sees their own turn as the active one, and others see the first', () => {
    const state = play(start(), 2, PASS);
    const seen = [0, 1, 2, ONLOOKER].map((seat) => inlay.view(state, seat));
    expect(seen.map(({ activeSeat, actionsLeft }) => [activeSeat, actionsLeft].join())).toEqual([
      '0,3',
      '0,3',
      '2,2',
      '0,3',
    ]);
    expect([0, 1, 2].map((seat) => markerOf(seen[0]!, seat))).toEqual(['left', null, 'right']);
    expect(judge(state, 1, PASS)).toBe('not-your-turn');
  });

  test('the markers pass when both have finished', () => {
    const waiting = play(start(), 0, ...passes(3));
    expect([asked(waiting), judge(waiting, 0, PASS)]).toEqual([[2], 'not-your-turn']);
    const { state, events } = inlay.apply(play(waiting, 2, PASS, PASS), PASS, 2);
    expect(inlay.requests!(state)).toEqual([1, 3].map((seat) => ({ kind: 'action', seat, turn: 1 })));
    expect(events.slice(1).map((event) => describeInlayEvent(event, ['A', 'You']))).toEqual([
      'Your turn, on the left.',
      'Player 4’s turn, on the right.',
    ]);
  });

  /** Seat 0 has spent its last action on a puzzle that pays a corner. */
  function awaitingReward(reserve: Parameters<typeof pieces>[0]): InlayState {
    const state = withTable(withPlayer(start(), { holding: [card('Wa')] }), { reserve: pieces(reserve) });
    return play(state, 0, PASS, PASS, place('Wa', 'I2', 0, 1));
  }

  test('an open reward follows the reserve as the other holder changes it', () => {
    const state = play(awaitingReward({ L2: 1, I3: 1 }), 2, {
      type: 'exchangePiece',
      give: 'I2',
      take: 'L2',
    });
    expect(inlay.requests!(state)[0]).toMatchObject({ seat: 0, options: [reward('I3')] });
    expect(judge(state, 0, reward('L2'))).toBe('not-the-reward');
    expect(asked(play(play(state, 2, PASS, PASS), 0, reward('I3')))).toEqual([1, 3]);
  });

  test('a reward lapses when the other holder empties the reserve', () => {
    const state = play(awaitingReward({ L2: 1 }), 2, PASS, PASS, { type: 'takePiece', piece: 'L2' });
    expect(asked(state)).toEqual([1, 3]);
  });
});

describe('the end', () => {
  function turnsUntilTouches(from: InlayState): string[] {
    const turns: string[] = [];
    for (let state = from; state.table.phase !== 'finishingTouches'; state = playOn(state))
      turns.push(asked(state).join('+'));
    return turns;
  }

  test.each([
    [5, 1, ['1+3', '2+4', '3+0', '4+1']],
    [5, 3, ['3+0', '4+1', '0+2', '1+3', '2+4']],
    [6, 2, ['2+5', '3+0', '4+1', '5+2']],
  ])(
    'of %i, triggered after %i turns, play goes on until seat 0 has had both markers',
    (players, turns, rest) => {
      const plenty = withTable(start(players, 7), { reserve: pieces({ O1: 30 }) });
      const before = playOn(plenty, turns);
      expect(turnsUntilTouches(play(before, asked(before)[0]!, draw('black')))).toEqual(rest);
    },
  );

  test('from the trigger on, each holder has one black card a turn', () => {
    const state = play(start(5, 7), 0, take('B1'), take('B2'));
    expect(judge(state, 0, take('B3'))).toBe('one-black-a-turn');
    expect(judge(play(state, 2, take('B4')), 2, take('B5'))).toBe('one-black-a-turn');
  });

  test('as many passed turns in a row as there are players trigger it', () => {
    const passed = (state: InlayState, ...seats: number[]) =>
      seats.reduce((before, seat) => play(before, seat, ...passes(3)), state);
    const four = passed(start(), 0, 2, 3, 1);
    expect([four.table.phase, passed(four, 4).table.phase]).toEqual(['normal', 'endTriggered']);
    expect(passed(play(four, 2, SINGLE, PASS, PASS), 4).table.phase).toBe('normal');
  });

  test('finishing touches go by seat, one at a time', () => {
    let state = playOn(play(start(5, 7), 0, draw('black')), 5);
    for (const seat of [0, 1, 2, 3, 4]) {
      expect([asked(state), markerOf(state.table, seat)]).toEqual([[seat], null]);
      state = play(state, seat, END_TOUCHES);
    }
    expect([inlay.request(state), inlay.requests!(state)]).toEqual([null, []]);
    expect(inlay.outcome(state).scores).toEqual([-1, 0, 0, 0, 0]);
  });
});

test.each([5, 6])('%i players finish in any order of arrival, and lose no piece to a race', (players) => {
  const random = createRandom(players);
  const game = new GameActionProcessor(inlay, inlay.setup({ players, relay: true, piecesPerShape: 6 }));
  while (game.request) {
    const { seat } = random.pick(game.requests);
    expect(game.process(inlay.sampleMove(inlay.view(game.state, seat), random), seat).ok).toBe(true);
    expect(Math.min(...Object.values(game.state.table.reserve))).toBeGreaterThanOrEqual(0);
    expect(game.request).toEqual(inlay.request(game.state));
  }
  expect(inlay.outcome(game.state).winners).not.toEqual([]);
});
