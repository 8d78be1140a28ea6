import type { Kysely } from 'kysely';
import type { Engine, Schema } from './schema.js';

/** What the other processes on a database do. */
export interface Hearing {
  onMove(table: string, ply: number): void;
  onMessage(text: string): void;
  /** Notices may have been missed, and are heard again from now on. */
  onResumed(): void;
}

/** How processes that share a database hear of each other. */
export interface Bus {
  listen(hearing: Hearing): Promise<void>;
  /** To every process, this one included. It may be lost. */
  announce(text: string): void;
}

/** An open database. */
export interface Backend {
  readonly engine: Engine;
  readonly db: Kysely<Schema>;
  /** `null` if no other process can use the database. */
  readonly bus: Bus | null;
  /** How long a write waits for others to share its commit. */
  readonly gatherMs: number;
  close(): Promise<void>;
}
