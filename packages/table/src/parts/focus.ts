import { useEffect, type RefObject } from 'react';

const FOCUSABLE = 'button, [tabindex="0"]';

/** Whether the focus is in a table, or on nothing in particular. Ask before moving it, so that it is never pulled out of the host's page. */
export function mayTakeFocus(root: Element): boolean {
  const active = document.activeElement;
  return !active || root.contains(active) || active.contains(root);
}

function isShown(element: HTMLElement): boolean {
  return element.isConnected && !element.closest('[inert]') && (element.checkVisibility?.() ?? true);
}

/** When the focused card, piece or button leaves the table, the focus goes to a neighbour and not to the page. */
export function useKeptFocus(rootRef: RefObject<HTMLElement | null>, layoutAttribute?: string): void {
  useEffect(() => {
    const root = rootRef.current!;
    let last: { readonly element: HTMLElement; readonly zone: Element | null } | null = null;

    const note = ({ target }: Event): void => {
      const element = target as HTMLElement;
      last = root.contains(element) ? { element, zone: element.closest('[data-zone]') } : null;
    };
    const forgetIfOutside = ({ target }: Event): void => {
      if (!root.contains(target as Node)) last = null;
    };
    const observer = new MutationObserver(() => {
      const active = document.activeElement;
      if (!last || (active !== document.body && active !== last.element) || isShown(last.element)) return;
      const neighbours = [...(last.zone?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
      (neighbours.find(isShown) ?? root).focus({ preventScroll: true });
    });

    const attributeFilter = layoutAttribute ? [layoutAttribute] : [];
    observer.observe(root, { subtree: true, childList: true, attributeFilter });
    document.addEventListener('focusin', note);
    document.addEventListener('pointerdown', forgetIfOutside);
    return () => {
      observer.disconnect();
      document.removeEventListener('focusin', note);
      document.removeEventListener('pointerdown', forgetIfOutside);
    };
  }, [rootRef, layoutAttribute]);
}
