import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Glyph } from '../art/icons.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog that is open while it is mounted. It stays inside the table, whose theme it inherits. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className="delve-help"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={({ target }) => target === ref.current && onClose()}
    >
      <div>
        <div className="delve-help-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" className="delve-button delve-quiet" aria-label="Close" onClick={onClose}>
            <Glyph name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
