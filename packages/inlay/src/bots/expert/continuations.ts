import type { Puzzle, PuzzleColor } from '../../board/puzzle.js';
import type { InlayMove } from '../../rules/moves.js';
import { drawableDecks, MAX_PUZZLES, type InlayView } from '../../rules/view.js';
import { follow, hashOf, lineTo, type Position } from '../position.js';
import type { Simulation } from './simulation.js';
import type { SearchContext } from './search-context.js';

/** A way to go on with the turn. */
export interface Continuation {
  /** The whole plan. */
  readonly line: readonly Position[];
  /** The part of it that is played before a card is turned up, after which the bot would think again. */
  readonly opening: readonly Position[];
  /** The lead that the network expects it to add. */
  readonly value: number;
}

/** The best plans that differ before a card is turned up, within `margin` points of the very best. */
export function plansAmong(endings: readonly Position[], most: number, margin: number): Continuation[] {
  const plans = new Map<number, Continuation>();
  for (const ending of endings) {
    if (plans.size === most || ending.value < endings[0]!.value - margin) break;
    const line = lineTo(ending);
    const reveal = line.findIndex(({ taken }) => taken !== 0);
    const opening = reveal < 0 ? line : line.slice(0, reveal + 1);
    const key = hashOf(opening.at(-1)!) + opening.length;
    if (!plans.has(key)) plans.set(key, { line, opening, value: ending.value });
  }
  return [...plans.values()];
}

function recycleOf({ rows }: InlayView, row: PuzzleColor): InlayMove {
  const cards = rows[row].filter((card): card is Puzzle => card !== null);
  // The first come back soonest, and the bot has just turned them all down: it keeps the richest from the others.
  return { type: 'recycle', row, order: cards.sort((a, b) => a.points - b.points).map(({ id }) => id) };
}

/** The blind draws and the recycling that the rules allow. */
export function blindMovesIn(view: InlayView): InlayMove[] {
  const decks = drawableDecks(view);
  const room = view.players[view.seat]!.puzzles.length < MAX_PUZZLES;
  const draws = decks.filter((deck) => room && !(deck === 'black' && view.blackTaken));
  return [
    ...draws.map((deck): InlayMove => ({ type: 'takePuzzle', deck })),
    ...(view.solo ? [] : decks.map((row) => recycleOf(view, row))),
  ];
}

/** Where a blind move leads, with the simulation's decks. */
export function afterBlindMove(
  start: Position,
  move: InlayMove,
  { state }: Simulation,
  context: SearchContext,
): Position {
  const position = follow(start, move);
  position.actionsLeft--;
  if (move.type === 'takePuzzle')
    position.jobs = [...start.jobs, context.cardJob(state.decks[move.deck!][0]!)];
  return position;
}
