import { sameCell, tracePath, type Cell, type PathModification, type StepMove } from '@turnsmith/delve';
import { createContext, useContext, type Context } from 'react';
import { useCreator, useManager } from '../hooks.js';

/** Whether the player wants to confirm every path, even with no monster in sight. */
export interface Planning {
  readonly isOn: boolean;
  readonly toggle: () => void;
}

export const PlanningContext: Context<Planning> = createContext<Planning>({ isOn: false, toggle: () => {} });

/** What a zone can ask of the hero. */
export interface Walking {
  readonly step: (move: StepMove) => void;
  readonly goTo: (cell: Cell) => void;
  readonly explore: () => void;
  readonly endTurn: () => void;
}

/**
 * Joins a zone as a creator of the hero's moves. Wherever the single step is available, input is confirmed
 * at once; elsewhere it is drafted. Any input during a journey stops the journey instead.
 */
export function useWalking(): Walking {
  const manager = useManager();
  const planning = useContext(PlanningContext);
  const path = useCreator('path');
  const single = useCreator('step');

  const act = (draft: () => void, quick: () => void = draft): void => {
    const { request, plan } = manager.state;
    if (!request) return plan ? manager.cancelPlan() : undefined;
    if (request.kind === 'reward') return;
    const canStep = manager.actionZones.state.buttons.some(({ type, enabled }) => type === 'step' && enabled);
    if (planning.isOn || !canStep) return draft();
    manager.cancel();
    quick();
    manager.confirm();
  };
  const route = (modification: PathModification): void => act(() => path.modify(modification));

  return {
    step: (move) =>
      act(
        () => path.modify(move),
        () => single.modify(move),
      ),
    goTo(to) {
      const { view, actions, canConfirm } = manager.state;
      const end = view && canConfirm ? tracePath(view, actions).steps.at(-1) : undefined;
      if (end && sameCell(end.cell, to)) manager.confirm();
      else route({ type: 'route', to });
    },
    explore: () => route({ type: 'explore' }),
    endTurn: () => act(() => manager.requestAction('endTurn')),
  };
}
