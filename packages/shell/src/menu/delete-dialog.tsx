import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { failureOf, STORAGE_FAILURES } from '../saves/save-database.js';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';

interface DeleteDialogProps {
  readonly doomed: { readonly id: string; readonly title: string; readonly detail: ReactNode };
  readonly onKept: () => void;
  readonly onDeleted: () => void;
}

export function DeleteDialog({ doomed, onKept, onDeleted }: DeleteDialogProps): ReactNode {
  const t = useTranslate();
  const { saves } = useServices();
  const [problem, setProblem] = useState<string | null>(null);
  const remove = (): void =>
    void saves
      .delete(doomed.id)
      .then(onDeleted, (error: unknown) =>
        setProblem(t('Not deleted: {cause}.', { cause: t(STORAGE_FAILURES[failureOf(error)]) })),
      );
  return (
    <Dialog title={t('Delete this game?')} onClose={onKept}>
      <p>
        <strong>{doomed.title}</strong>
        <br />
        <span>{doomed.detail}</span>
      </p>
      <p className="soft">{t('It cannot be brought back.')}</p>
      <Problem text={problem} />
      <div className="row end">
        <button type="button" className="button" onClick={onKept}>
          {t('Keep')}
        </button>
        <button type="button" className="button danger" onClick={remove}>
          {t('Delete')}
        </button>
      </div>
    </Dialog>
  );
}
