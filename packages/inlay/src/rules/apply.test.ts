import { describe, expect, test } from 'vitest';
import { inlay, type InlayMove, type InlayState } from '../index.js';
import {
  card,
  draw,
  judge,
  master,
  on,
  PASS,
  passes,
  pieces,
  play,
  reward,
  start,
  take,
  viewOf,
  withPlayer,
  withTable,
} from '../test-support/tables.js';

const whiteRow = (state: InlayState) => viewOf(state).rows.white.map((puzzle) => puzzle?.id ?? null);
const recycle = (...order: string[]): InlayMove => ({ type: 'recycle', row: 'white', order });
const twoReady = withPlayer(start(), { holding: [card('Wa', 2, 2, 'T'), card('Wb', 1, 1, 'Z')] });
const both = master(on('Wb', 'O1', 0), on('Wa', 'I2', 0, 1));

describe('the rows', () => {
  test('a taken card is replaced in its slot, which reveals a card', () => {
    const { state, events, revealed } = inlay.apply(start(), take('W2'));
    expect(whiteRow(state)).toEqual(['W1', 'W5', 'W3', 'W4']);
    expect(revealed).toBe(true);
    expect(events).toEqual([
      { type: 'takePuzzle', seat: 0, puzzle: card('W2'), from: 'row', slot: 1 },
      { type: 'refill', puzzle: card('W5'), to: 'row', slot: 1 },
    ]);
  });

  test('with an empty deck a gap stays, and nothing is revealed', () => {
    const { state, revealed } = inlay.apply(start({ white: 4 }), take('W2'));
    expect(whiteRow(state)).toEqual(['W1', null, 'W3', 'W4']);
    expect(revealed).toBe(false);
  });

  test('a card drawn unseen becomes public', () => {
    expect(inlay.view(play(start(), draw('black')), 1).players[0]!.puzzles).toMatchObject([card('B5')]);
  });

  test('a recycled row comes back in the order chosen', () => {
    const state = play(start({ white: 6 }), recycle('W3', 'W1', 'W4', 'W2'));
    expect(whiteRow(state)).toEqual(['W5', 'W6', 'W3', 'W1']);
    expect(whiteRow(play(state, take('W5'), take('W6')))).toEqual(['W4', 'W2', 'W3', 'W1']);
  });

  test('only the seat that recycled is told the order', () => {
    const [event] = inlay.apply(start(), recycle('W3', 'W1', 'W4', 'W2')).events;
    expect(inlay.filterEvent(event!, 0)).toMatchObject({ order: ['W3', 'W1', 'W4', 'W2'] });
    expect(inlay.filterEvent(event!, 1)).toMatchObject({ order: null });
  });
});

describe('completing', () => {
  test('pieces come back, points are scored, and rewards follow in the order placed', () => {
    const state = play(twoReady, both);
    expect(viewOf(state).players[0]).toMatchObject({ score: 3, supply: { O1: 1, I2: 1 }, puzzles: [] });
    expect(inlay.request(state)).toEqual({ kind: 'reward', seat: 0, turn: 0, options: [reward('Z')] });
    expect(inlay.request(play(state, reward('Z')))).toMatchObject({ options: [reward('T')] });
    expect(viewOf(play(state, reward('Z'), reward('T'))).actionsLeft).toBe(2);
  });

  test('the turn passes only after the last reward, and Master is free again', () => {
    const state = play(twoReady, PASS, PASS, both, reward('Z'));
    expect(viewOf(state)).toMatchObject({ activeSeat: 0, actionsLeft: 0, masterUsed: true });
    expect(viewOf(play(state, reward('T')))).toMatchObject({ activeSeat: 1, turn: 1, masterUsed: false });
  });

  test('a reward that empties the reserve is the last', () => {
    const state = play(withTable(twoReady, { reserve: pieces({ I3: 1 }) }), both, reward('I3'));
    expect(inlay.request(state)!.kind).toBe('action');
  });

  test('Master cannot reuse a piece that it wins back', () => {
    const state = withPlayer(start(), { holding: [card('Wa'), card('Wb')] });
    expect(judge(state, master(on('Wa', 'I2', 0, 1), on('Wb', 'I2', 0, 1)))).toBe('too-few-pieces');
  });

  test('a preview returns the pieces but leaves the reward out', () => {
    const view = inlay.preview(viewOf(twoReady), both)!;
    expect(view).toMatchObject({ reward: null, actionsLeft: 2 });
    expect(view.players[0]!.supply).toEqual(pieces({ O1: 1, I2: 1 }));
  });

  test('the events tell the whole action, and the change of round', () => {
    const state = withPlayer(play(start(), ...passes(3), take('W1'), take('W2')), { score: 4 });
    const first = inlay.apply(state, master(on('W1', 'I2', 1, 0), on('W2', 'O1', 0)));
    expect([...first.events, ...inlay.apply(first.state, reward('L2')).events]).toEqual([
      { type: 'master', seat: 1, count: 2 },
      { type: 'place', seat: 1, puzzle: 'W1', piece: 'I2', cells: [0, 1], by: 'master' },
      { type: 'place', seat: 1, puzzle: 'W2', piece: 'O1', cells: [0], by: 'master' },
      { type: 'complete', seat: 1, puzzle: card('W1'), placed: [{ piece: 'I2', cells: [0, 1] }], score: 1 },
      { type: 'reward', seat: 1, puzzle: card('W1'), piece: 'L2' },
      { type: 'roundEnd', round: 1, scores: [4, 1], opponentScore: null },
      { type: 'turn', seat: 0, turn: 2, round: 2 },
    ]);
  });
});
