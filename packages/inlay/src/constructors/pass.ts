import { propose, type ActionConstructor } from '@turnsmith/core';
import type { Inlay } from '../inlay.js';
import { verifyPhase } from './phase.js';

/** The types of `pass`. It passes one action, or with `rest` all that are left of the turn. */
export interface PassAction {
  readonly game: Inlay;
  readonly draft: { readonly rest: boolean };
  readonly modification: { readonly rest: boolean };
}

/** Spends one action, or the rest of the turn as a plan. */
export const PassActionConstructor: ActionConstructor<PassAction> = {
  label: 'Pass',
  start: () => ({ rest: false }),
  modify: (draft, { rest }) => (rest === draft.rest ? draft : { rest }),
  getAction: ({ rest }, { view }) =>
    propose(...Array.from({ length: rest ? view.actionsLeft : 1 }, () => ({ type: 'pass' as const }))),
  targets: (_draft, context) => (verifyPhase(context).ok ? [{ rest: false }, { rest: true }] : []),
  isWorthKeeping: () => false,
  available: verifyPhase,
};
