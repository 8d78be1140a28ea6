import type { Locator } from '@playwright/test';

/** What the smallest phones leave to a page, upright and sideways. */
export const SMALL_SCREENS = [
  [320, 568],
  [375, 553],
  [360, 640],
  [390, 664],
  [568, 320],
  [667, 331],
  [740, 360],
  [844, 340],
] as const;

/** The shown things that a finger cannot reach without scrolling: off the screen, cut off, covered or under 24 px. */
export function outOfReach(within: Locator, selector: string) {
  return within.locator(selector).evaluateAll((things) =>
    things.flatMap((thing) => {
      if (!thing.checkVisibility({ visibilityProperty: true })) return [];
      const { x, y, width, height } = thing.getBoundingClientRect();
      const isHit = (down: number) => thing.contains(document.elementFromPoint(x + width / 2, y + down));
      const isReached = [3, height / 2, height - 3].every(isHit) && Math.min(width, height) >= 24;
      return isReached
        ? []
        : `${Math.round(width)} × ${Math.round(height)}: ${thing.outerHTML.slice(0, 100)}`;
    }),
  );
}
