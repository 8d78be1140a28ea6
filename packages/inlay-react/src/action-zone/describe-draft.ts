import type { ActionState, Translate } from '@turnsmith/core';
import {
  faceUpPuzzles,
  layOutDraft,
  pieceName,
  placementCost,
  standings,
  type InlayActionConstructors,
  type InlayView,
  type Piece,
  type PlaceDraft,
  type Placement,
} from '@turnsmith/inlay';
import { workIn } from '../hand/drafted-work.js';

type State = ActionState<InlayActionConstructors>;

/** What the prompt says. */
export interface Wording {
  readonly headline: string;
  /** What a headline that is a question says once the move is planned. */
  readonly statement?: string;
  /** Set if the detail only says that more pieces may be added. */
  readonly invitesMore?: boolean;
  readonly detail?: string | undefined;
  /** Set if a screen reader has been given the detail already, as a move. */
  readonly isDetailHeard?: boolean;
  readonly tone?: 'refusal' | 'hint';
}

/** The values for a sentence about one piece by its name, or about several by their number. */
function piecesIn(t: Translate, placements: readonly Placement[]): { count: number; piece: string } {
  return { count: placements.length, piece: t(pieceName(placements[0]!.piece)) };
}

function afterPlacing(
  t: Translate,
  view: InlayView,
  placements: readonly Placement[],
  endsTurn = false,
): Omit<Wording, 'headline'> {
  const count = layOutDraft(view, placements).puzzles.filter(({ open }) => open === 0).length;
  if (count > 0)
    return { detail: t('That completes {count, plural, one {# puzzle} other {# puzzles}}.', { count }) };
  return endsTurn
    ? { detail: t('That ends your turn.') }
    : { detail: t('Confirm, or add another piece.'), invitesMore: true };
}

function describePlacing(t: Translate, view: InlayView, draft: PlaceDraft): Wording {
  const { placements, endsTurn = false } = draft;
  const cost = placementCost(view, draft);
  const headline = t(
    cost.points > 0
      ? 'Place {count, plural, one {the {piece}} other {# pieces}} for {points, plural, one {# point} other {# points}}{endsTurn, select, true {, then finish} other {}}.'
      : 'Place {count, plural, one {the {piece}} other {# pieces}} for {actions, plural, one {# action} other {# actions}}{endsTurn, select, true {, then pass} other {}}.',
    { ...piecesIn(t, placements), ...cost, endsTurn },
  );
  return { headline, ...afterPlacing(t, view, placements, endsTurn) };
}

function describeLegal(t: Translate, state: State, view: InlayView): Wording {
  if (state.actionType === 'place') return describePlacing(t, view, state.draft);
  const move = state.actions[0]!;
  const nameOf = (piece: Piece): string => t(pieceName(piece));
  switch (move.type) {
    case 'master':
      return {
        headline: t(
          'Place {count, plural, one {the {piece}} other {# pieces}} for 1 action, with Master.',
          piecesIn(t, move.placements),
        ),
        ...afterPlacing(t, view, move.placements),
      };
    case 'takePuzzle': {
      const puzzle = faceUpPuzzles(view).find(({ id }) => id === move.puzzle);
      if (!puzzle)
        return {
          headline: t('Take the top card of the {color, select, white {white} other {black}} deck.', {
            color: move.deck!,
          }),
          detail: t('You see it only afterwards.'),
        };
      const { color, points, reward } = puzzle;
      return {
        headline: t('Take this {color, select, white {white} other {black}} puzzle.', { color }),
        detail: t(
          'Complete it to earn {points, plural, =0 {} one {# point and } other {# points and }}the {piece}.',
          { points, piece: nameOf(reward) },
        ),
      };
    }
    case 'recycle':
      return {
        headline: t('Put the {color, select, white {white} other {black}} row under its deck.', {
          color: move.row,
        }),
        detail: t('To set the order, pick its cards one by one.'),
      };
    case 'takePiece':
      return { headline: t('Take the {piece} from the reserve.', { piece: nameOf(move.piece) }) };
    case 'exchangePiece':
      return {
        headline: t('Exchange your {give} for the {take}.', {
          give: nameOf(move.give),
          take: nameOf(move.take),
        }),
      };
    case 'chooseReward':
      return { headline: t('Take the {piece} as your reward.', { piece: nameOf(move.piece) }) };
    case 'pass': {
      const count = state.actions.length;
      return {
        headline: t('Pass {count, plural, one {# action} other {# actions}}?', { count }),
        statement: t('Pass {count, plural, one {# action} other {# actions}}.', { count }),
        detail: count === view.actionsLeft ? t('That ends your turn.') : undefined,
      };
    }
    default: {
      const points = standings(view).find(({ seat }) => seat === view.seat)!.unfinishedPoints;
      return {
        headline: t('End your finishing touches?'),
        statement: t('End your finishing touches.'),
        detail:
          points > 0
            ? t('Your unfinished puzzles cost {points, plural, one {# point} other {# points}}.', { points })
            : undefined,
      };
    }
  }
}

