import { sql, type Kysely } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Logger } from '../log.js';
import type { Schema } from '../storage/schema.js';
import { openStore } from '../storage/store.js';

export const quiet = new Logger(() => {});
const index = (dueAt: number | null, expiresAt = 1e13, game = 'ladder') => ({
  game,
  dueAt,
  expiresAt,
  changedOn: 0,
});

export async function open(database: string) {
  const store = await openStore(database, quiet);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= store.close());
  onTestFinished(close);
  return { store, close };
}

/** What every database must do. `inspect` runs on a connection of the test's own. */
export function storageSuite(
  fresh: () => Promise<string> | string,
  inspect: (database: string, look: (db: Kysely<Schema>) => Promise<unknown>) => Promise<unknown>,
) {
  test('entries come back as they went in, in order, after a restart', async () => {
    const database = await fresh();
    const { store, close } = await open(database);
    const entries = Array.from({ length: 12 }, (_, ply) =>
      JSON.stringify(`${ply} '; --\0\ud800🎲${'x'.repeat(ply * 20_000)}`),
    );
    for (const [ply, entry] of entries.entries()) await store.append({ table: 'a', ply, entry });
    await close();
    const again = (await open(database)).store;
    expect([await again.read('a', 0), await again.read('a', 11), await again.read('b', 0)]).toEqual([
      entries,
      entries.slice(11),
      [],
    ]);
  });

  test('a ply is taken once; the loser changes nothing, and spoils no other table’s commit', async () => {
    const { store } = await open(await fresh());
    await store.append({ table: 'a', ply: 0, entry: 'first', index: index(null) });
    const group = ['b', 'a', 'c'].map((table) =>
      store.append({ table, ply: 0, entry: 'second', index: index(5) }),
    );
    expect(await Promise.all(group)).toEqual([true, false, true]);
    expect(await store.read('a', 0)).toEqual(['first']);
    expect((await store.claimDue(['ladder'], 5, 10, 9)).toSorted()).toEqual(['b', 'c']);
  });

  test('a thousand tables commit at once', async () => {
    const { store } = await open(await fresh());
    const all = Array.from({ length: 1000 }, (_, id) =>
      store.append({ table: `t${id}`, ply: 0, entry: 'x', index: index(null) }),
    );
    expect(new Set(await Promise.all(all))).toEqual(new Set([true]));
  });

  test('a due table is handed out once a lease, for a game that is hosted, until an entry settles it', async () => {
    const { store } = await open(await fresh());
    const now = Date.UTC(2040, 0);
    const claim = (at: number) => store.claimDue(['ladder'], now + at, now + at + 100, 9);
    await store.append({ table: 'a', ply: 0, entry: 'x', index: index(now) });
    await store.append({ table: 'other', ply: 0, entry: 'x', index: index(now, 1e13, 'chess') });
    expect([await claim(-1), await claim(0), await claim(99), await claim(100)]).toEqual([
      [],
      ['a'],
      [],
      ['a'],
    ]);
    await store.release(new Map([['a', now + 5000]]), now + 200);
    expect(await claim(4999)).toEqual([]);
    await store.append({ table: 'a', ply: 1, entry: 'x', index: index(null) });
    await store.release(new Map([['a', now + 6000]]), now + 5000);
    expect(await claim(9000)).toEqual([]);
  });

  test('tables are found by their times, a page at a time', async () => {
    const { store } = await open(await fresh());
    const ids = Array.from({ length: 450 }, (_, id) => `t${id}`);
    await Promise.all(
      ids.map((table, at) => store.append({ table, ply: 0, entry: 'x', index: index(null, at) })),
    );
    await store.append({ table: 't0', ply: 1, entry: 'y', index: index(null, 1000) });
    const found = [];
    for await (const id of store.tables({ expiresBy: 439 })) found.push(id);
    expect(found.toSorted()).toEqual(ids.slice(1, 440).toSorted());
  });

  test('a commit that fails half way leaves nothing, and the next one works', async () => {
    const { store } = await open(await fresh());
    const broken = index(null, 1, null as never);
    await expect(store.append({ table: 'a', ply: 0, entry: 'lost', index: broken })).rejects.toThrow(/null/i);
    expect(await store.append({ table: 'a', ply: 0, entry: 'kept', index: index(null) })).toBe(true);
    expect(await store.read('a', 0)).toEqual(['kept']);
  });

  test('a database of a newer version is refused by name', async () => {
    const database = await fresh();
    await (await open(database)).close();
    await inspect(database, (db) =>
      sql`insert into turnsmith_migrations values ('999-later', '2040-01-01')`.execute(db),
    );
    await expect(openStore(database, quiet)).rejects.toMatchObject({ code: 'newer-database' });
  });
}
