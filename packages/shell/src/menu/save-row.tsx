import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { downloadRecord, downloadStored } from '../saves/download.js';
import type { ReadableSave, UnreadableSave } from '../saves/save-store.js';
import { IconButton } from '../ui/icon-button.js';
import { Icon } from '../ui/icon.js';
import { SaveDetail, titleOfSave } from './save-words.js';

interface RowProps<Item> {
  readonly item: Item;
  readonly now: number;
  readonly onDelete: (id: string) => void;
}

export function SaveRow({ item, now, onDelete }: RowProps<ReadableSave>): ReactNode {
  const t = useTranslate();
  const { catalog, saves } = useServices();
  const { id, save } = item;
  const title = titleOfSave(t, catalog, item);
  const exportLatest = async (): Promise<void> => {
    const slot = await saves.open(id);
    downloadRecord('problem' in slot ? save.record : slot.held.save.record);
  };
  return (
    <li className="save-row">
      <Link to={`save=${id}`} className="save-text">
        <strong>{title}</strong>{' '}
        <span>
          <SaveDetail item={item} now={now} />
        </span>
        <span className="visually-hidden">, {t(save.finished ? 'show the result' : 'resume')}</span>
      </Link>
      <Link
        to={`replay=${id}`}
        className="button quiet square"
        aria-label={t('Replay {title}', { title })}
        title={t('Replay')}
      >
        <Icon name="replay" />
      </Link>
      <IconButton
        icon="download"
        label={t('Export {title}', { title })}
        onClick={() => void exportLatest()}
      />
      <IconButton icon="trash" label={t('Delete {title}', { title })} onClick={() => onDelete(id)} />
    </li>
  );
}

export function UnreadableRow({ item, now, onDelete }: RowProps<UnreadableSave>): ReactNode {
  const t = useTranslate();
  const title = titleOfSave(t, useServices().catalog, item);
  return (
    <li className="save-row">
      <p className="save-text">
        <strong>{title}</strong>{' '}
        <small>
          <SaveDetail item={item} now={now} />
        </small>
      </p>
      <IconButton
        icon="download"
        label={t('Download the unreadable save')}
        onClick={() => downloadStored(item.id, item.stored)}
      />
      <IconButton icon="trash" label={t('Delete the unreadable save')} onClick={() => onDelete(item.id)} />
    </li>
  );
}
