import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Runs axe in each theme. The theme setting must be at its default, which follows the system. */
export async function expectAccessible(
  page: Page,
  themes: readonly ('dark' | 'light')[] = ['dark', 'light'],
) {
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    // A colour that is still fading would be judged halfway.
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((each) => each.playState !== 'running' || each.effect?.getTiming().iterations === Infinity),
    );
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
    );
    expect(found, `axe violations in the ${colorScheme} theme`).toEqual([]);
  }
}

/** No sideways scroll, and no control under 44 px among those that `within` holds. */
export async function expectFitsPhone(page: Page, within = 'body') {
  const faults = await page.locator(within).evaluate((root) => {
    const small = [...root.querySelectorAll('a, button, input, select, summary')].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.round(Math.min(width, height)) < 44;
    });
    const { scrollWidth, clientWidth } = document.documentElement;
    return {
      sideways: scrollWidth - clientWidth,
      small: small.map(({ outerHTML }) => outerHTML.slice(0, 120)),
    };
  });
  expect(faults).toEqual({ sideways: 0, small: [] });
}

export async function expectFocusKept(page: Page) {
  await expect.poll(() => page.evaluate(() => document.activeElement?.tagName)).not.toBe('BODY');
}
