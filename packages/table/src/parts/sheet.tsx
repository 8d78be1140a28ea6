import { useTranslate } from '@turnsmith/react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './buttons.js';
import { mayTakeFocus } from './focus.js';
import { ICONS } from './icon.js';

interface SheetProps {
  readonly title: string;
  /** Called for its Close button, for Escape, and for a press beside it. */
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Gives the function that frees them again. What is announced stays audible. */
function coverSiblings(scrim: Element): () => void {
  const covered = [...scrim.parentElement!.children].filter(
    (sibling) => sibling !== scrim && !sibling.matches('[inert], [aria-live]'),
  );
  for (const sibling of covered) sibling.setAttribute('inert', '');
  return () => covered.forEach((sibling) => sibling.removeAttribute('inert'));
}

/**
 * A dialog over one table, open while it is drawn. The elements beside it are out of reach meanwhile. The host's page
 * and other tables are not, as they would be under a `<dialog>`.
 */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const t = useTranslate();
  const titleId = useId();
  const dialog = useRef<HTMLDivElement>(null);
  const opener = useRef<Element>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    const root = element.closest('.tk-root') ?? element;
    const from = (opener.current ??= document.activeElement);
    // A game that ends by itself must not pull the focus out of the host's page.
    if (mayTakeFocus(root)) element.focus({ preventScroll: true });
    const uncover = coverSiblings(element.parentElement!);
    return () => {
      uncover();
      // By then the sheet has gone, and another that takes its place has the focus.
      queueMicrotask(() => {
        const isAdrift = document.activeElement === document.body || document.activeElement === root;
        if (isAdrift && from instanceof HTMLElement) from.focus();
      });
    };
  }, []);
  return (
    <div className="tk-scrim" onClick={({ target, currentTarget }) => target === currentTarget && onClose()}>
      <div ref={dialog} className="tk-sheet" role="dialog" aria-labelledby={titleId} tabIndex={-1}>
        <div className="tk-sheet-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={ICONS.close} label={t('Close')} aria-keyshortcuts="Escape" onClick={onClose} />
        </div>
        <div className="tk-sheet-body" role="group" aria-labelledby={titleId} tabIndex={0}>
          {children}
        </div>
      </div>
    </div>
  );
}
