import type { GameRecord } from '@turnsmith/core';
import { parseSave, type Save } from './save.js';

/** What a tab does with its game: store it, take the stored one instead, store it apart, or let it stay deleted. */
export type Decision =
  | { readonly kind: 'write' | 'deleted' }
  | { readonly kind: 'follow'; readonly theirs: Save }
  | { readonly kind: 'split'; readonly at: number };

function movesOf({ moves, movers }: GameRecord): string[] {
  return moves.map((move, index) => JSON.stringify([move, movers?.[index]]));
}

/**
 * Decides how a tab saves its game without losing a move of another tab.
 * @param known The revisions that this tab builds on. None, if it never stored the game.
 */
export function reconcile(stored: unknown, known: readonly string[], mine: Save): Decision {
  if (stored === undefined) return { kind: known.length > 0 ? 'deleted' : 'write' };
  let theirs: Save;
  try {
    theirs = parseSave(stored);
  } catch {
    return { kind: 'split', at: mine.record.moves.length };
  }
  if (known.includes(theirs.revision)) return { kind: 'write' };
  const [myMoves, theirMoves] = [movesOf(mine.record), movesOf(theirs.record)];
  const at = myMoves.findIndex((move, index) => move !== theirMoves[index]);
  if (at < 0) return { kind: 'follow', theirs };
  return at === theirMoves.length ? { kind: 'write' } : { kind: 'split', at };
}
