import { useTranslate } from '@turnsmith/react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './icon-button.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog that is open while it is mounted. Closing gives the focus back to where it was. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const t = useTranslate();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      className="dialog"
      aria-labelledby={titleId}
      // React also hands this one the events of a dialog that it has opened.
      onCancel={({ target }) => target === ref.current && onClose()}
      onClick={({ target }) => target === ref.current && onClose()}
      // The shortcuts of a table below must not act through the dialog.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className="stack">
        <div className="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t('Close')} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}
