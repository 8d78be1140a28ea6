import type { RecipeBook } from '../bots/recipes.js';
import { inlay } from '../inlay.js';
import type { InlayEvent } from '../rules/events.js';
import type { InlayMove } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import { ViewSearch, isOnTurn } from './view-search.js';
import { compare, LEAST_NOISE, type Gap } from './compare.js';
import { expectedLastRound, turnsLeft } from './last-round.js';
import { toTenth, type InlayBetterTurn, type InlayTurnReview } from './results.js';
import type { SeenMove } from './turns.js';
import { explain } from './why.js';

/** A loss must be this many standard errors. */
const CONFIDENCE = 2;

/** Moves that could all be planned from one view, against the best plan from there. */
interface TurnPart extends Gap {
  readonly viewSearch: ViewSearch;
  /** How many of the turn's moves come before it. */
  readonly start: number;
  readonly best: readonly InlayMove[];
}

export function roundOf({ phase, round }: InlayView): number | null {
  return phase === 'finishingTouches' || phase === 'finished' ? null : round;
}

/** How many of the moves needed no news. One that uses a card turned up meanwhile was planned from then on. */
function foreseeable(viewSearch: ViewSearch, moves: readonly SeenMove[]): number {
  const { seat, turn } = viewSearch.view;
  let state = viewSearch.guess(0);
  for (const [made, { move }] of moves.entries()) {
    if (!isOnTurn(state, seat, turn) || !inlay.verify(inlay.view(state, seat), move).ok) {
      return moves.slice(0, made).findLastIndex(({ revealed }) => revealed) + 1 || made;
    }
    state = inlay.apply(state, move, seat).state;
  }
  return moves.length;
}

/** As many actions of `moves` as `others` has, so that the same lesser search finishes both turns. */
function asLongAs(moves: readonly InlayMove[], others: readonly InlayMove[]): readonly InlayMove[] {
  const isAction = ({ type }: InlayMove): boolean => type !== 'chooseReward';
  let actions = others.filter(isAction).length;
  const end = moves.findIndex((move) => isAction(move) && actions-- === 0);
  return end < 0 ? moves : moves.slice(0, end);
}

function partsOf(turn: readonly SeenMove[], book: RecipeBook): TurnPart[] {
  const parts: TurnPart[] = [];
  for (let start = 0; start < turn.length;) {
    const viewSearch = new ViewSearch(turn[start]!.view, book);
    const end = start + foreseeable(viewSearch, turn.slice(start));
    const played = turn.slice(start, end).map(({ move }) => move);
    const best = viewSearch.bestMoves();
    const gap = compare(viewSearch, end < turn.length ? asLongAs(best, played) : best, played);
    parts.push({ viewSearch, start, best, ...gap });
    start = end;
  }
  return parts;
}

function betterTurn(turn: readonly SeenMove[], { viewSearch, start, best }: TurnPart): InlayBetterTurn {
  const { view } = turn[0]!;
  const eventsOf = (moves: readonly SeenMove[]): InlayEvent[] => moves.flatMap(({ events }) => events);
  const events = eventsOf(turn.slice(0, start));
  let state = viewSearch.guess(0);
  for (const move of best) {
    const step = inlay.apply(state, move, view.seat);
    events.push(...step.events);
    state = step.state;
  }
  const isLast = turnsLeft(view, view.seat, Math.ceil(expectedLastRound(view))) <= 1;
  return { moveCount: turn[start]!.index, moves: best, why: explain(view, events, eventsOf(turn), isLast) };
}

/**
 * Judges a turn from its player's views. Each part is set against the best that could be done with the same
 * knowledge, so the luck of a card that came up between two parts is in neither.
 */
export function judge(turn: readonly SeenMove[], book: RecipeBook): InlayTurnReview {
  const { view, index } = turn[0]!;
  const parts = partsOf(turn, book);
  // Leaving the played turn at some part gains that part's gap, and spares those of the later ones.
  const ways = parts.map((part, first) => {
    const total = (name: keyof Gap): number => parts.slice(first).reduce((sum, each) => sum + each[name], 0);
    return { part, gain: total('mean'), noise: CONFIDENCE * Math.sqrt(total('variance')) };
  });
  const way = ways.reduce((best, each) => (each.gain >= best.gain ? each : best));
  const [loss, noise] = [toTenth(Math.max(0, way.gain)), toTenth(Math.max(LEAST_NOISE, way.noise))];
  return {
    seat: view.seat,
    round: roundOf(view),
    moveCount: index,
    moveIndexes: turn.map((move) => move.index),
    loss,
    noise,
    better: loss > noise ? betterTurn(turn, way.part) : null,
  };
}
