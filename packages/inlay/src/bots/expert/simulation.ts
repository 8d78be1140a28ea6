import { PIECES, type PieceCounts } from '../../board/pieces.js';
import { apply } from '../../rules/apply.js';
import { copyView, type InlayState, type InlayView } from '../../rules/view.js';
import { Bag, countsFrom } from '../bag.js';
import { isFittings } from '../decide.js';
import type { Position } from '../position.js';
import { kindOf } from '../stock.js';
import { PASS } from '../successors.js';
import { bestFinish } from '../touches.js';
import type { Holdings } from './side-reader.js';
import type { SearchContext } from './search-context.js';

/** One player of a simulation. */
export interface Side extends Holdings {
  readonly score: number;
  /** True once the last turn is played. The score then counts the finishing touches. */
  readonly done: boolean;
}

/**
 * A game that can be played on quickly. The real rules move the cards and pass the turn, in `state`. Pieces and
 * scores are in `sides`, where a puzzle has pieces on it but no cells are chosen.
 */
export interface Simulation {
  readonly state: InlayState;
  readonly sides: readonly Side[];
}

const FINISH_BREADTH = 4;

/** Close games are often tied on points, so what breaks a tie counts as a part of a point. */
export const TIE_BREAK = { puzzle: 0.2, piece: 0.01 } as const;

/** What the finishing touches will add to a player's score. */
export function finishOf({ jobs, supply }: Holdings): number {
  const pieces = supply.counts.reduce((sum, count) => sum + count);
  return bestFinish(jobs, supply, FINISH_BREADTH, TIE_BREAK.puzzle).points + TIE_BREAK.piece * pieces;
}

function settled(side: Side): Side {
  return { ...side, score: side.score + finishOf(side), done: true };
}

export function sidesOf(view: InlayView, context: SearchContext): Side[] {
  return view.players.map(({ score, completed, puzzles, supply: pieces }, seat) => {
    const supply = new Bag(countsFrom(pieces));
    const owned = puzzles
      .flatMap(({ placed }) => placed)
      .reduce((bag, { piece }) => bag.plus(kindOf(piece)), supply);
    const jobs = puzzles.map((puzzle) => context.heldJob(puzzle, [supply, owned]));
    const side = { supply, owned, jobs, score: score + TIE_BREAK.puzzle * completed.length, done: false };
    const isDone = view.phase === 'finishingTouches' || (view.phase === 'finalRound' && seat < view.seat);
    return isDone ? settled(side) : side;
  });
}

/** By how much a seat is ahead of the average of its rivals. */
export function leadOf({ state, sides }: Simulation, seat: number): number {
  const { score } = sides[seat]!;
  if (state.table.solo) return score - state.table.solo.opponentScore;
  return score - (sides.reduce((sum, side) => sum + side.score, 0) - score) / (sides.length - 1);
}

export function isOver({ state }: Simulation): boolean {
  return state.table.phase === 'finishingTouches';
}

function reserveAfter(reserve: PieceCounts, before: Bag, after: Bag): PieceCounts {
  if (before === after) return reserve;
  const left = { ...reserve };
  PIECES.forEach((piece, kind) => (left[piece] += before.counts[kind]! - after.counts[kind]!));
  return left;
}

/** The simulation after a line of the seat to move, which need not end its turn. */
export function played({ state: before, sides }: Simulation, line: readonly Position[]): Simulation {
  const { seat, turn, phase, reserve } = before.table;
  const { supply, owned, jobs, points } = line.at(-1)!;
  const table = copyView(before.table, seat);
  table.reserve = reserveAfter(reserve, sides[seat]!.owned, owned);
  table.masterUsed = line.some((position) => position.masterUsed);
  // To the rules, an action that moves no card looks like a pass. Those must not add up to the game's end.
  table.passes = 0;
  let state: InlayState = { table, decks: before.decks };
  for (const { choice } of line) {
    const movesCards = !isFittings(choice) && (choice.type === 'takePuzzle' || choice.type === 'recycle');
    state = apply(state, movesCards ? choice : PASS).state;
  }
  const side = { supply, owned, jobs, score: sides[seat]!.score + points, done: false };
  return {
    state,
    sides: sides.with(seat, phase === 'finalRound' && state.table.turn > turn ? settled(side) : side),
  };
}
