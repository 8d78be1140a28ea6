import { useState, type ReactNode } from 'react';
import { messageOf } from '../app/message-of.js';
import { useServices } from '../app/services.js';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';
import type { Doomed } from './save-row.js';

interface DeleteDialogProps {
  readonly doomed: Doomed;
  readonly onKept: () => void;
  readonly onDeleted: () => void;
}

export function DeleteDialog({ doomed, onKept, onDeleted }: DeleteDialogProps): ReactNode {
  const { saves } = useServices();
  const [problem, setProblem] = useState<string | null>(null);
  const remove = (): void =>
    void saves
      .delete(doomed.id)
      .then(onDeleted, (error: unknown) => setProblem(`The browser did not delete it. ${messageOf(error)}`));
  return (
    <Dialog title="Delete this game?" onClose={onKept}>
      <p>
        <strong>{doomed.title}</strong>
        <br />
        <span className="soft">It cannot be brought back.</span>
      </p>
      <Problem text={problem} />
      <div className="row end">
        <button type="button" className="button" onClick={onKept}>
          Keep
        </button>
        <button type="button" className="button danger" onClick={remove}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}
