import type { ActionState } from '@turnsmith/core';
import type { InlayActionConstructors, PlaceDraft, RecycleDraft } from '@turnsmith/inlay';

type Draft = ActionState<InlayActionConstructors>['displaced'] | { readonly actionType: null };

/** What would be lost with a draft, as a number of pieces or an order of cards, or `null` if one press makes it again. */
export function workIn(action: Draft): number | 'order' | null {
  if (action?.actionType === 'recycle')
    return (action.draft as RecycleDraft).order.length > 0 ? 'order' : null;
  if (action?.actionType !== 'place' && action?.actionType !== 'master') return null;
  const { length } = (action.draft as PlaceDraft).placements;
  return length > 0 ? length : null;
}

/** Whether the draft could be confirmed, now or when the turn comes. */
export function isLegal(state: ActionState<InlayActionConstructors>): boolean {
  return (state.ahead ?? state).verdict.ok;
}
