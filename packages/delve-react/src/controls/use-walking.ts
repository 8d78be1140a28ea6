import { ONLOOKER, type ActionState } from '@turnsmith/core';
import {
  sameCell,
  tracePath,
  type Cell,
  type DelveActionConstructors,
  type PathModification,
  type StepMove,
} from '@turnsmith/delve';
import { createContext, useContext, type Context } from 'react';
import { useCreator, useFeed, useManager, useReword } from '../hooks.js';

/** What the zones of one table share besides the manager. */
export interface Planning {
  /** Whether the player wants to confirm every path, even with no monster in sight. */
  readonly isOn: boolean;
  readonly toggle: () => void;
  /** Why the last input did nothing. It lasts until the draft changes. English is translated as it is shown. */
  readonly refusal: string | null;
  readonly refuse: (reason: string) => void;
  /** Keeps input until the move that is on its way has been made. */
  readonly keep: (input: () => void) => void;
}

export const PlanningContext: Context<Planning> = createContext<Planning>({
  isOn: false,
  toggle: () => {},
  refusal: null,
  refuse: () => {},
  keep: () => {},
});

/** @translate */
export const NOTHING_TO_ERASE = 'There is no path to erase.';
/** @translate */
export const TREASURE_FIRST = 'Choose a treasure first.';

/** Whether a path is drafted that could be walked. Confirm may still be off, while a link is down. */
function hasPath({ actionType, view, actions }: ActionState<DelveActionConstructors>): boolean {
  return actionType === 'path' && actions.length > 0 && !tracePath(view!, actions).steps.at(-1)?.refused;
}

/** What a zone can ask of the hero. */
export interface Walking {
  readonly step: (move: StepMove) => void;
  readonly goTo: (cell: Cell) => void;
  readonly explore: () => void;
  readonly endTurn: () => void;
}

/**
 * Joins a zone as a creator of the hero's moves. Wherever the single step is available, input is confirmed
 * at once and costs only its steps; elsewhere it is drafted. Any input during a journey stops the journey instead.
 */
export function useWalking(): Walking {
  const manager = useManager();
  const planning = useContext(PlanningContext);
  const feed = useFeed();
  const reword = useReword();
  const path = useCreator('path');
  const single = useCreator('step');
  const travel = useCreator('travel');

  const act = (draft: () => void, quick: () => void): void => {
    if (feed.seat === ONLOOKER || !feed.state.request) return;
    const { request, plan } = manager.state;
    if (!request) return plan ? manager.cancelPlan() : planning.keep(() => act(draft, quick));
    if (request.kind === 'reward') return planning.refuse(TREASURE_FIRST);
    const canStep = manager.actionZones.state.buttons.some(({ type, enabled }) => type === 'step' && enabled);
    if (planning.isOn || !canStep || hasPath(manager.state)) return draft();
    manager.cancel();
    quick();
    manager.confirm();
  };
  // Input that would spoil a good path leaves it as it is, and a refused path leaves no step to erase.
  const extend = (modification: PathModification): void => {
    const hadPath = hasPath(manager.state);
    if (!hadPath) manager.cancel();
    path.modify(modification);
    const { verdict } = manager.state;
    if (!hadPath || verdict.ok || hasPath(manager.state)) return;
    manager.stepBack();
    planning.refuse(reword(verdict));
  };
  const route = (modification: PathModification): void =>
    act(
      () => extend(modification),
      () => travel.modify(modification),
    );
  const draftEnd = (): void => manager.requestAction('endTurn');
  const endAfterDraft = (): void => {
    // A path ends the turn by itself, and the advice has already warned of what waits at its end.
    if (hasPath(manager.state)) manager.confirm();
    else if (manager.state.actionType === 'endTurn')
      planning.refuse(/* @translate */ 'Only Confirm ends this turn.');
    else draftEnd();
  };

  return {
    step: (move) =>
      act(
        () => extend(move),
        () => single.modify(move),
      ),
    goTo(to) {
      const { view, actions, canConfirm } = manager.state;
      const end = view && canConfirm ? tracePath(view, actions).steps.at(-1) : undefined;
      if (end && sameCell(end.cell, to)) manager.confirm();
      else route({ type: 'route', to });
    },
    explore: () => route({ type: 'explore' }),
    endTurn: () => act(endAfterDraft, draftEnd),
  };
}
