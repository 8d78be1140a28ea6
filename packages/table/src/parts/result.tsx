import { useTranslate } from '@turnsmith/react';
import { forfeitsOf, listIn, type Outcome } from '@turnsmith/core';
import type { ReactNode } from 'react';

interface RankingProps {
  readonly outcome: Outcome;
  /** By seat. */
  readonly names: readonly string[];
  /** Words a score. With `null`, as for a game that counts only wins, none is shown. Default: the number. */
  readonly scoreText?: ((score: number) => string) | null;
  /** What decides between equal scores, in order. Each holds a number for every seat, and the higher ranks first. */
  readonly tieBreaks?: readonly (readonly number[])[];
}

/** Each team, and each seat that is in none: the winners first, those given up last, and else by score. A team is compared by the mean of its seats. */
export function Ranking({ outcome, names, scoreText = String, tieBreaks = [] }: RankingProps): ReactNode {
  const t = useTranslate();
  const { scores, winners, teams = [] } = outcome;
  const forfeits = forfeitsOf(outcome) ?? [];
  const hasGone = (seat: number): boolean => forfeits.some((forfeit) => forfeit.seat === seat);
  const alone = [...scores.keys()].filter((seat) => !teams.some((team) => team.includes(seat)));
  const measures = [
    scores.map((_, seat) => Number(winners.includes(seat))),
    scores.map((_, seat) => Number(!hasGone(seat))),
    scores,
    ...tieBreaks,
  ];
  const meanOf = (measure: readonly number[], seats: readonly number[]): number =>
    seats.reduce((sum, seat) => sum + measure[seat]!, 0) / seats.length;
  const sides = [...teams, ...alone.map((seat) => [seat])].sort(
    (one, other) =>
      measures.map((measure) => meanOf(measure, other) - meanOf(measure, one)).find(Boolean) ?? 0,
  );
  return (
    <ol className="tk-ranking">
      {sides.map((seats) => {
        const hasWon = winners.includes(seats[0]!);
        return (
          <li key={seats[0]} data-won={hasWon || undefined}>
            <bdi>
              {listIn(
                t.language,
                seats.map((seat) => names[seat]!),
              )}
            </bdi>
            {hasWon && <small>{t('won')}</small>}
            {seats.every(hasGone) && <small>{t('gave up the seat')}</small>}
            {scoreText && (
              <strong>
                {listIn(
                  t.language,
                  seats.map((seat) => scoreText(scores[seat]!)),
                )}
              </strong>
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface WaysOnProps {
  /** One with no `onPress` is left out. The first that is left is the main one. */
  readonly ways: readonly { readonly label: string; readonly onPress?: () => void }[];
}

/** The buttons under a result, such as Rematch. */
export function WaysOn({ ways }: WaysOnProps): ReactNode {
  const offered = ways.filter(({ onPress }) => onPress);
  if (offered.length === 0) return null;
  return (
    <div className="tk-ways">
      {offered.map(({ label, onPress }, index) => (
        <button
          key={label}
          type="button"
          className="tk-button"
          data-primary={index === 0 ? '' : undefined}
          onClick={() => onPress!()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
