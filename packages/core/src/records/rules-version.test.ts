import { expect, test } from 'vitest';
import {
  GameSessionManager,
  parseRecord,
  readRecord,
  Replay,
  writeRecord,
  type RecordData,
} from '../index.js';
import { bazaar, bid } from '../test-support/bazaar.js';
import { climb, ladder } from '../test-support/ladder.js';

const old = { ...new GameSessionManager({ game: ladder, setup: {}, players: [] }).record, moves: [climb(1)] };
const second = { ...ladder, rulesVersion: 2 };
const doubled = (record: RecordData) => ({ ...record, moves: record.moves.map(() => climb(2)) });
const openers = [
  (game: typeof ladder, record: RecordData) => new Replay(game, record),
  (game: typeof ladder, record: RecordData) => new GameSessionManager({ game, record, players: [] }),
];

test.each(openers)('a record of other rules is migrated or refused by name (%#)', (open) => {
  expect(() => open(second, old)).toThrow('version 1 of the rules of "ladder", and this is version 2');
  expect(() => open({ ...second, migrate: () => null }, old)).toThrow('cannot be carried over');
  expect(() => open({ ...second, migrate: () => JSON.parse('{') }, old)).toThrow('cannot be carried over');
  const migrated = readRecord(writeRecord(open({ ...second, migrate: doubled }, old).record));
  expect(migrated).toMatchObject({ rulesVersion: 2, moves: [climb(2)] });
  expect(() => open(ladder, migrated)).toThrow('Update the game');
});

test.each(openers)('an embedder’s data is kept through read, open and write (%#)', (open) => {
  const theirs = { meta: { match: 7 }, league: 'north', seats: [{ name: 'A', rating: 1500 }] };
  const record = readRecord(JSON.stringify({ ...old, ...theirs }));
  expect(readRecord(writeRecord(open(ladder, record).record))).toMatchObject(theirs);
});

test('a session takes meta', () => {
  expect(new GameSessionManager({ game: ladder, setup: {}, players: [], meta: [1] }).record.meta).toEqual([
    1,
  ]);
});

test.each([{ movers: [] }, { movers: [-1] }, { movers: 'x' }, { rulesVersion: 0 }, { rulesVersion: '2' }])(
  'a record with %j is damaged',
  (fault) => expect(() => parseRecord({ ...old, ...fault })).toThrow(Object.keys(fault)[0]),
);

test('a move by a seat that was not asked is refused with its number', () => {
  const record = { ...old, game: 'bazaar', setup: { players: 2 }, movers: [1, 1], moves: [bid(1), bid(2)] };
  expect(() => new Replay(bazaar, record)).toThrow('Move 2 is refused: It is not your turn.');
});
