import { messageOf } from '@turnsmith/core';
import type { Kysely } from 'kysely';
import type { Engine, Schema } from './schema.js';

/** A table's row in the index, which says when it needs attention. */
export interface TableIndex {
  readonly game: string;
  readonly dueAt: number | null;
  readonly expiresAt: number;
  readonly changedOn: number;
  readonly listedUntil: number | null;
}

/** One entry for the end of a table's log. */
export interface Append {
  readonly table: string;
  readonly ply: number;
  /** JSON. */
  readonly entry: string;
  /** Given whenever it differs from what the entry before left. */
  readonly index?: TableIndex;
}

/** A write has failed in such a way that it may have been committed all the same. */
export class UnknownCommit extends Error {
  override readonly name: string = 'UnknownCommit';
  /** Whether it could yet take effect, although a read does not find it now. */
  readonly mayYetCommit: boolean;

  constructor(cause: unknown, mayYetCommit: boolean) {
    super(messageOf(cause), { cause });
    this.mayYetCommit = mayYetCommit;
  }
}

/** What the other processes on a database do. */
export interface BusListener {
  onMove(table: string, ply: number): void;
  onMessage(text: string): void;
  /** Notices may have been missed, and are heard again from now on. */
  onResumed(): void;
}

/** How processes that share a database hear of each other. */
export interface Bus {
  listen(listener: BusListener): Promise<void>;
  /** To every process, this one included. It may be lost. */
  announce(text: string): void;
}

/** A server has a database's short time limits, and an SQLite file to itself. A host's command has neither. */
export type Purpose = 'serve' | 'administer';

/** An open database. */
export interface Backend {
  readonly engine: Engine;
  /** The PostgreSQL schema that holds the tables. */
  readonly schema: string | undefined;
  readonly db: Kysely<Schema>;
  /** `null` if no other server can use the database. */
  readonly bus: Bus | null;
  /** How long a move waits for others to share its commit. */
  readonly gatherMs: number;
  /**
   * Commits the entries whose ply is free, with their index rows, and says for each whether it was. It rejects
   * with an `UnknownCommit` unless it is certain that nothing was stored. Every move comes this way, so each
   * database has its own SQL for it.
   */
  append(appends: readonly Append[]): Promise<boolean[]>;
  transaction<Result>(work: (db: Kysely<Schema>) => Promise<Result>): Promise<Result>;
  /** JSON, written so that the database's encoding can hold it. */
  storable(json: string): string;
  /** After a deletion: gets rid of the copies that the database keeps of old rows, as far as it can. */
  dropOldCopies(): Promise<void>;
  close(): Promise<void>;
}
