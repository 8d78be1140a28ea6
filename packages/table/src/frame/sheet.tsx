import { useEffect, useId, useRef, type ReactNode } from 'react';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M9.2 9.3a2.9 2.9 0 1 1 4.2 2.6c-.9.5-1.4 1.1-1.4 2.1M12 17.3v.1M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z',
  log: 'M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1',
  result: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1.5 4.5 3.5 4.5M16 6h3.5c0 3-1.5 4.5-3.5 4.5M12 14v5M8 20h8',
};

export function IconButton({
  icon,
  label,
  onClick,
}: {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly onClick: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      className="tk-icon-button"
      data-icon={icon}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/** A test's page may have no modal dialogs. */
const hasDialogs = (): boolean => 'showModal' in HTMLDialogElement.prototype;

/** A dialog over the table. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (hasDialogs()) dialog.current!.showModal();
    else dialog.current!.open = true;
  }, []);
  return (
    <dialog
      ref={dialog}
      className="tk-sheet"
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className="tk-sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton
          icon="close"
          label="Close"
          onClick={() => (hasDialogs() ? dialog.current!.close() : onClose())}
        />
      </div>
      {children}
    </dialog>
  );
}
