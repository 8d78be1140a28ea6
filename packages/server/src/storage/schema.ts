export interface Schema {
  /** The log, which is the only truth. Its key is the compare-and-set. */
  moves: { table_id: string; ply: number; entry: string };
  /** An index on the log, for finding the tables that need attention. `changed_on` is null until an upgrade has filled it in. */
  tables: {
    id: string;
    game: string;
    due_at: number | null;
    expires_at: number;
    changed_on: number | null;
    listed_until: number | null;
  };
  /** One row: when some server last showed that it could store a move. */
  turnsmith_service: { alive_at: number };
  /** When none could. */
  turnsmith_outages: { began_at: number; ended_at: number; return_by: number };
  /** One row: the keys with which every process signs its Web Push messages. */
  turnsmith_push_keys: { public_key: string; private_key: string };
  /** The browsers that want a seat's notices. `contact` is what their push service is told of the sender. */
  turnsmith_subscriptions: {
    table_id: string;
    seat_key: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    contact: string;
    made_at: number;
  };
  /** The last notice of each kind that a seat was sent, or had no need of. */
  turnsmith_notices: { table_id: string; seat_key: string; kind: string; mark: number };
  /** When a table with subscriptions is next looked at. A trigger makes it due with each entry of its log. */
  turnsmith_notices_due: { table_id: string; due_at: number | null };
}

export type Engine = 'sqlite' | 'postgres';
