import type { Puzzle } from '../../board/puzzle.js';
import { opponentTarget } from '../../rules/solo.js';
import type { InlayView, SoloView } from '../../rules/view.js';
import { FEATURE } from './features.js';

/** What the solo opponent threatens once the player has taken these cards. */
export function soloFeatures({ deckSizes }: InlayView, solo: SoloView, taken: readonly Puzzle[]): number[] {
  const grid = solo.grid.map((card) => (card && taken.some(({ id }) => id === card.id) ? null : card));
  const locks = [...solo.locks];
  const unseen = locks.map(() => 0);
  const best = locks.map(() => 0);
  let { opponentLocks } = solo;
  let cards = deckSizes.white + deckSizes.black;
  grid.forEach((card, slot) => {
    const column = slot % locks.length;
    best[column] = Math.max(best[column]!, card?.points ?? 0);
    if (card === solo.grid[slot]) return;
    if (cards-- > 0) unseen[column]!++;
    if (locks[column] === 0) return;
    locks[column]!--;
    opponentLocks++;
  });

  const target = opponentTarget({ grid, locks });
  const inReach = unseen.reduce((sum, count, column) => sum + (locks[column] === 0 ? count : 0), 0);
  const later = locks.map((count) => Math.max(0, count - 1));
  if (target >= 0) later[target % locks.length] = opponentLocks + locks.filter((count) => count > 0).length;
  const rest = target >= 0 ? grid.with(target, null) : grid;
  return [
    ...locks.map((count, column) => FEATURE.column(count, best[column]!, unseen[column]!)),
    FEATURE.target((grid[target]?.points ?? -1) + 1, inReach, Number(taken.length > deckSizes.white)),
    FEATURE.nextTarget((rest[opponentTarget({ grid: rest, locks: later })]?.points ?? -1) + 1),
    FEATURE.opponentLocks(opponentLocks),
  ];
}
