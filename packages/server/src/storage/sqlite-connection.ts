import { messageOf } from '@turnsmith/core';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import { UnknownCommit } from './backend.js';

const MAX_PREPARED = 300;
/** After these a commit has not reached the write-ahead log whole. After a failed sync it may have. */
const NOT_COMMITTED = /^SQLITE_(BUSY|FULL|READONLY|CONSTRAINT|IOERR_WRITE)/;

export function isBusy(error: unknown): boolean {
  return /database is locked/.test(messageOf(error));
}

/**
 * libsql, made safe to keep statements with. It does not reset one that has failed, and while such a statement
 * lives, later writes seem to succeed and are never committed. So every write takes the lock first, where no
 * statement can fail for want of it, and ends with a `commit` of its own, which either succeeds or throws.
 */
export class SqliteConnection implements SqliteDatabase {
  readonly #database: Libsql.Database;
  readonly #prepared = new Map<string, Libsql.Statement>();

  constructor(database: Libsql.Database) {
    this.#database = database;
  }

  /** Runs `work` in a transaction, or in the one that is open. */
  write<Result>(work: () => Result): Result {
    if (this.#database.inTransaction) return work();
    this.#begin();
    try {
      const result = work();
      this.#commit();
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  /** Within `write`. Gives the number of rows that were changed. */
  run(query: string, parameters: readonly unknown[]): number {
    return this.#withStatement(query, (statement) => statement.run(parameters).changes);
  }

  /** For Kysely. */
  prepare(query: string): SqliteStatement {
    const all = (parameters: readonly unknown[]): unknown[] => {
      const read = (): unknown[] => this.#withStatement(query, (statement) => statement.all(parameters));
      return /^\s*(select|with)\b/.test(query) ? read() : this.write(read);
    };
    const run = (parameters: readonly unknown[]): number => {
      if (query === 'begin') this.#begin();
      else if (query === 'commit') this.#commit();
      else if (query === 'rollback') this.#rollBack();
      else return this.write(() => this.run(query, parameters));
      return 0;
    };
    return {
      reader: this.#withStatement(query, (statement) => statement.reader),
      all,
      run: (parameters) => ({ changes: run(parameters), lastInsertRowid: 0 }),
      iterate: (parameters) => all(parameters).values(),
    };
  }

  close(): void {
    // libsql leaves the file open until its statements are collected, so the log is folded into it here.
    try {
      this.#database.exec('pragma wal_checkpoint(truncate)');
    } finally {
      this.#database.close();
    }
  }

  #withStatement<Result>(query: string, work: (statement: Libsql.Statement) => Result): Result {
    if (this.#prepared.size > MAX_PREPARED) this.#prepared.clear();
    if (!this.#prepared.has(query)) this.#prepared.set(query, this.#database.prepare(query));
    try {
      return work(this.#prepared.get(query)!);
    } catch (error) {
      this.#prepared.delete(query);
      throw error;
    }
  }

  #begin(): void {
    this.#database.exec('begin immediate');
  }

  #commit(): void {
    try {
      this.#database.exec('commit');
    } catch (error) {
      const { code = '' } = error as { code?: string };
      throw NOT_COMMITTED.test(code) ? error : new UnknownCommit(error, true);
    }
  }

  /** After some errors SQLite has rolled back by itself. */
  #rollBack(): void {
    if (this.#database.inTransaction) this.#database.exec('rollback');
  }
}
