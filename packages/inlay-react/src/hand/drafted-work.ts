import type { ActionState } from '@turnsmith/core';
import type { InlayActionConstructors, PlaceDraft, RecycleDraft } from '@turnsmith/inlay';
import { counted } from '../wording.js';

type Draft = ActionState<InlayActionConstructors>['displaced'] | { readonly actionType: null };

/** What would be lost with a draft, in words, or `null` if one press makes it again. */
export function workIn(action: Draft): string | null {
  if (action?.actionType === 'recycle')
    return (action.draft as RecycleDraft).order.length > 0 ? 'order of cards' : null;
  if (action?.actionType !== 'place' && action?.actionType !== 'master') return null;
  const { length } = (action.draft as PlaceDraft).placements;
  return length > 0 ? counted(length, 'drafted piece') : null;
}

/** Whether the draft could be confirmed, now or when the turn comes. */
export function isLegal(state: ActionState<InlayActionConstructors>): boolean {
  return (state.ahead ?? state).verdict.ok;
}
