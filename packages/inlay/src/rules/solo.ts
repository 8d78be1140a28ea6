import type { Puzzle } from '../board/puzzle.js';
import { draw, withItem, type MoveContext } from './move-context.js';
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

function refilled(context: MoveContext, grid: SoloView['grid'], slot: number): SoloView['grid'] {
  const puzzle = draw(context, context.table.deckSizes.white > 0 ? 'white' : 'black');
  if (puzzle) context.events.push({ type: 'refill', puzzle, to: 'grid', slot });
  return withItem(grid, slot, puzzle);
}

export function vacateGrid(context: MoveContext, solo: SoloView, slot: number): void {
  const column = slot % COLUMNS;
  const moved = Math.min(1, solo.locks[column]!);
  if (moved > 0) context.events.push({ type: 'lockToOpponent', column });
  context.table.solo = {
    ...solo,
    grid: refilled(context, solo.grid, slot),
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

export function playOpponent(context: MoveContext, solo: SoloView): void {
  const locks = solo.locks.map((count) => Math.max(0, count - 1));
  if (!solo.locks.includes(0)) {
    context.events.push({ type: 'opponentUnlock', locks });
    context.table.solo = { ...solo, locks };
    return;
  }
  const slot = opponentTarget(solo);
  const puzzle = solo.grid[slot];
  if (!puzzle) {
    context.events.push({ type: 'opponentPass' });
    return;
  }
  locks[slot % COLUMNS] = solo.opponentLocks + solo.locks.filter((count) => count > 0).length;
  const score = solo.opponentScore + puzzle.points;
  context.events.push({ type: 'opponentTake', puzzle, slot, score, locks });
  context.table.solo = {
    level: solo.level,
    grid: refilled(context, solo.grid, slot),
    locks,
    opponentLocks: 0,
    opponentScore: score,
    opponentCompleted: [...solo.opponentCompleted, puzzle],
  };
}
