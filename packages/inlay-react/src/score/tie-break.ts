import type { Translate } from '@turnsmith/core';
import type { Standing } from '@turnsmith/inlay';

/** Why the best of the standings won, if points alone did not decide it. */
export function explainTieBreak(t: Translate, lines: readonly Standing[]): string | null {
  const [best] = lines;
  const level = lines.filter(({ total }) => total === best?.total);
  if (!best || level.length < 2) return null;
  if (best.seat === null) return t('The points are level, and the opponent wins a tie.');

  const closest = level.find(({ rank }) => rank > 1);
  if (!closest) return t('Points, completed puzzles and pieces left are all level.');
  if (best.completedPuzzles > closest.completedPuzzles) {
    return t(
      'The points are level, so puzzles decide: {best, plural, one {# completed puzzle} other {# completed puzzles}} against {next}.',
      { best: best.completedPuzzles, next: closest.completedPuzzles },
    );
  }
  return t(
    'Points and completed puzzles are level, so pieces decide: {best, plural, one {# piece} other {# pieces}} left against {next}.',
    { best: best.pieces, next: closest.pieces },
  );
}
