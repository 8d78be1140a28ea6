import { delve, generateDungeon } from 'turnsmith/delve';
import { expect, test } from 'vitest';
import { rematchOf } from '../test-support/shell.js';
import { entry } from './entry.js';

const setup = delve.resolveSetup({ seed: 1, lives: 5, solidChests: true });
const record = {
  format: 'turnsmith-record',
  version: 1,
  game: 'delve',
  seats: [{ name: 'You' }],
  setup,
  moves: [],
} as const;

test('a new dungeon keeps the lives and the chests', () => {
  expect(rematchOf(entry, record, undefined, 2).setup).toEqual({ seed: 2, lives: 5, solidChests: true });
});

test('a new dungeon after one from the lab is made with the lab’s options', () => {
  const { rows } = generateDungeon({ seed: 2, width: 30, connection: 'corridors' });
  const next = rematchOf(entry, record, 'page=lab&seed=1&width=30&connection=corridors', 2);
  expect(next.setup).toMatchObject({ seed: 2, map: rows });
});
