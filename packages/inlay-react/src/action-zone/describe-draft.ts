import type { ActionState } from '@turnsmith/core';
import {
  faceUpPuzzles,
  layOutDraft,
  pieceName,
  placementCost,
  standings,
  type InlayActionConstructors,
  type InlayView,
  type Piece,
  type Placement,
} from '@turnsmith/inlay';
import { workIn } from '../hand/drafted-work.js';
import { capitalized, counted } from '../wording.js';

type State = ActionState<InlayActionConstructors>;

/** What the prompt says. */
export interface Wording {
  readonly headline: string;
  readonly detail?: string | undefined;
  /** Set if a screen reader has been given the detail already, as a move. */
  readonly isDetailHeard?: boolean;
  readonly tone?: 'refusal' | 'hint';
}

export const ADD_MORE = 'Confirm, or add another piece.';

function placing(view: InlayView, placements: readonly Placement[], cost: string): Wording {
  const what =
    placements.length > 1 ? `${placements.length} pieces` : `the ${pieceName(placements[0]!.piece)}`;
  const full = layOutDraft(view, placements).puzzles.filter(({ open }) => open === 0);
  return {
    headline: `Place ${what} for ${cost}.`,
    detail: full.length > 0 ? `That completes ${counted(full.length, 'puzzle')}.` : ADD_MORE,
  };
}

function describeLegal(state: State, view: InlayView): Wording {
  const move = state.actions[0]!;
  if (state.actionType === 'place') {
    const { actions, points } = placementCost(view, state.draft);
    const cost = points > 0 ? counted(points, 'point') : counted(actions, 'action');
    if (!state.draft.endsTurn) return placing(view, state.draft.placements, cost);
    const { headline, detail } = placing(
      view,
      state.draft.placements,
      `${cost}, then ${points > 0 ? 'finish' : 'pass'}`,
    );
    return { headline, detail: detail === ADD_MORE ? 'That ends your turn.' : detail };
  }
  switch (move.type) {
    case 'master':
      return placing(view, move.placements, '1 action, with Master');
    case 'takePuzzle': {
      const puzzle = faceUpPuzzles(view).find(({ id }) => id === move.puzzle);
      if (!puzzle)
        return {
          headline: `Take the top card of the ${move.deck} deck.`,
          detail: 'You see it only afterwards.',
        };
      const points = puzzle.points > 0 ? `${counted(puzzle.points, 'point')} and ` : '';
      return {
        headline: `Take this ${puzzle.color} puzzle.`,
        detail: `Complete it to earn ${points}the ${pieceName(puzzle.reward)}.`,
      };
    }
    case 'recycle':
      return {
        headline: `Put the ${move.row} row under its deck.`,
        detail: 'To set the order, pick its cards one by one.',
      };
    case 'takePiece':
      return { headline: `Take the ${pieceName(move.piece)} from the reserve.` };
    case 'exchangePiece':
      return { headline: `Exchange your ${pieceName(move.give)} for the ${pieceName(move.take)}.` };
    case 'chooseReward':
      return { headline: `Take the ${pieceName(move.piece)} as your reward.` };
    case 'pass':
      return {
        headline: `Pass ${counted(state.actions.length, 'action')}?`,
        detail: state.actions.length === view.actionsLeft ? 'That ends your turn.' : undefined,
      };
    default: {
      const lost = standings(view).find(({ seat }) => seat === view.seat)!.unfinishedPoints;
      const detail = lost > 0 ? `Your unfinished puzzles cost ${counted(lost, 'point')}.` : undefined;
      return { headline: 'End your finishing touches?', detail };
    }
  }
}

/** Before anything is touched there is nothing to refuse, so the prompt says what can be done. */
function invitation({ phase, reserve }: InlayView, available: ReadonlySet<string>): Wording {
  if (phase === 'finishingTouches') {
    return available.has('place')
      ? { headline: 'Place more pieces, or press Finish.', detail: 'Each piece costs 1 point.' }
      : { headline: 'Nothing is left to place.', detail: 'Press Finish.' };
  }
  const offer = (ways: Record<string, string>): string =>
    Object.entries(ways)
      .flatMap(([type, words]) => (available.has(type) ? words : []))
      .join(', or ');
  const main = offer({ place: 'place a piece', takePuzzle: 'take a puzzle' });
  const others = offer({
    takePiece: reserve.O1 > 0 ? 'take a single' : 'take a marked piece',
    exchangePiece: 'exchange a piece',
  });
  if (!main) return { headline: `${capitalized(others || 'pass')}.` };
  return { headline: `${capitalized(main)}.`, detail: others ? `You can also ${others}.` : undefined };
}

function describeVerdict(
  state: State,
  view: InlayView,
  held: Piece | undefined,
  available: ReadonlySet<string>,
): Wording {
  const { verdict, actionType } = state;
  if (verdict.ok) return describeLegal(state, view);
  const headline = verdict.message;
  if (verdict.code === 'no-action') return invitation(view, available);
  if (view.reward && state.draft === null) {
    const due = pieceName(view.reward.puzzle.reward);
    const isInStock = view.reward.options.includes(view.reward.puzzle.reward);
    return {
      headline,
      detail: isInStock
        ? `Take the ${due} from the reserve.`
        : `No ${due} is left. Pick a marked piece in the reserve.`,
    };
  }
  if (verdict.code === 'no-placement' && held && actionType === 'place' && available.has('exchangePiece'))
    return { headline, detail: `Or exchange the ${pieceName(held)} in the reserve.` };
  // What is merely missing is no mistake, and is not shown as one.
  return verdict.code.startsWith('no-') ? { headline } : { headline, tone: 'refusal' };
}

/**
 * The verdict in the manager's own words, or what Confirm would do, and what has become of any work that is no
 * longer on the table. `available` are the actions that are on.
 */
export function describeDraft(
  state: State,
  view: InlayView,
  held: Piece | undefined,
  available: ReadonlySet<string>,
): Wording {
  const wording = describeVerdict(state, view, held, available);
  const { planDropped, displaced, actionType } = state;
  const work = workIn(displaced);
  if (work) return { ...wording, detail: `Restore brings back your ${work}.` };
  if (!planDropped || wording.tone) return wording;
  const dropped =
    planDropped.code === 'interrupted' ? 'The rest of your plan was not played.' : planDropped.message;
  return actionType === null
    ? { headline: dropped, detail: wording.headline, tone: 'refusal' }
    : { ...wording, detail: dropped };
}
