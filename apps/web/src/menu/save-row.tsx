import { useState, type ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { titleOf } from '../games/catalog.js';
import { downloadRecord, downloadStored } from '../saves/download.js';
import type { ReadableSave, UnreadableSave } from '../saves/save-store.js';
import { IconButton } from '../ui/icon-button.js';
import { Icon } from '../ui/icon.js';
import { timeAgo } from './time-ago.js';

const NAME_LENGTH = 40;

/** A save that the player has asked to delete. */
export interface Doomed {
  readonly id: string;
  readonly title: string;
}

interface RowProps<Item> {
  readonly item: Item;
  readonly onDelete: (doomed: Doomed) => void;
}

export function SaveRow({ item: { id, save }, onDelete }: RowProps<ReadableSave>): ReactNode {
  const [now] = useState(Date.now);
  const { record, finished, summary, savedAt } = save;
  const names = (record.seats ?? []).map(({ name }) => name.slice(0, NAME_LENGTH)).join(', ');
  const title = names && names !== 'You' ? `${titleOf(record.game)} · ${names}` : titleOf(record.game);
  return (
    <li className="save-row">
      <Link to={`save=${id}`} className="save-text">
        <strong>{title}</strong>{' '}
        <span>
          {summary} · {timeAgo(savedAt, now)}
        </span>
        <span className="visually-hidden">{finished ? ', show the result' : ', resume'}</span>
      </Link>
      <Link to={`replay=${id}`} className="button quiet square" aria-label={`Replay ${title}`} title="Replay">
        <Icon name="replay" />
      </Link>
      <IconButton icon="download" label={`Export ${title}`} onClick={() => downloadRecord(record)} />
      <IconButton icon="trash" label={`Delete ${title}`} onClick={() => onDelete({ id, title })} />
    </li>
  );
}

export function UnreadableRow({
  item: { id, stored, cause },
  onDelete,
}: RowProps<UnreadableSave>): ReactNode {
  const title = 'A save that cannot be read';
  return (
    <li className="save-row">
      <p className="save-text">
        <strong>{title}</strong> <small>{cause}</small>
      </p>
      <IconButton
        icon="download"
        label="Download the unreadable save"
        onClick={() => downloadStored(id, stored)}
      />
      <IconButton icon="trash" label="Delete the unreadable save" onClick={() => onDelete({ id, title })} />
    </li>
  );
}
