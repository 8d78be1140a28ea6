import { counted } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import type { Catalog } from '../games/catalog.js';
import { tidyName } from '../games/seats.js';
import { downloadRecord, downloadStored } from '../saves/download.js';
import type { ReadableSave, UnreadableSave } from '../saves/save-store.js';
import { IconButton } from '../ui/icon-button.js';
import { Icon } from '../ui/icon.js';
import { timeAgo } from './time-ago.js';

/** What tells one save from another, in its row and in the question before it is deleted. */
export function describeSave(
  catalog: Catalog,
  item: ReadableSave | UnreadableSave,
  now: number,
): { title: string; detail: string } {
  if ('problem' in item) return { title: 'A save that cannot be read', detail: item.cause };
  const { record, summary, savedAt, origin } = item.save;
  const names = (record.seats ?? []).map(({ name }) => tidyName(name)).join(', ');
  const game = catalog.titleOf(record.game);
  const moves = counted(record.moves.length, 'move');
  const split = origin?.splitAt === undefined ? '' : `, split off at move ${origin.splitAt + 1}`;
  return {
    title: names && names !== 'You' ? `${game} · ${names}` : game,
    detail: `${summary} · ${moves}${split} · ${timeAgo(savedAt, now)}`,
  };
}

interface RowProps<Item> {
  readonly item: Item;
  readonly now: number;
  readonly onDelete: (id: string) => void;
}

export function SaveRow({ item, now, onDelete }: RowProps<ReadableSave>): ReactNode {
  const { catalog, saves } = useServices();
  const { id, save } = item;
  const { title, detail } = describeSave(catalog, item, now);
  const exportLatest = async (): Promise<void> => {
    const slot = await saves.open(id);
    downloadRecord('problem' in slot ? save.record : slot.held.save.record);
  };
  return (
    <li className="save-row">
      <Link to={`save=${id}`} className="save-text">
        <strong>{title}</strong> <span>{detail}</span>
        <span className="visually-hidden">{save.finished ? ', show the result' : ', resume'}</span>
      </Link>
      <Link to={`replay=${id}`} className="button quiet square" aria-label={`Replay ${title}`} title="Replay">
        <Icon name="replay" />
      </Link>
      <IconButton icon="download" label={`Export ${title}`} onClick={() => void exportLatest()} />
      <IconButton icon="trash" label={`Delete ${title}`} onClick={() => onDelete(id)} />
    </li>
  );
}

export function UnreadableRow({ item, now, onDelete }: RowProps<UnreadableSave>): ReactNode {
  const { title, detail } = describeSave(useServices().catalog, item, now);
  return (
    <li className="save-row">
      <p className="save-text">
        <strong>{title}</strong> <small>{detail}</small>
      </p>
      <IconButton
        icon="download"
        label="Download the unreadable save"
        onClick={() => downloadStored(item.id, item.stored)}
      />
      <IconButton icon="trash" label="Delete the unreadable save" onClick={() => onDelete(item.id)} />
    </li>
  );
}
