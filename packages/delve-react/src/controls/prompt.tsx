import { counted } from '@turnsmith/core';
import { neighbour, tileAt, tracePath, type DelveView } from '@turnsmith/delve';
import { Prompt } from '@turnsmith/table';
import { useContext, useState, type ReactNode } from 'react';
import { useActionState, usePosition, useStrideThisTurn, useView } from '../hooks.js';
import { SIDES } from '../map/geometry.js';
import { endOf } from '../map/path-end.js';
import { bearing } from '../wording.js';
import { PlanningContext } from './use-walking.js';

type Line = readonly [tone: 'plain' | 'ready' | 'alert' | 'refusal', text: string];

function chestAdvice(view: DelveView): string | undefined {
  if (!view.solidChests)
    return tileAt(view, view.hero) === 'openChest' ? 'Wait on the open chest to search it.' : undefined;
  const side = SIDES.find((direction) => tileAt(view, neighbour(view.hero, direction)) === 'openChest');
  return side && `Step ${side} into the open chest to search it.`;
}

/** Why the last plan stopped. An undo takes the reason back with the move that gave it. */
function useDroppedPlan(): string | null {
  const refusal = useActionState(({ planDropped }) => planDropped);
  const moveCount = usePosition((position) => position.moveCount);
  const [met, setMet] = useState({ refusal, moveCount });
  if (met.refusal !== refusal) setMet({ refusal, moveCount });
  if (refusal?.code === 'interrupted') return 'The rest of your path was not walked.';
  return refusal && moveCount >= met.moveCount ? refusal.message : null;
}

function useAdvice(): Line {
  const view = useView();
  const planning = useContext(PlanningContext);
  const { actionType, verdict, actions, plan, canStepBack } = useActionState((state) => state);
  const dropped = useDroppedPlan();
  const stride = useStrideThisTurn();

  if (view.status !== 'playing') return ['plain', 'The game is over.'];
  const isPathShown = actionType !== 'reward' && actionType !== null && verdict.ok;
  if (planning.refusal && !isPathShown) return ['refusal', planning.refusal];
  if (actionType === 'reward')
    return verdict.ok
      ? ['ready', 'Confirm to take it.']
      : ['plain', `Choose one treasure. ${dropped ?? ''}`.trim()];
  if (isPathShown) {
    const { steps, attackers } = tracePath(view, actions);
    const end = bearing(view.hero, endOf(view, steps));
    const summary =
      steps.length > 0 ? `${counted(steps.length, 'step')}, ending ${end}.` : 'Your turn ends here.';
    const warning = attackers > 0 && `${counted(attackers, 'monster')} will strike you there.`;
    if (planning.refusal) return ['refusal', `${planning.refusal} ${warning || summary}`];
    if (warning) return ['alert', `${summary} ${warning}`];
    const next = actionType === 'path' ? 'Confirm also ends your turn.' : 'Confirm to go on.';
    return ['ready', `${summary} ${next}`];
  }
  if (!verdict.ok && canStepBack) return ['refusal', verdict.message];
  if (plan) return ['plain', 'Walking. Pick any tile to stop.'];
  if (dropped) return [view.monsters.length > 0 ? 'alert' : 'plain', dropped];
  const chest = chestAdvice(view);
  if (chest) return ['ready', chest];
  if (view.monsters.length > 0)
    return [
      'alert',
      `Plan up to ${counted(view.stepsLeft, 'step')}. Step on a monster to slay it; never stop beside one.`,
    ];
  if (stride < view.hero.stride) return ['plain', 'The swift boots add a step from your next turn on.'];
  if (planning.isOn) return ['plain', 'Plan first is on: pick a path, then confirm it.'];
  return ['plain', 'Find the stairs. Pick a tile to walk there, or use the arrows.'];
}

/** Says what to do next, what the path would do, or why it is refused. */
export function Advice(): ReactNode {
  const [tone, text] = useAdvice();
  return (
    <Prompt className="delve-prompt" aria-label="Advice" tone={tone}>
      {text}
    </Prompt>
  );
}
