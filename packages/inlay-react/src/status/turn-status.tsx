import type { Translate } from '@turnsmith/core';
import { ACTIONS_PER_TURN, activeSeats, placementCost, type InlayPhase } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { Icon } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { INLAY_ICONS } from '../art/icons.js';
import { useActionState, useFeed, usePosition, useView } from '../hooks.js';
import { useNames } from '../names.js';
import { flag } from '../table/spots.js';
import { isYou } from '../wording.js';

/** @translate */
const PHASE_NAMES: Readonly<Record<InlayPhase, string | null>> = {
  normal: null,
  endTriggered: 'The end is near',
  finalRound: 'Final round',
  finishingTouches: 'Finishing touches',
  finished: null,
};

function Allowance({
  actionsLeft,
  masterUsed,
}: {
  readonly actionsLeft: number;
  readonly masterUsed: boolean;
}): ReactNode {
  const t = useTranslate();
  const drafted = useActionState((state) => {
    // These are the actions of whoever plays now, and a draft made ahead spends none of them.
    if (state.ahead) return 0;
    if (state.actionType === 'place') return placementCost(state.view!, state.draft).actions;
    return state.canConfirm && state.actionType !== 'reward' ? state.actions.length : 0;
  });
  const pipOf = (index: number): string =>
    index >= actionsLeft ? 'spent' : index >= actionsLeft - drafted ? 'drafted' : 'left';
  return (
    <>
      <span className="inlay-pips">
        {Array.from({ length: ACTIONS_PER_TURN }, (_, index) => (
          <i key={index} data-pip={pipOf(index)} />
        ))}
        <span className="inlay-wordy">
          {t('{actionsLeft, plural, one {# action} other {# actions}} left', { actionsLeft })}
        </span>
      </span>
      <span className="inlay-master" data-used={flag(masterUsed)}>
        <Icon path={INLAY_ICONS.master} />
        <span>{t(masterUsed ? 'Master used' : 'Master ready')}</span>
      </span>
    </>
  );
}

/** In Relay, a `second` player may be taking a turn at the same time. */
function describeTurn(t: Translate, name: string, isOwn: boolean, second: string | undefined): string {
  if (second === undefined) return isOwn || isYou(t, name) ? t('Your turn') : t('{name}’s turn', { name });
  return t(isOwn ? 'Your turn, and {second}’s' : '{name} and {second} play', { name, second });
}

/** Whose turn it is, what is left of it, and how far the game has come. */
export function TurnStatus({ isShared }: { readonly isShared?: boolean }): ReactNode {
  const t = useTranslate();
  const view = useView();
  const { phase, round, activeSeat, actionsLeft, masterUsed, seat } = view;
  const names = useNames();
  const second = names.find((_, other) => other !== activeSeat && activeSeats(view).includes(other));
  const { people, isLive } = useFeed();
  // On a shared screen, “your” would not say whose.
  const isOwn = isLive && !isShared && people.includes(activeSeat);
  const interruption = usePosition((position) => position.interruption);
  const isAway = interruption === 'away' && activeSeat === seat;
  // An online table can stop before the rules have ended its game.
  const isOver = usePosition(({ request }) => request === null);
  const stop = t(interruption === 'paused' ? 'Game paused' : 'Game stopped');
  const ending = usePosition(({ outcome }) => outcome !== null) ? t('Game over') : stop;
  const turn = isAway ? t('You are away') : describeTurn(t, names[activeSeat]!, isOwn, second);
  const hasActions = !isOver && phase !== 'finishingTouches';

  return (
    <div className="inlay-turn">
      <h2
        data-own={flag(!isOver && !isAway && activeSeat === seat)}
        data-pair={flag(!isOver && second !== undefined)}
      >
        {isOver ? ending : turn}
      </h2>
      {hasActions && <Allowance actionsLeft={actionsLeft} masterUsed={masterUsed} />}
      {!isOver && (
        <span className="inlay-phase" data-ending={flag(phase !== 'normal')}>
          {t(PHASE_NAMES[phase] ?? 'Round {round}', { round })}
        </span>
      )}
    </div>
  );
}
