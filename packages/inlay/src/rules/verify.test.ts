import { expect, test } from 'vitest';
import { inlay, type InlayState } from '../index.js';
import {
  card,
  draw,
  END_TOUCHES,
  master,
  on,
  PASS,
  pieces,
  place,
  play,
  reward,
  start,
  take,
  viewOf,
  withPlayer,
  withTable,
} from '../test-support/tables.js';

const base = withPlayer(start(), {
  supply: pieces({ O1: 1, I2: 2 }),
  holding: [card('Wa', 10), card('Wb', 2), card('Wc', 3)],
});
const rewarded = play(base, place('Wb', 'I2', 0, 1));
const solo = inlay.setup({ players: 1 });
const exchange = (give: string, take: string) => ({ type: 'exchangePiece', give, take });
const recycle = (...order: string[]) => ({ type: 'recycle', row: 'white', order });
const single = on('Wa', 'O1', 0);

const REFUSALS: [code: string, state: InlayState, move: unknown][] = [
  ['game-over', withTable(base, { phase: 'finished' }), PASS],
  ['malformed', base, { type: 'takePuzzle', puzzle: 'W1', deck: 'white' }],
  ['unknown-move', base, { type: 'fly' }],
  ['unknown-piece', base, { type: 'takePiece', piece: 'constructor' }],
  ['too-many-puzzles', play(base, take('W1')), take('W2')],
  ['not-on-offer', base, take('W5')],
  ['deck-empty', start({ white: 4 }), draw('white')],
  ['not-on-top', solo, draw('black')],
  ['one-black-a-turn', play(start({ black: 5 }), take('B1'), take('B2')), take('B3')],
  ['no-solo-recycle', solo, recycle()],
  ['row-empty', play(start({ white: 4 }), take('W1'), take('W2'), take('W3'), take('W4')), recycle()],
  ['wrong-order', base, recycle('W1', 'W2', 'W3', 'W3')],
  ['reserve-empty', withTable(base, { reserve: pieces({}) }), { type: 'takePiece', piece: 'O1' }],
  ['not-smallest', base, { type: 'takePiece', piece: 'I2' }],
  ['out-of-stock', withTable(base, { reserve: pieces({ I3: 1 }) }), exchange('I2', 'L2')],
  ['nothing-to-give', base, exchange('T', 'Z')],
  ['same-shape', base, exchange('I2', 'I2')],
  ['level-too-high', base, exchange('I2', 'T')],
  ['not-your-puzzle', base, place('W1', 'O1', 0)],
  ['not-in-supply', base, place('Wa', 'I3', 0, 1, 2)],
  ['off-card', base, place('Wa', 'O1', 32)],
  ['wrong-shape', base, place('Wa', 'I2', 4, 5)],
  ['outside-recess', base, place('Wa', 'I2', 5, 10)],
  ['overlap', play(base, place('Wa', 'O1', 0)), place('Wa', 'I2', 0, 1)],
  ['master-used', play(base, master(single)), master(on('Wc', 'I2', 0, 1))],
  ['master-empty', base, master()],
  ['master-too-many', base, master(single, single, single, single, single)],
  ['one-per-puzzle', base, master(single, on('Wa', 'I2', 1, 2))],
  ['too-few-pieces', base, master(single, on('Wb', 'O1', 0))],
  ['reward-first', rewarded, PASS],
  ['not-the-reward', rewarded, reward('T')],
  ['no-reward', base, reward('L2')],
  ['touches-only', withTable(base, { phase: 'finishingTouches' }), master(single)],
  ['not-touches-yet', base, END_TOUCHES],
];

test('a refusal carries what its sentence names', () => {
  const verdict = inlay.verify(viewOf(start()), { type: 'exchangePiece', give: 'O1', take: 'T' });
  expect(verdict).toMatchObject({ code: 'level-too-high', params: { piece: 'T' } });
});

test.each(REFUSALS)('%s is refused with a sentence', (code, state, move) => {
  expect(inlay.verify(viewOf(state), move)).toMatchObject({
    ok: false,
    code,
    message: expect.stringMatching(/^[A-Z].*\.$/),
  });
});

test('no two refusals say the same', () => {
  const verdicts = REFUSALS.map(([, state, move]) => inlay.verify(viewOf(state), move));
  expect(new Set(verdicts.map((verdict) => !verdict.ok && verdict.message)).size).toBe(REFUSALS.length);
});

test('a seat cannot move out of turn', () => {
  expect(inlay.verify(inlay.view(base, 1), PASS)).toMatchObject({ code: 'not-your-turn' });
});

test('a repeated cell does not make a shape', () => {
  expect(inlay.verify(viewOf(base), place('Wa', 'O1', 0, 0))).toMatchObject({ code: 'wrong-shape' });
  expect(inlay.verify(viewOf(base), place('Wa', 'I2', 0, 0))).toMatchObject({ code: 'wrong-shape' });
});

test('a move that throws when read is refused', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  expect(inlay.verify(viewOf(base), proxy)).toMatchObject({ code: 'malformed' });
});
