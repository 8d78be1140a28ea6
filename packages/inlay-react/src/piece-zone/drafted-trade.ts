import type { ActionState } from '@turnsmith/core';
import type { Exchange, InlayActionConstructors } from '@turnsmith/inlay';

/** What the draft moves between the supply and the reserve, whichever action it is. */
export function draftedTrade(state: ActionState<InlayActionConstructors>): Exchange {
  if (state.actionType === 'exchangePiece') return state.draft;
  if (state.actionType === 'takePiece') return { take: state.draft?.piece };
  return state.actionType === 'reward' && state.draft?.type === 'chooseReward'
    ? { take: state.draft.piece }
    : {};
}
