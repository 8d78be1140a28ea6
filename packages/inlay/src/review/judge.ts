import { inlay } from '../inlay.js';
import type { InlayMove } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import { bestOf, createComparison, type Gap } from './compare.js';
import { ExpertEvaluator, suitsExpert, type Knowledge } from './expert-evaluator.js';
import { HardEvaluator } from './hard-evaluator.js';
import { reasonsFor } from './reasons.js';
import { toTenth, type InlayBetterTurn, type InlayTurnReview } from './results.js';
import type { SeenMove } from './turns.js';
import { isOnTurn, ViewSearch } from './view-search.js';
import { describeReason, describeTurns, inEnglish } from './wording.js';

/** A loss or a gain must be this many standard errors. */
const CONFIDENCE = 2;
/** What a strong turn gains over `hard`'s, at the least. */
const STRONG = 1.5;

export interface JudgedTurn {
  readonly review: InlayTurnReview;
  /** The best that was found from the turn's start, whatever was played. */
  readonly best: readonly InlayMove[];
  /** Whether a card came off a deck during the turn. */
  readonly revealed: boolean;
}

/** Moves that could all be planned from one view, against other plans from there. */
interface TurnPart {
  readonly viewSearch: ViewSearch;
  /** How many of the turn's moves come before it. */
  readonly start: number;
  readonly best: readonly InlayMove[];
  readonly toBest: Gap;
  readonly toHard: Gap;
}

/** No number of guesses removes the evaluation's own error, which is less once the final scores are in reach. */
function leastNoiseAt({ phase }: InlayView): number {
  return phase === 'finalRound' || phase === 'finishingTouches' ? 0.5 : 1;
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

function partsOf(turn: readonly SeenMove[], knowledge: Knowledge): TurnPart[] {
  const parts: TurnPart[] = [];
  for (let start = 0; start < turn.length;) {
    const { view } = turn[start]!;
    const viewSearch = new ViewSearch(view, knowledge.book);
    const evaluator = suitsExpert(view)
      ? new ExpertEvaluator(view, knowledge)
      : new HardEvaluator(viewSearch);
    const end = start + foreseeable(viewSearch, turn.slice(start));
    const played = turn.slice(start, end).map(({ move }) => move);
    const compare = createComparison(evaluator, played);
    const gapTo = (way: readonly InlayMove[], threshold: number): Gap =>
      compare(end < turn.length ? asLongAs(way, played) : way, threshold);
    const hard = viewSearch.bestMoves();
    const best = bestOf(evaluator, [...evaluator.plans(), hard]);
    parts.push({
      viewSearch,
      start,
      best,
      toBest: gapTo(best, leastNoiseAt(view)),
      toHard: gapTo(hard, -STRONG),
    });
    start = end;
  }
  return parts;
}

function sumOf(gaps: readonly Gap[]): { gain: number; noise: number } {
  const total = (name: 'mean' | 'variance'): number => gaps.reduce((sum, gap) => sum + gap[name], 0);
  return { gain: total('mean'), noise: CONFIDENCE * Math.sqrt(total('variance')) };
}

function betterTurn(
  turn: readonly SeenMove[],
  { viewSearch, start, best, toBest }: TurnPart,
): InlayBetterTurn {
  const { view } = turn[0]!;
  const played = turn.map(({ events }) => events);
  const better = played.slice(0, start);
  let state = viewSearch.guess(0);
  for (const move of best) {
    const step = inlay.apply(state, move, view.seat);
    better.push(step.events);
    state = step.state;
  }
  const reasons = reasonsFor(view, better.flat(), played.flat(), toBest);
  const phrases = { why: reasons.map(describeReason), ...describeTurns(better, played) };
  return {
    moveCount: turn[start]!.index,
    moves: best,
    reasons,
    why: inEnglish(phrases.why),
    actions: { better: phrases.better.map(inEnglish), played: phrases.played.map(inEnglish) },
    phrases,
  };
}

/**
 * Judges a turn from its player's views. Each part is set against the best that could be done with the same
 * knowledge, so the luck of a card that came up between two parts is in neither.
 */
export function judge(turn: readonly SeenMove[], knowledge: Knowledge): JudgedTurn {
  const { view, index } = turn[0]!;
  const parts = partsOf(turn, knowledge);
  // Leaving the played turn at some part gains that part's gap, and spares those of the later ones.
  const ways = parts.map((part, first) => ({
    part,
    ...sumOf(parts.slice(first).map(({ toBest }) => toBest)),
  }));
  const way = ways.reduce((best, each) => (each.gain >= best.gain ? each : best));
  const [loss, noise] = [toTenth(Math.max(0, way.gain)), toTenth(Math.max(leastNoiseAt(view), way.noise))];
  const hard = sumOf(parts.map(({ toHard }) => toHard));
  const isStrong = loss <= noise && -hard.gain >= Math.max(STRONG, hard.noise);
  const review = {
    seat: view.seat,
    round: roundOf(view),
    moveCount: index,
    moveIndexes: turn.map((move) => move.index),
    loss,
    noise,
    better: loss > noise ? betterTurn(turn, way.part) : null,
    strong: isStrong ? { gain: toTenth(-hard.gain) } : null,
  };
  return { review, best: parts[0]!.best, revealed: turn.some(({ revealed }) => revealed) };
}
