import { describe, expect, test } from 'vitest';
import { drawableDecks, inlay, standings, type InlayState, type SoloView } from '../index.js';
import {
  card,
  cards,
  draw,
  END_TOUCHES,
  judge,
  PASS,
  passes,
  play,
  take,
  viewOf,
  withPlayer,
  withTable,
} from '../test-support/tables.js';

const soloOf = (state: InlayState) => viewOf(state).solo!;

/** W1 to W9 lie in the grid with these points, on a deck of black cards. */
function solo(changes: Partial<SoloView> = {}, points: number[] = [], deckSize = 10): InlayState {
  const grid = cards('W', 9).map((puzzle, slot) => ({ ...puzzle, points: points[slot] ?? 1 }));
  const state = inlay.setup({ players: 1, shuffle: false, deck: [...grid, ...cards('B', deckSize)] });
  return withTable(state, { solo: { ...soloOf(state), ...changes } });
}

test.each([
  ['normal', 6],
  ['hard', 3],
  ['unbeatable', 0],
] as const)('on %s the opponent starts with %i locks', (level, opponentLocks) => {
  const state = inlay.setup({ players: 1, level, seed: 3 });
  expect(soloOf(state)).toMatchObject({ level, opponentLocks, locks: [1, 2, 1], opponentScore: 0 });
  expect(soloOf(state).grid.map((puzzle) => puzzle!.color)).toEqual(Array(9).fill('white'));
  expect(viewOf(state)).toMatchObject({ deckSizes: { white: 6, black: 10 }, reserve: { O1: 14 } });
});

describe('the player', () => {
  test('moves a lock of the column to the opponent by taking from the grid', () => {
    const { state, events } = inlay.apply(solo(), take('W5'));
    expect(soloOf(state)).toMatchObject({ locks: [1, 1, 1], opponentLocks: 7 });
    expect(soloOf(state).grid[4]).toEqual(card('B1'));
    expect(events.map(({ type }) => type)).toEqual(['takePuzzle', 'lockToOpponent', 'refill']);
  });

  test('moves no lock from a column that has none', () => {
    expect(soloOf(play(solo(), take('W1'), take('W4')))).toMatchObject({
      locks: [0, 2, 1],
      opponentLocks: 7,
    });
  });

  test("moves no lock by taking the deck's top card", () => {
    expect(soloOf(play(solo(), draw('black')))).toEqual(soloOf(solo()));
  });

  test('reaches the black cards only after the white ones', () => {
    const state = inlay.setup({ players: 1, shuffle: false, deck: [...cards('B', 2), ...cards('W', 10)] });
    expect(drawableDecks(viewOf(state))).toEqual(['white']);
    expect(drawableDecks(viewOf(play(state, draw('white'))))).toEqual(['black']);
  });
});

describe('the opponent', () => {
  test('discards a lock from each column if all are locked', () => {
    const { state, events, revealed } = inlay.apply(play(solo(), PASS, PASS), PASS);
    expect(soloOf(state)).toMatchObject({ locks: [0, 1, 0], opponentLocks: 6, opponentScore: 0 });
    expect(events).toContainEqual({ type: 'opponentUnlock', locks: [0, 1, 0] });
    expect(revealed).toBe(false);
  });

  test('scores the best card of the unlocked columns, and the slot is refilled', () => {
    const state = play(solo({ locks: [0, 1, 0] }, [1, 5, 1, 2, 5, 1, 1, 5, 3]), ...passes(3));
    expect(soloOf(state)).toMatchObject({ opponentScore: 3, opponentCompleted: [{ id: 'W9' }] });
    expect(soloOf(state).grid[8]).toEqual(card('B1'));
  });

  test('breaks a tie in reading order', () => {
    const state = play(solo({ locks: [0, 1, 0] }, [0, 0, 2, 2]), ...passes(3));
    expect(soloOf(state).opponentCompleted).toMatchObject([{ id: 'W3' }]);
  });

  test('takes a card of no points if that is the best', () => {
    const state = play(solo({ locks: [0, 1, 1] }, Array(9).fill(0)), ...passes(3));
    expect(soloOf(state).opponentCompleted).toMatchObject([{ id: 'W1' }]);
  });

  test.each([
    [[0, 3, 1], 6, [8, 2, 0]],
    [[0, 2, 0], 3, [4, 1, 0]],
    [[0, 0, 0], 0, [0, 0, 0]],
  ])('with %j on the columns and %i in hand, leaves %j', (locks, opponentLocks, after) => {
    const state = play(solo({ locks, opponentLocks }), ...passes(3));
    expect(soloOf(state)).toMatchObject({ locks: after, opponentLocks: 0 });
  });

  test('does nothing if the unlocked columns hold no card', () => {
    const grid = cards('W', 9).map((puzzle, slot) => (slot % 3 === 0 ? null : puzzle));
    const before = play(solo({ grid, locks: [0, 1, 1] }), PASS, PASS);
    const { state, events } = inlay.apply(before, PASS);
    expect(soloOf(state)).toEqual(soloOf(before));
    expect(events).toContainEqual({ type: 'opponentPass' });
  });
});

describe('the end', () => {
  test('an empty deck triggers it, with no limit on black cards', () => {
    const state = play(solo({ locks: [3, 3, 3] }, [], 2), take('W1'), take('W2'), PASS, take('B1'));
    expect(viewOf(state).phase).toBe('finalRound');
    expect(judge(state, take('B2'))).toBe('ok');
  });

  test('if the opponent empties the deck, each side has one more turn', () => {
    const state = play(solo({ locks: [0, 0, 0] }, [], 1), ...passes(3));
    expect(viewOf(state).phase).toBe('finalRound');
    expect(viewOf(play(state, ...passes(3)))).toMatchObject({
      phase: 'finishingTouches',
      solo: { opponentScore: 2 },
    });
  });

  test('passing does not trigger it', () => {
    expect(viewOf(play(solo(), ...passes(9))).phase).toBe('normal');
  });

  test.each([
    [3, [], [null, 0]],
    [2, [0], [0, null]],
  ])('3 points against %i has the winners %j', (opponentScore, winners, order) => {
    const touching = withTable(solo({ opponentScore }), { phase: 'finishingTouches' });
    const state = play(withPlayer(touching, { score: 3, completed: cards('W', 3) }), END_TOUCHES);
    expect(inlay.outcome(state)).toMatchObject({ scores: [3], winners, opponentScore });
    expect(standings(viewOf(state)).map(({ seat }) => seat)).toEqual(order);
  });
});
