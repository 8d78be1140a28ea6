import type { Standing } from '@turnsmith/inlay';
import { counted } from '../wording.js';

/** Why the best of the standings won, if points alone did not decide it. */
export function explainTieBreak(lines: readonly Standing[]): string | null {
  const [best] = lines;
  const level = lines.filter(({ total }) => total === best?.total);
  if (!best || level.length < 2) return null;
  if (best.seat === null) return 'The points are level, and the opponent wins a tie.';

  const closest = level.find(({ rank }) => rank > 1);
  if (!closest) return 'Points, completed puzzles and pieces left are all level.';
  if (best.completedPuzzles > closest.completedPuzzles) {
    const puzzles = counted(best.completedPuzzles, 'completed puzzle');
    return `The points are level, so puzzles decide: ${puzzles} against ${closest.completedPuzzles}.`;
  }
  const pieces = counted(best.pieces, 'piece');
  return `Points and completed puzzles are level, so pieces decide: ${pieces} left against ${closest.pieces}.`;
}
