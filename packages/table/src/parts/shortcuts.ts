import { shortcutKey } from '@turnsmith/react';
import { useEffectEvent, useLayoutEffect, type RefObject } from 'react';

/**
 * What keys do, by their names in lower case: `c`, `escape`, `space`, `arrowup`, `shift+z`, `control+z`.
 * A key that is held down acts once, unless it is given as `{ whileHeld }`.
 */
export type Shortcuts = Readonly<
  Record<string, (() => unknown) | { readonly whileHeld: (event: KeyboardEvent) => unknown }>
>;

const TYPING = 'input:not([type="checkbox"], [type="radio"]), textarea, select, [contenteditable], dialog';

/** The names by which a key may be given, the most exact first. */
function namesOf(event: KeyboardEvent): readonly string[] {
  const { ctrlKey, metaKey, shiftKey } = event;
  const key = event.key === ' ' ? 'space' : shortcutKey(event);
  const shifted = shiftKey ? `shift+${key}` : key;
  // Command counts as Control, but on a Mac Command+Y is the browser's history and never Redo.
  if (metaKey && key === 'y') return [];
  return ctrlKey || metaKey ? [`control+${shifted}`] : [shifted, key];
}

/** Whether the focused control has a use of its own for the key. */
function isTaken({ key }: KeyboardEvent, target: Element): boolean {
  if (target.closest(TYPING)) return true;
  if (target.matches('input, [role="log"]') && key.startsWith('Arrow')) return true;
  if (target.matches('input')) return key === ' ';
  return (key === 'Enter' || key === ' ') && target.closest('button, a, summary') !== null;
}

/** Of several tables that the focus is in none of, keys go to the one under the mouse, or else to the one used last. */
function isMeant(root: Element, target: Element, isLastUsed: boolean): boolean {
  if (root.contains(target)) return true;
  if (!target.contains(root)) return false;
  if (target !== document.body && target.querySelectorAll('.tk-root').length === 1) return true;
  const hovered = target.querySelector('.tk-root:hover');
  return hovered ? hovered === root : isLastUsed;
}

function buttonFor(root: Element, names: readonly string[]): Element | undefined {
  const buttons = [...root.querySelectorAll('[aria-keyshortcuts]')].filter(
    (button) => !button.closest('[inert]'),
  );
  const declares = (button: Element, name: string): boolean =>
    button.getAttribute('aria-keyshortcuts')!.toLowerCase().split(' ').includes(name);
  return names.flatMap((name) => buttons.filter((button) => declares(button, name)))[0];
}

/** Keys for this table alone. One that is not in `shortcuts` clicks the button that declares it, so it does nothing that the button would not. */
export function useShortcuts(rootRef: RefObject<HTMLElement | null>, shortcuts: Shortcuts): void {
  const act = useEffectEvent((event: KeyboardEvent, root: Element): void => {
    const names = namesOf(event);
    const isCovered = root.querySelector('.tk-sheet') !== null;
    const name = isCovered ? undefined : names.find((each) => Object.hasOwn(shortcuts, each));
    const shortcut = name === undefined ? undefined : shortcuts[name];
    const button = shortcut ? undefined : buttonFor(root, names);
    if (shortcut || button) event.preventDefault();
    if (typeof shortcut === 'object') shortcut.whileHeld(event);
    if (event.repeat) return;
    if (typeof shortcut === 'function') shortcut();
    const { shiftKey } = event;
    button?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, shiftKey }));
  });

  // Not a passive effect, which would miss a key that comes as the table is first drawn.
  useLayoutEffect(() => {
    const root = rootRef.current!;
    let isLastUsed = false;
    const noteUse = ({ target }: Event): void => {
      isLastUsed = root.contains(target as Node);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target, defaultPrevented, altKey } = event;
      if (!(target instanceof Element) || defaultPrevented || altKey) return;
      if (isMeant(root, target, isLastUsed) && !isTaken(event, target)) act(event, root);
    };
    document.addEventListener('keydown', onKeyDown);
    document.addEventListener('focusin', noteUse);
    document.addEventListener('pointerdown', noteUse);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
      document.removeEventListener('focusin', noteUse);
      document.removeEventListener('pointerdown', noteUse);
    };
  }, [rootRef]);
}
