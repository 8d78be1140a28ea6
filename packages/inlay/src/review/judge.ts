import type { RecipeBook } from '../bots/recipes.js';
import { inlay } from '../inlay.js';
import type { InlayEvent } from '../rules/events.js';
import type { InlayMove } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import { Analyst, isOnTurn } from './analyst.js';
import { compare, LEAST_NOISE, type Gap } from './compare.js';
import { expectedLastRound, turnsLeft } from './horizon.js';
import { toTenth, type InlayBetterTurn, type InlayTurnReview } from './results.js';
import type { SeenMove } from './turns.js';
import { explain } from './why.js';

/** A loss must be this many standard errors. */
const CONFIDENCE = 2;

/** Moves that could all be planned from one view, against the best plan from there. */
interface Leg extends Gap {
  readonly analyst: Analyst;
  /** How many of the turn's moves come before it. */
  readonly start: number;
  readonly best: readonly InlayMove[];
}

export function roundOf({ phase, round }: InlayView): number | null {
  return phase === 'finishingTouches' || phase === 'finished' ? null : round;
}

/** How many of the moves needed no news. One that uses a card turned up meanwhile was planned from then on. */
function foreseeable(analyst: Analyst, moves: readonly SeenMove[]): number {
  const { seat, turn } = analyst.view;
  let state = analyst.guess(0);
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

function legsOf(turn: readonly SeenMove[], book: RecipeBook): Leg[] {
  const legs: Leg[] = [];
  for (let start = 0; start < turn.length;) {
    const analyst = new Analyst(turn[start]!.view, book);
    const end = start + foreseeable(analyst, turn.slice(start));
    const played = turn.slice(start, end).map(({ move }) => move);
    const best = analyst.bestMoves();
    const gap = compare(analyst, end < turn.length ? asLongAs(best, played) : best, played);
    legs.push({ analyst, start, best, ...gap });
    start = end;
  }
  return legs;
}

function betterTurn(turn: readonly SeenMove[], { analyst, start, best }: Leg): InlayBetterTurn {
  const { view } = turn[0]!;
  const eventsOf = (moves: readonly SeenMove[]): InlayEvent[] => moves.flatMap(({ events }) => events);
  const events = eventsOf(turn.slice(0, start));
  let state = analyst.guess(0);
  for (const move of best) {
    const step = inlay.apply(state, move, view.seat);
    events.push(...step.events);
    state = step.state;
  }
  const isLast = turnsLeft(view, view.seat, Math.ceil(expectedLastRound(view))) <= 1;
  return { moveCount: turn[start]!.index, moves: best, why: explain(view, events, eventsOf(turn), isLast) };
}

/**
 * Judges a turn from its player's views. Each leg is set against the best that could be done with the same
 * knowledge, so the luck of a card that came up between two legs is in neither.
 */
export function judge(turn: readonly SeenMove[], book: RecipeBook): InlayTurnReview {
  const { view, index } = turn[0]!;
  const legs = legsOf(turn, book);
  // Leaving the played turn at some leg gains that leg's gap, and spares those of the later ones.
  const ways = legs.map((leg, first) => {
    const total = (name: keyof Gap): number => legs.slice(first).reduce((sum, each) => sum + each[name], 0);
    return { leg, gain: total('mean'), noise: CONFIDENCE * Math.sqrt(total('variance')) };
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
    better: loss > noise ? betterTurn(turn, way.leg) : null,
  };
}
