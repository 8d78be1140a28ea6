import type { Puzzle } from '../board/puzzle.js';
import { draw, withItem, type Step } from './step.js';
import type { SoloLevel, SoloView } from './view.js';

/** The levels of the solo game, easiest first. */
export const SOLO_LEVELS: readonly SoloLevel[] = ['normal', 'hard', 'unbeatable'];

export const GRID_SIZE = 9;
const COLUMNS = 3;
const OPPONENT_LOCKS: Readonly<Record<SoloLevel, number>> = { normal: 6, hard: 3, unbeatable: 0 };

export function startSolo(level: SoloLevel, grid: readonly Puzzle[]): SoloView {
  const opponentLocks = OPPONENT_LOCKS[level];
  return { level, grid, locks: [1, 2, 1], opponentLocks, opponentScore: 0, opponentCompleted: [] };
}

function refilled(step: Step, grid: SoloView['grid'], slot: number): SoloView['grid'] {
  const puzzle = draw(step, step.table.deckSizes.white > 0 ? 'white' : 'black');
  if (puzzle) step.events.push({ type: 'refill', puzzle, to: 'grid', slot });
  return withItem(grid, slot, puzzle);
}

export function vacateGrid(step: Step, solo: SoloView, slot: number): void {
  const column = slot % COLUMNS;
  const moved = Math.min(1, solo.locks[column]!);
  if (moved > 0) step.events.push({ type: 'lockToOpponent', column });
  step.table.solo = {
    ...solo,
    grid: refilled(step, solo.grid, slot),
    locks: withItem(solo.locks, column, solo.locks[column]! - moved),
    opponentLocks: solo.opponentLocks + moved,
  };
}

/** The slot with the most points in the unlocked columns, first in reading order; -1 if there is none. */
export function opponentTarget({ grid, locks }: Pick<SoloView, 'grid' | 'locks'>): number {
  let best = -1;
  grid.forEach((puzzle, slot) => {
    if (puzzle && locks[slot % COLUMNS] === 0 && puzzle.points > (grid[best]?.points ?? -1)) best = slot;
  });
  return best;
}

export function playOpponent(step: Step, solo: SoloView): void {
  const locks = solo.locks.map((count) => Math.max(0, count - 1));
  if (!solo.locks.includes(0)) {
    step.events.push({ type: 'opponentUnlock', locks });
    step.table.solo = { ...solo, locks };
    return;
  }
  const slot = opponentTarget(solo);
  const puzzle = solo.grid[slot];
  if (!puzzle) {
    step.events.push({ type: 'opponentPass' });
    return;
  }
  locks[slot % COLUMNS] = solo.opponentLocks + solo.locks.filter((count) => count > 0).length;
  const score = solo.opponentScore + puzzle.points;
  step.events.push({ type: 'opponentTake', puzzle, slot, score, locks });
  step.table.solo = {
    level: solo.level,
    grid: refilled(step, solo.grid, slot),
    locks,
    opponentLocks: 0,
    opponentScore: score,
    opponentCompleted: [...solo.opponentCompleted, puzzle],
  };
}
