import {
  forfeitsOf,
  nameOfSeat,
  type FeedSource,
  type Forfeit,
  type Outcome,
  type Translate,
} from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { useOutcome } from './use-outcome.js';

/** @translate */
const WHAT_HAPPENED: Readonly<Record<Forfeit['cause'], string>> = {
  resigned: '{name} resigned',
  left: '{name} left',
  timeout: '{name} ran out of time',
  absent: '{name} did not move for a day',
};

/** Such as “South resigned”, for each seat that was given up. */
export function describeForfeits(
  outcome: Pick<Outcome, 'forfeits'>,
  nameOf: (seat: number) => string,
  t: Translate,
): string[] {
  return (forfeitsOf(outcome) ?? []).map(({ seat, cause }) =>
    t(WHAT_HAPPENED[cause], { name: nameOf(seat) }),
  );
}

/** Says under any game's table that it ended with seats given up. */
export function ForfeitsNotice({ session }: { readonly session: FeedSource }): ReactNode {
  const t = useTranslate();
  const outcome = useOutcome(session);
  const told = outcome
    ? describeForfeits(outcome, (seat) => nameOfSeat(t, seat, session.seats?.[seat]), t)
    : [];
  if (told.length === 0) return null;
  return (
    <div className="notice answers">
      <p role="status">{told.join('. ')}.</p>
    </div>
  );
}
