// Who has a say in a request for a lost seat.
import type { Ledger, OpenSeatRequest } from './ledger.js';

/** The people who play their own seats, but for the one that is asked for. */
export function votersOn({ seats }: Ledger, wanted: number): number[] {
  return seats.flatMap((who, seat) => (who?.key && !who.away && seat !== wanted ? [seat] : []));
}

export function answersNeeded(ledger: Ledger, { seat, agreed }: OpenSeatRequest): number[] {
  return votersOn(ledger, seat).filter((voter) => !agreed.includes(voter));
}

export function isAgreed(ledger: Ledger, request: OpenSeatRequest): boolean {
  return request.agreed.length > 0 && answersNeeded(ledger, request).length === 0;
}
