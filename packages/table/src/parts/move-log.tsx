import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { classNames } from './class-names.js';

interface MoveLogProps {
  /** Its accessible name. Default: `'Moves so far'`. */
  readonly label?: string;
  /** Whether to say that moves will be listed here. */
  readonly isEmpty?: boolean;
  /** Whether the newest move is at the top. Default: at the end. */
  readonly isNewestFirst?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A box for the moves so far. It keeps to the newest until the reader scrolls away. It is silent, since `Prompt` announces moves. */
export function MoveLog({ label, isEmpty, isNewestFirst, className, children }: MoveLogProps): ReactNode {
  const t = useTranslate();
  return (
    // It takes the focus so that keys scroll it.
    <div
      className={classNames('tk-log', className)}
      role="log"
      aria-live="off"
      aria-label={label ?? t('Moves so far')}
      data-newest-first={isNewestFirst || undefined}
      tabIndex={0}
    >
      <div>
        {isEmpty && <p className="tk-log-empty">{t('Moves will be listed here.')}</p>}
        {children}
      </div>
    </div>
  );
}
