// Looks at a page in the language for testing, in which all that comes from a catalog stands in ⟦brackets⟧.
import { expect, type Page } from '@playwright/test';

/** Keys and code, and what `Intl` words. */
const NOT_FROM_A_CATALOG = 'kbd, code, pre, time, textarea, [translate="no"]';

/** Runs in the page. */
function findFaults({
  exempt,
  allowed,
  width,
}: {
  exempt: string;
  allowed: string;
  width: number;
}): string[] {
  const faults: string[] = [];
  const unbracketed = (text: string): string => {
    const outer = text.replaceAll(/⟦[^⟦⟧]*⟧/g, ' ');
    return outer === text ? text : unbracketed(outer);
  };
  const checkWords = (text: string): void => {
    const stray = unbracketed(text).replaceAll(new RegExp(allowed, 'gu'), ' ');
    for (const [words] of stray.matchAll(/\p{L}{2,}[\p{L} ’,.]*/gu))
      faults.push(`not from a catalog: ${words.trim()}`);
  };
  const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
  const isForReaders = (element: Element): boolean => getComputedStyle(element).clipPath === 'inset(50%)';
  /** A name may be of any length, so it is meant to end in an ellipsis. One that stands in a sentence is isolated. */
  const isShortenedName = (text: Text, box: Element): boolean =>
    getComputedStyle(box).textOverflow === 'ellipsis' &&
    (text.data.includes('\u2068') || text.parentElement!.closest('bdi') !== null);

  /** Whether a line of text reaches past a box that hides it, a button that holds it, or the screen. Scrolling is no fault. */
  const isCutOff = (text: Text): boolean => {
    const range = document.createRange();
    range.selectNode(text);
    const line = range.getBoundingClientRect();
    let [across, down] = [true, true];
    for (let box = text.parentElement; box && box !== document.documentElement; box = box.parentElement) {
      if (isForReaders(box) || isShortenedName(text, box)) return false;
      const { overflowX, overflowY, position } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isButton = box.matches('button, .button');
      across &&= !/auto|scroll/.test(overflowX);
      down &&= !/auto|scroll/.test(overflowY);
      if (across && (isButton || overflowX !== 'visible') && (line.left < left - 2 || line.right > right + 2))
        return true;
      if (down && overflowY !== 'visible' && (line.top < top - 5 || line.bottom > bottom + 5)) return true;
      if (position === 'fixed' || box.matches('dialog')) break;
    }
    return across && (line.left < -1 || line.right > width + 1);
  };

  const texts: string[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement!;
    if (!text.data.trim() || !isShown(parent)) continue;
    if (parent.closest(exempt)) continue;
    texts.push(text.data);
    if (/\p{L}/u.test(text.data) && isCutOff(text)) faults.push(`cut off: ${text.data}`);
  }
  checkWords(texts.join('\n'));
  for (const name of ['aria-label', 'title', 'placeholder', 'alt', 'aria-valuetext', 'aria-description'])
    for (const element of document.querySelectorAll(`[${name}]`))
      if (isShown(element)) checkWords(element.getAttribute(name)!);
  checkWords(document.title);
  if (document.documentElement.scrollWidth > width + 1) faults.push('the page scrolls sideways');
  return [...new Set(faults)];
}

/** `names` are what the test itself has typed. A failure does not end the test, so that one run lists all. */
export async function expectTranslatedAndWhole(page: Page, screen: string, names: readonly string[] = []) {
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(page.locator('body')).toContainText('⟦');
  await page.evaluate(async () => {
    await document.fonts.ready;
    const ending = document
      .getAnimations()
      .filter(
        ({ effect, playState }) =>
          playState === 'running' && Number(effect?.getComputedTiming().endTime) < 1000,
      );
    await Promise.allSettled(ending.map(({ finished }) => finished));
  });
  // A tooltip ends in its key, and `Intl` joins a list and tells the time in English.
  const allowed = [
    ...names,
    String.raw`\((Space|Backspace|Enter|Esc(ape)?|Delete|Tab)\)`,
    String.raw`\band\b`,
    String.raw`:\d\d\s[AP]M`,
  ].join('|');
  // On a phone, `innerWidth` grows with whatever overflows.
  const { width } = page.viewportSize()!;
  expect
    .soft(await page.evaluate(findFaults, { exempt: NOT_FROM_A_CATALOG, allowed, width }), screen)
    .toEqual([]);
}

/** Finds English as the language for testing shows it. */
export function pseudo(english: string): RegExp {
  const accented = english.replaceAll(/[aeiou]/g, (vowel) => 'áéíóú'['aeiou'.indexOf(vowel)]!);
  return new RegExp(`⟦${accented.replaceAll(/[.?()]/g, '\\$&')}[ ~]*⟧`);
}
