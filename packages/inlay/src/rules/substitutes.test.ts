import { expect, test } from 'vitest';
import { inlay } from '../index.js';
import {
  card,
  judge,
  pieces,
  place,
  play,
  reward,
  start,
  viewOf,
  withPlayer,
  withTable,
} from '../test-support/tables.js';
import { exchangeOptions, rewardOptions } from './substitutes.js';

test.each([
  ['the piece itself while it is in stock', { L2: 1, I3: 1, O1: 1 }, ['L2']],
  ['else only the other shapes of its level', { I3: 1, O1: 1, T: 1 }, ['I3']],
  ['else any lower level and the next higher', { O1: 1, I2: 1, T: 1, Z: 1 }, ['O1', 'I2', 'Z', 'T']],
  ['nothing from an empty reserve', {}, []],
])('a corner that is due pays %s', (_, reserve, options) => {
  expect(rewardOptions(pieces(reserve), 'L2')).toEqual(options);
});

test('the substitute for a single is the nearest level in stock, and no higher one', () => {
  const state = withTable(start(), { reserve: pieces({ I3: 1, L2: 1, T: 1 }) });
  const verdicts = ['O1', 'I2', 'I3', 'L2', 'T'].map((piece) => judge(state, { type: 'takePiece', piece }));
  expect(verdicts).toEqual(['out-of-stock', 'out-of-stock', 'ok', 'ok', 'not-smallest']);
});

test('a lower-level substitute may be chosen while higher ones are in stock', () => {
  const ready = withPlayer(withTable(start(), { reserve: pieces({ O1: 1, T: 1 }) }), {
    holding: [card('Wa')],
  });
  const state = play(ready, place('Wa', 'I2', 0, 1));
  expect(inlay.request(state)).toMatchObject({ kind: 'reward', options: [reward('O1'), reward('T')] });
  expect(viewOf(play(state, reward('O1'))).players[0]!.supply).toEqual(pieces({ O1: 2, I2: 1 }));
});

test('an exchange offers other shapes of the same level, lower ones, and the nearest higher with stock', () => {
  expect(exchangeOptions(pieces({ O1: 1, I3: 1, L2: 1, T: 1 }), 'I3')).toEqual(['O1', 'L2', 'T']);
  expect(exchangeOptions(pieces({ O1: 1, I3: 1, T: 1 }), 'O1')).toEqual(['I3']);
});
