import type { GameRecord } from '@turnsmith/core';
import { parseSave, type Save } from './save.js';

function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  return JSON.stringify(earlier.moves) === JSON.stringify(later.moves.slice(0, earlier.moves.length));
}

/**
 * Decides how a tab saves its game without losing a move of another tab.
 * @param base The revision that this tab last read or wrote.
 */
export function reconcile(stored: unknown, base: string | null, mine: Save): 'write' | 'behind' | 'fork' {
  if (stored === undefined) return 'write';
  let theirs: Save;
  try {
    theirs = parseSave(stored);
  } catch {
    return 'fork';
  }
  if (theirs.revision === base || leadsTo(theirs.record, mine.record)) return 'write';
  return leadsTo(mine.record, theirs.record) ? 'behind' : 'fork';
}
