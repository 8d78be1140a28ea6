import type { ActionState, LogEntry, Translate } from '@turnsmith/core';
import {
  faceUpPuzzles,
  markerOf,
  type Inlay,
  type InlayActionConstructors,
  type InlayView,
} from '@turnsmith/inlay';
import { type Wording } from './describe-draft.js';

type State = ActionState<InlayActionConstructors>;

function invitation(t: Translate, view: InlayView): string {
  if (view.phase === 'finishingTouches') return t('While you wait, plan your finishing touches.');
  const side = markerOf(view, view.seat);
  return side
    ? t('While you wait, plan for the {side, select, left {left} other {right}} side.', { side })
    : t('While you wait, plan your next move.');
}

/** Out of turn: `draft` is what the prompt would say on the turn, and `news` what another seat has just done. */
export function describeAhead(t: Translate, state: State, draft: Wording, news: string | undefined): Wording {
  const { actionType, displaced, ahead, verdict } = state;
  const view = state.view!;
  if (actionType === null && !displaced) {
    const detail = news ?? t('Try a piece or a card. No one sees it.');
    return { headline: invitation(t, view), detail, isDetailHeard: news !== undefined };
  }
  if (actionType === null) return { ...draft, headline: invitation(t, view) };
  if (verdict.ok || !ahead?.verdict.ok)
    return draft.tone
      ? { ...draft, headline: t('On your turn: {sentence}', { sentence: draft.headline }) }
      : draft;
  // A small screen has one line for the reason and the detail, and a card shows what it earns by itself.
  const isWorthRoom = draft.detail && !draft.invitesMore && (actionType !== 'takePuzzle' || displaced);
  const detail = isWorthRoom ? `${verdict.message} ${draft.detail}` : verdict.message;
  return { headline: t('Planned: {sentence}', { sentence: draft.statement ?? draft.headline }), detail };
}

function pickedCards({ actionType, draft }: State): readonly string[] {
  if (actionType === 'recycle') return draft.order;
  return actionType === 'takePuzzle' && draft?.puzzle ? [draft.puzzle] : [];
}

/** What has become of a drafted card that has left the table. */
export function describeLoss(
  t: Translate,
  state: State,
  log: readonly LogEntry<Inlay>[],
  names: readonly string[],
): Wording | undefined {
  const gone = pickedCards(state).find((id) => !faceUpPuzzles(state.view!).some((card) => card.id === id));
  if (!gone) return undefined;
  const cause = log
    .flatMap(({ events }) => events)
    .findLast(
      (event) =>
        (event.type === 'takePuzzle' && event.puzzle.id === gone) ||
        (event.type === 'recycle' && event.puzzles.some((puzzle) => puzzle?.id === gone)),
    );
  if (cause?.type !== 'takePuzzle' && cause?.type !== 'recycle') return undefined;

  return {
    headline: t(
      cause.type === 'takePuzzle'
        ? '{name} took a card that you picked.'
        : '{name} recycled a card that you picked.',
      { name: names[cause.seat]! },
    ),
    detail: t(state.actionType === 'recycle' ? 'Cancel, and start again.' : 'Choose another.'),
    tone: 'refusal',
  };
}
