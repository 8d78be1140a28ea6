import type { Outcome } from '@turnsmith/core';
import { totalOf } from '../board/pieces.js';
import type { Puzzle } from '../board/puzzle.js';
import type { InlayPlayer, InlayView } from './view.js';

/** One line of the score sheet, as it would be if the game ended now. */
export interface Standing {
  /** `null` for the solo opponent. */
  readonly seat: number | null;
  /** From 1. Those who share a place have the same rank. */
  readonly rank: number;
  /** `completedPoints - touches - unfinishedPoints`. */
  readonly total: number;
  readonly completedPoints: number;
  /** Finishing touches, at a point each. */
  readonly touches: number;
  readonly unfinishedPoints: number;
  /** The first tie-break. */
  readonly completedPuzzles: number;
  /** Pieces in the supply: the second tie-break. */
  readonly pieces: number;
}

/** How a game of Inlay stands. If the solo opponent wins, `winners` is empty. */
export interface InlayOutcome extends Outcome {
  /** Rounds begun so far. Finishing touches are no round. */
  readonly rounds: number;
  /** `null` unless the game is solo. */
  readonly opponentScore: number | null;
}

type UnrankedStanding = Omit<Standing, 'rank'>;

export function pointsOf(puzzles: readonly Puzzle[]): number {
  return puzzles.reduce((sum, puzzle) => sum + puzzle.points, 0);
}

function lineOf({ completed, puzzles, touches, supply }: InlayPlayer, seat: number): UnrankedStanding {
  const [completedPoints, unfinishedPoints] = [pointsOf(completed), pointsOf(puzzles)];
  return {
    seat,
    total: completedPoints - touches - unfinishedPoints,
    completedPoints,
    touches,
    unfinishedPoints,
    completedPuzzles: completed.length,
    pieces: totalOf(supply),
  };
}

function beats(line: UnrankedStanding, other: UnrankedStanding): boolean {
  if (line.total !== other.total) return line.total > other.total;
  if (line.seat === null || other.seat === null) return other.seat !== null;
  return (line.completedPuzzles - other.completedPuzzles || line.pieces - other.pieces) > 0;
}

/** The score sheet, best first, with the solo opponent on a line of its own. */
export function standings({ players, solo }: InlayView): Standing[] {
  const lines = players.map(lineOf);
  if (solo) {
    lines.push({
      seat: null,
      total: solo.opponentScore,
      completedPoints: solo.opponentScore,
      touches: 0,
      unfinishedPoints: 0,
      completedPuzzles: solo.opponentCompleted.length,
      pieces: 0,
    });
  }
  return lines
    .map((line) => ({ rank: 1 + lines.filter((other) => beats(other, line)).length, ...line }))
    .sort((a, b) => a.rank - b.rank);
}

export function outcomeOf(view: InlayView): InlayOutcome {
  const ranked = view.phase === 'finished' ? standings(view) : [];
  return {
    scores: view.players.map((player) => player.score),
    winners: ranked.flatMap(({ rank, seat }) => (rank === 1 && seat !== null ? [seat] : [])),
    rounds: view.round,
    opponentScore: view.solo?.opponentScore ?? null,
  };
}
