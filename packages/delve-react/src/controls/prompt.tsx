import { useTranslate } from '@turnsmith/react';
import { type Translate } from '@turnsmith/core';
import { neighbour, tileAt, tracePath, type DelveView } from '@turnsmith/delve';
import { Prompt } from '@turnsmith/table';
import { useContext, useState, type ReactNode } from 'react';
import { useActionState, usePosition, useStrideThisTurn, useView } from '../hooks.js';
import { SIDES } from '../map/geometry.js';
import { endOf } from '../map/path-end.js';
import { bearing, DIRECTION_NAMES } from '../wording.js';
import { PlanningContext } from './use-walking.js';

type Line = readonly [tone: 'plain' | 'ready' | 'alert' | 'refusal', text: string];

function chestAdvice(t: Translate, view: DelveView): string | undefined {
  if (!view.solidChests)
    return tileAt(view, view.hero) === 'openChest' ? t('Wait on the open chest to search it.') : undefined;
  const side = SIDES.find((direction) => tileAt(view, neighbour(view.hero, direction)) === 'openChest');
  return (
    side && t('Step {direction} into the open chest to search it.', { direction: t(DIRECTION_NAMES[side]) })
  );
}

/** Why the last plan stopped. An undo takes the reason back with the move that gave it. */
function useDroppedPlan(t: Translate): string | null {
  const refusal = useActionState(({ planDropped }) => planDropped);
  const moveCount = usePosition((position) => position.moveCount);
  const [met, setMet] = useState({ refusal, moveCount });
  if (met.refusal !== refusal) setMet({ refusal, moveCount });
  if (refusal?.code === 'interrupted') return t('The rest of your path was not walked.');
  return refusal && moveCount >= met.moveCount ? refusal.message : null;
}

function useAdvice(t: Translate): Line {
  const view = useView();
  const planning = useContext(PlanningContext);
  const { actionType, verdict, actions, plan, canStepBack } = useActionState((state) => state);
  const dropped = useDroppedPlan(t);
  const stride = useStrideThisTurn();
  const refusal = planning.refusal && t(planning.refusal);

  if (view.status !== 'playing') return ['plain', t('The game is over.')];
  const isPathShown = actionType !== 'reward' && actionType !== null && verdict.ok;
  if (refusal && !isPathShown) return ['refusal', refusal];
  if (actionType === 'reward')
    return verdict.ok
      ? ['ready', t('Confirm to take it.')]
      : ['plain', `${t('Choose one treasure.')} ${dropped ?? ''}`.trim()];
  if (isPathShown) {
    const { steps, attackers } = tracePath(view, actions);
    const end = bearing(t, view.hero, endOf(view, steps));
    const summary =
      steps.length > 0
        ? t('{count, plural, one {# step} other {# steps}}, ending {end}.', { count: steps.length, end })
        : t('Your turn ends here.');
    const warning =
      attackers > 0 &&
      t('{attackers, plural, one {# monster} other {# monsters}} will strike you there.', { attackers });
    if (refusal) return ['refusal', `${refusal} ${warning || summary}`];
    if (warning) return ['alert', `${summary} ${warning}`];
    const next = actionType === 'path' ? t('Confirm also ends your turn.') : t('Confirm to go on.');
    return ['ready', `${summary} ${next}`];
  }
  if (!verdict.ok && canStepBack) return ['refusal', verdict.message];
  if (plan) return ['plain', t('Walking. Pick any tile to stop.')];
  if (dropped) return [view.monsters.length > 0 ? 'alert' : 'plain', dropped];
  const chest = chestAdvice(t, view);
  if (chest) return ['ready', chest];
  if (view.monsters.length > 0)
    return [
      'alert',
      t(
        'Plan up to {count, plural, one {# step} other {# steps}}. Step on a monster to slay it; never stop beside one.',
        { count: view.stepsLeft },
      ),
    ];
  if (stride < view.hero.stride) return ['plain', t('The swift boots add a step from your next turn on.')];
  if (planning.isOn) return ['plain', t('Plan first is on: pick a path, then confirm it.')];
  return ['plain', t('Find the stairs. Pick a tile to walk there, or use the arrows.')];
}

/** Says what to do next, what the path would do, or why it is refused. */
export function Advice(): ReactNode {
  const t = useTranslate();
  const [tone, text] = useAdvice(t);
  return (
    <Prompt className="delve-prompt" aria-label={t('Advice')} tone={tone}>
      {text}
    </Prompt>
  );
}
