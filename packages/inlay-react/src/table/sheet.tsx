import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './icon-button.js';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog over the table alone: the top bar and the host's page stay in reach, as a `<dialog>` would not allow. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const titleId = useId();
  const dialog = useRef<HTMLDivElement>(null);
  const opener = useRef<Element>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    const root = element.closest('.inlay')!;
    const from = (opener.current ??= document.activeElement);
    // A game that ends by itself must not pull the focus out of the host's page.
    if (from === document.body || root.contains(from)) element.focus();
    // Only once the sheet is gone is the table beneath no longer inert.
    return () =>
      queueMicrotask(() => {
        const isAdrift = document.activeElement === document.body || document.activeElement === root;
        if (isAdrift && from instanceof HTMLElement) from.focus();
      });
  }, []);
  return (
    <div
      className="inlay-scrim"
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div ref={dialog} className="inlay-sheet" role="dialog" aria-labelledby={titleId} tabIndex={-1}>
        <div className="inlay-sheet-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label="Close" aria-keyshortcuts="Escape" onClick={onClose} />
        </div>
        <div className="inlay-sheet-body" role="group" aria-labelledby={titleId} tabIndex={0}>
          {children}
        </div>
      </div>
    </div>
  );
}