/** Before anything is touched there is nothing to refuse, so the prompt says what can be done. */
function invitation(t: Translate, { phase, reserve }: InlayView, available: ReadonlySet<string>): Wording {
  if (phase === 'finishingTouches') {
    return available.has('place')
      ? { headline: t('Place more pieces, or press Finish.'), detail: t('Each piece costs 1 point.') }
      : { headline: t('Nothing is left to place.'), detail: t('Press Finish.') };
  }
  const whichOf = (first: string, second: string): string | undefined =>
    available.has(first)
      ? available.has(second)
        ? 'both'
        : first
      : available.has(second)
        ? second
        : undefined;
  const [main, minor] = [whichOf('place', 'takePuzzle'), whichOf('takePiece', 'exchangePiece')];
  const values = { ways: minor ?? 'none', piece: t(reserve.O1 > 0 ? 'a single' : 'a marked piece') };
  if (!main)
    return {
      headline: t(
        '{ways, select, both {Take {piece}, or exchange a piece.} takePiece {Take {piece}.} exchangePiece {Exchange a piece.} other {Pass.}}',
        values,
      ),
    };
  return {
    headline: t(
      '{ways, select, both {Place a piece, or take a puzzle.} place {Place a piece.} other {Take a puzzle.}}',
      { ways: main },
    ),
    detail:
      minor &&
      t(
        'You can also {ways, select, both {take {piece}, or exchange a piece} takePiece {take {piece}} other {exchange a piece}}.',
        values,
      ),
  };
}

function describeVerdict(
  t: Translate,
  state: State,
  view: InlayView,
  held: Piece | undefined,
  available: ReadonlySet<string>,
): Wording {
  const { verdict, actionType } = state;
  if (verdict.ok) return describeLegal(t, state, view);
  const headline = verdict.message;
  if (verdict.code === 'no-action') return invitation(t, view, available);
  if (view.reward && state.draft === null) {
    const piece = t(pieceName(view.reward.puzzle.reward));
    const isInStock = view.reward.options.includes(view.reward.puzzle.reward);
    return {
      headline,
      detail: t(
        isInStock
          ? 'Take the {piece} from the reserve.'
          : 'No {piece} is left. Pick a marked piece in the reserve.',
        { piece },
      ),
    };
  }
  if (verdict.code === 'no-placement' && held && actionType === 'place' && available.has('exchangePiece'))
    return { headline, detail: t('Or exchange the {piece} in the reserve.', { piece: t(pieceName(held)) }) };
  // What is merely missing is no mistake, and is not shown as one.
  return verdict.code.startsWith('no-') ? { headline } : { headline, tone: 'refusal' };
}

/**
 * The verdict in the manager's own words, or what Confirm would do, and what has become of any work that is no
 * longer on the table. `available` are the actions that are on.
 */
export function describeDraft(
  t: Translate,
  state: State,
  view: InlayView,
  held: Piece | undefined,
  available: ReadonlySet<string>,
): Wording {
  const wording = describeVerdict(t, state, view, held, available);
  const { planDropped, displaced, actionType } = state;
  const work = workIn(displaced);
  if (work)
    return {
      ...wording,
      detail:
        work === 'order'
          ? t('Restore brings back your order of cards.')
          : t('Restore brings back your {count, plural, one {# drafted piece} other {# drafted pieces}}.', {
              count: work,
            }),
    };
  if (!planDropped || wording.tone) return wording;
  const dropped =
    planDropped.code === 'interrupted' ? t('The rest of your plan was not played.') : planDropped.message;
  return actionType === null
    ? { headline: dropped, detail: wording.headline, tone: 'refusal' }
    : { ...wording, detail: dropped };
}
