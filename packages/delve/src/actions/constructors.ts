import { OK, propose, refuse, type ActionConstructor } from '@turnsmith/core';
import type { Delve } from '../rules/delve.js';
import { STEPS, targetOf } from '../rules/verify.js';
import type { DelveView, StepMove } from '../rules/types.js';
import { NO_STEPS, path, watchForMonsters, type PathAction } from './path.js';
import { withSearch } from './routes.js';

/** One step that leaves the turn open, for walking while no monster is in sight. A UI confirms it at once. */
export interface StepAction {
  readonly game: Delve;
  readonly draft: StepMove | null;
  readonly modification: StepMove;
}

/** Ends the turn where the hero stands. */
export interface EndTurnAction {
  readonly game: Delve;
  readonly draft: null;
  readonly modification: never;
}

/** The actions of Delve. */
export type DelveActionConstructors = {
  /** A path that ends its last turn. */
  readonly path: ActionConstructor<PathAction>;
  readonly step: ActionConstructor<StepAction>;
  /** A path that leaves its last turn open, and so costs what its single steps would. */
  readonly travel: ActionConstructor<PathAction>;
  readonly endTurn: ActionConstructor<EndTurnAction>;
};

const WATCHED = refuse('monster-near', 'A monster is in sight. Plan your path and confirm it.');
const isAlone = (view: DelveView): boolean => view.monsters.length === 0;

const step: ActionConstructor<StepAction> = {
  label: 'Step',
  spansTurns: true,
  start: () => null,
  modify: (_draft, move) => move,
  available: ({ view }) => (isAlone(view) ? OK : WATCHED),
  getAction(move, { view }) {
    if (!isAlone(view)) return WATCHED;
    if (!move) return refuse('no-step', 'Choose a direction.');
    return propose(...withSearch(view, move, targetOf(view.hero, move)));
  },
  targets: (_draft, { view, verifier }) =>
    isAlone(view) ? STEPS.filter((move) => verifier.verify(move).ok) : [],
  continuePlan: (plan, { view }) => watchForMonsters(plan.view, view),
};

const travel: ActionConstructor<PathAction> = {
  label: 'Travel',
  spansTurns: true,
  start: path.start,
  modify: path.modify,
  available: step.available,
  getAction({ steps, problem }, { view }) {
    if (!isAlone(view)) return WATCHED;
    return steps.length > 0 ? propose(...steps) : (problem ?? NO_STEPS);
  },
  targets: (draft, context) => (isAlone(context.view) ? path.targets!(draft, context) : []),
  continuePlan: (plan, { view }) => watchForMonsters(plan.view, view),
};

const endTurn: ActionConstructor<EndTurnAction> = {
  label: 'End turn',
  start: () => null,
  modify: (draft) => draft,
  getAction: () => propose({ type: 'endTurn' }),
};

/**
 * Builds Delve's moves in a `HumanPlayerActionCreationManager`.
 * @example
 * const manager = new HumanPlayerActionCreationManager(delveActionConstructors);
 * manager.modify('path', { type: 'route', to: { x: 4, y: 1 } });
 * manager.confirm();
 */
export const delveActionConstructors: DelveActionConstructors = { path, step, endTurn, travel };
