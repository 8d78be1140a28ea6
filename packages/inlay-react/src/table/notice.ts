import type { ActionState, Phrase, Refusal } from '@turnsmith/core';
import type { InlayActionConstructors } from '@turnsmith/inlay';
import type { StoreApi } from 'zustand/vanilla';
import type { Manager } from '../hand/hand.js';

/**
 * A line for the prompt that the draft does not explain. A text is shown as it is. The others are worded when they are
 * shown, so they follow a change of language.
 */
export type Notice =
  | { readonly kind: 'hint'; readonly text: string | Phrase }
  | { readonly kind: 'refusal'; readonly text: string | Phrase | Refusal };

/** What a notice is about: the person's turn, draft and mat. Another player's move changes none, unless it spoils the draft. */
function subjectOf(state: ActionState<InlayActionConstructors>): string {
  const { view, ahead, actionType, draft, verdict } = state;
  const turn = ahead || !view ? null : [view.seat, view.turn, view.actionsLeft];
  return JSON.stringify([turn, actionType, draft, verdict, ahead, view?.players[view.seat]]);
}

/** Clears the notice whenever what it is about changes. Gives the function that stops this. */
export function clearStaleNotices(manager: Manager, notice: StoreApi<Notice | null>): () => void {
  let subject = subjectOf(manager.state);
  const subscription = manager.state$.subscribe((state) => {
    const next = subjectOf(state);
    if (next !== subject) notice.setState(null, true);
    subject = next;
  });
  return () => subscription.unsubscribe();
}
