import type { TableSummary } from '@turnsmith/client';
import type { Ticket } from './tickets.js';

/** Why a ticket holds no seat. It is `unknown` for one from a private link, which may never have held any. */
export type SeatLoss = 'freed' | 'replaced' | 'unknown';

/** @translate */
export const SEAT_LOSSES: Readonly<Record<SeatLoss, string>> = {
  freed: 'Your seat at this table was freed. The host can do that until the game starts.',
  replaced:
    'Your seat has passed to another browser. Someone there said that they had lost it, and the other players let them in.',
  unknown: 'Your private link holds no seat at this table. It is mistyped, or the seat was freed.',
};

export function lossOf({ seat }: Ticket, { wasReplaced }: TableSummary): SeatLoss {
  if (wasReplaced) return 'replaced';
  return seat === undefined ? 'unknown' : 'freed';
}
