import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bazaar, bid } from '@turnsmith/core/test-support/bazaar';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sit, startServer, tempFolder } from '../test-support/hosting.js';

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

test('a database of version 1 opens, and its game goes on', async () => {
  const { madeAt, ticket, view } = JSON.parse(fixture('database-v1.json'));
  vi.spyOn(Date, 'now').mockReturnValue(madeAt);
  onTestFinished(() => void vi.restoreAllMocks());
  const database = join(tempFolder(), 'tables.db');
  const file = new Database(database);
  file.exec(fixture('database-v1.sql'));
  file.close();

  const { session, move } = await sit((await startServer({ database })).url, bazaar, ticket);
  expect([session.info.seats[1]?.name, session.view().scores]).toEqual(['South', view.scores]);
  await move(bid(1));
  expect([session.info.status, session.state.moveCount]).toEqual(['over', 6]);
});
