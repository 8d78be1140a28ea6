import { propose, type ActionConstructor, type ActionContext, type Verdict } from '@turnsmith/core';
import type { Inlay } from '../inlay.js';

/** Whether ordinary actions are allowed now. A pass is legal exactly then, so its verdict has the words. */
export function verifyPhase({ verifier }: ActionContext<Inlay>): Verdict {
  return verifier.verify({ type: 'pass' });
}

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

/** The types of `endFinishingTouches`, which is complete as soon as it is opened. */
export interface EndFinishingTouchesAction {
  readonly game: Inlay;
  readonly draft: null;
  readonly modification: never;
}

/** Ends a player's finishing touches. */
export const EndFinishingTouchesActionConstructor: ActionConstructor<EndFinishingTouchesAction> = {
  label: 'Finish',
  start: () => null,
  modify: () => null,
  getAction: () => propose({ type: 'endFinishingTouches' }),
  targets: () => [],
  available: ({ verifier }) => verifier.verify({ type: 'endFinishingTouches' }),
};
