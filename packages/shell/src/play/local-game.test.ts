import { expect, test, vi } from 'vitest';
import type { Services } from '../app/services.js';
import { openRecord } from '../games/progress.js';
import { SaveDatabase } from '../saves/save-database.js';
import { SaveSlot } from '../saves/save-slot.js';
import { createSave } from '../saves/save.js';
import { raceEntry } from '../test-support/race.js';
import { LocalGame } from './local-game.js';

const moves = ['step', 'step', 'step'];
const record = {
  format: 'turnsmith-record',
  version: 1,
  game: 'race',
  setup: { players: 3, goal: 9 },
  moves,
} as const;

test('the table and the viewer each verify a save once, and seat the players that it does not name', () => {
  const entry = raceEntry();
  const verify = vi.fn<typeof entry.game.verify>(entry.game.verify);
  const watched = { ...entry, game: { ...entry.game, verify } };
  const save = createSave({ finished: false, summary: '', record });
  const slot = new SaveSlot(new SaveDatabase('test'), { id: 'a', base: save.revision, save }, () => {});

  expect(new LocalGame(watched, slot, {} as Services).session.players).toHaveLength(3);
  expect(verify).toHaveBeenCalledTimes(3);
  expect(openRecord(watched, record).seats).toHaveLength(3);
  expect(verify).toHaveBeenCalledTimes(6);
});
