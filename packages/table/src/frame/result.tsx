import { describeWinners, type Outcome } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { useNames, usePlan } from '../context.js';
import { listOf } from './wording.js';

/** What a person can do once the game is over. */
export interface WaysOn {
  readonly onRematch?: () => void;
  readonly onWatchReplay?: () => void;
  readonly onExit?: () => void;
}

export function resultText(outcome: Outcome, names: readonly string[]): string {
  return describeWinners(outcome, (seat) => names[seat]) ?? 'A draw';
}

/** The sides by rank: the winners first, and then by score. */
export function Result({
  outcome,
  onRematch,
  onWatchReplay,
  onExit,
}: WaysOn & { readonly outcome: Outcome }): ReactNode {
  const { game, scoreText = String } = usePlan();
  const names = useNames();
  const { scores, winners, teams = [] } = outcome;
  const alone = [...scores.keys()].filter((seat) => !teams.some((team) => team.includes(seat)));
  const sides = [...teams, ...alone.map((seat) => [seat])]
    .map((seats) => ({
      seats,
      hasWon: winners.includes(seats[0]!),
      score: seats.reduce((sum, seat) => sum + scores[seat]!, 0) / seats.length,
    }))
    .sort((one, other) => Number(other.hasWon) - Number(one.hasWon) || other.score - one.score);
  const ways = Object.entries({
    'Play again': onRematch,
    'Watch replay': onWatchReplay,
    'Main menu': onExit,
  });
  return (
    <>
      <ol className="tk-ranking">
        {sides.map(({ seats, hasWon }) => (
          <li key={seats[0]} data-won={hasWon || undefined}>
            <bdi>{listOf(seats.map((seat) => names[seat]!))}</bdi>
            {hasWon && <span className="tk-seat-note">won</span>}
            {game.hasScore && <strong>{seats.map((seat) => scoreText(scores[seat]!)).join(' and ')}</strong>}
          </li>
        ))}
      </ol>
      <div className="tk-ways">
        {ways.map(
          ([label, onClick], index) =>
            onClick && (
              <button
                key={label}
                type="button"
                className="tk-button"
                data-primary={index === 0 || undefined}
                onClick={onClick}
              >
                {label}
              </button>
            ),
        )}
      </div>
    </>
  );
}
