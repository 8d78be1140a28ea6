import { forfeitsOf, type Forfeit, type Outcome, type Translate } from '@turnsmith/core';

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
