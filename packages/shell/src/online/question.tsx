import type { RemoteSession } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';
import { useLinkedAttempt } from './use-attempt.js';

interface QuestionProps {
  readonly session: RemoteSession;
  readonly title: string;
  readonly text: string;
  readonly note?: string;
  /** The words of the button that acts, and of the one that does not. */
  readonly yes: string;
  readonly no: string;
  readonly act: () => Promise<void>;
  readonly onClose: () => void;
}

/** Asks before a call that cannot be taken back. */
export function Question({ session, title, text, note, yes, no, act, onClose }: QuestionProps): ReactNode {
  const t = useTranslate();
  const { isBusy, isInDoubt, problem, start } = useLinkedAttempt(session);
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {note && <p className="soft">{note}</p>}
      <Problem text={problem} />
      <div className="row end">
        <button type="button" className="button" onClick={onClose}>
          {isBusy || isInDoubt ? t('Close') : no}
        </button>
        <button
          type="button"
          className="button danger"
          aria-disabled={isBusy}
          onClick={() => start(act, onClose)}
        >
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
