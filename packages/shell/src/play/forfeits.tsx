import { forfeitsOf, type FeedSource, type Forfeit, type Outcome } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { useOutcome } from './use-outcome.js';

const WHAT_HAPPENED: Readonly<Record<Forfeit['cause'], string>> = {
  resigned: 'resigned',
  left: 'left',
  timeout: 'ran out of time',
  absent: 'did not move for a day',
};

/** Such as “South resigned”, for each seat that was given up. */
export function describeForfeits(
  outcome: Pick<Outcome, 'forfeits'>,
  nameOf: (seat: number) => string | undefined,
): string[] {
  return (forfeitsOf(outcome) ?? []).map(
    ({ seat, cause }) => `${nameOf(seat) ?? `Player ${seat + 1}`} ${WHAT_HAPPENED[cause]}`,
  );
}

/** Says under any game's table that it ended with seats given up. */
export function ForfeitsNotice({ session }: { readonly session: FeedSource }): ReactNode {
  const outcome = useOutcome(session);
  const told = outcome ? describeForfeits(outcome, (seat) => session.seats?.[seat]?.name) : [];
  if (told.length === 0) return null;
  return (
    <div className="notice answers">
      <p role="status">{told.join('. ')}.</p>
    </div>
  );
}
