export interface Schema {
  /** The log, which is the only truth. Its key is the compare-and-set. */
  moves: { table_id: string; ply: number; entry: string };
  /** An index on the log, for finding the tables that need attention. `changed_on` is null until an upgrade has filled it in. */
  tables: { id: string; game: string; due_at: number | null; expires_at: number; changed_on: number | null };
  /** One row: when some server last showed that it could store a move. */
  turnsmith_service: { alive_at: number };
  /** When none could. */
  turnsmith_outages: { began_at: number; ended_at: number; return_by: number };
}

export type Engine = 'sqlite' | 'postgres';
