import { describeWinners, type Outcome } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { Ranking, WaysOn } from '../parts/result.js';

/** What a person can do once the game is over. */
export interface ResultWays {
  readonly onRematch?: () => void;
  readonly onWatchReplay?: () => void;
  readonly onExit?: () => void;
}

export function resultText(outcome: Outcome, names: readonly string[]): string {
  return describeWinners(outcome, (seat) => names[seat]) ?? (outcome.forfeits ? 'No one won' : 'A draw');
}

export function Result({
  outcome,
  onRematch,
  onWatchReplay,
  onExit,
}: ResultWays & { readonly outcome: Outcome }): ReactNode {
  const { game, scoreText, Breakdown } = usePlan();
  const names = useNames();
  const view = hooks.useView();
  return (
    <>
      <Ranking
        outcome={outcome}
        names={names}
        scoreText={game.hasScore ? scoreText : null}
        tieBreaks={game.tieBreaksIn(view)}
      />
      {Breakdown && <Breakdown view={view} />}
      <WaysOn
        ways={[
          { label: 'Rematch', onPress: onRematch },
          { label: 'Watch replay', onPress: onWatchReplay },
          { label: 'Main menu', onPress: onExit },
        ]}
      />
    </>
  );
}
