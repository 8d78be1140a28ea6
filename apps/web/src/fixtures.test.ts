// These files were written by earlier builds. They are never made again: every later build must open them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  catalog,
  createSettingsStore,
  openRecord,
  parseSave,
  readGameFile,
  type Progress,
} from './test-support/shell.js';

const fixture = (name: string) => readFileSync(join(import.meta.dirname, '../fixtures', name));

async function replayOf({ record }: Progress) {
  return openRecord(await catalog.load(record.game), record);
}

test.each([
  ['inlay-v1.json', 109, { scores: [14, 17, 25], winners: [2] }],
  ['inlay-solo-v1.json', 48, { scores: [17], winners: [], opponentScore: 31 }],
  ['delve-v1.json', 178, { scores: [1191], winners: [0] }],
])('%s replays to the result that it had', async (name, moves, outcome) => {
  const replay = await replayOf(await readGameFile(catalog, fixture(name)));
  expect(replay.state).toMatchObject({ moveCount: moves, outcome });
});

test.each(['inlay-with-checks.json', 'delve-wide-seed.json'])(
  '%s still agrees with its checks',
  async (name) => {
    const { checks, result } = JSON.parse(fixture(name).toString()) as Progress['record'];
    const { record } = await replayOf(await readGameFile(catalog, fixture(name)));
    expect([record.checks?.length, record.result]).toEqual([checks!.length, result]);
  },
);

test('a version-1 save opens in its reward choice', async () => {
  const replay = await replayOf(parseSave(JSON.parse(fixture('save-v1.json').toString())));
  expect(replay.state.request).toMatchObject({ kind: 'reward', seat: 0 });
});

test('version-1 settings are read', () => {
  localStorage.setItem('turnsmith:settings', fixture('settings-v1.json').toString());
  expect(createSettingsStore('turnsmith').getState()).toMatchObject({
    theme: 'dark',
    speed: 'fast',
    sound: false,
    autoReward: false,
  });
});
