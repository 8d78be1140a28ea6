import { propose, type ActionConstructor } from '@turnsmith/core';
import type { Inlay } from '../inlay.js';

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
