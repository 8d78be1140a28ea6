import { describeWinners, ONLOOKER, type Outcome, type Translate } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { Ranking, WaysOn } from '../parts/result.js';

/** What a person can do once the game is over. */
export interface ResultWays {
  readonly onRematch?: () => void;
  readonly onWatchReplay?: () => void;
  readonly onExit?: () => void;
}

export function resultText(t: Translate, outcome: Outcome, names: readonly string[]): string {
  return (
    describeWinners(outcome, (seat) => names[seat], t) ?? (outcome.forfeits ? t('No one won') : t('A draw'))
  );
}

export function Result({
  outcome,
  onRematch,
  onWatchReplay,
  onExit,
}: ResultWays & { readonly outcome: Outcome }): ReactNode {
  const { game, scoreText, Breakdown, t } = usePlan();
  const names = useNames();
  const view = hooks.useView();
  const isOnlooker = hooks.useSession().seat === ONLOOKER;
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
          { label: t('Rematch'), onPress: isOnlooker ? undefined : onRematch },
          { label: t('Watch replay'), onPress: onWatchReplay },
          { label: t('Main menu'), onPress: onExit },
        ]}
      />
    </>
  );
}
