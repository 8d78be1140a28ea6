import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { download, today } from '../saves/download.js';
import { writeArchive } from '../saves/write-archive.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/problem.js';

export function ExportAll(): ReactNode {
  const t = useTranslate();
  const { saves, options } = useServices();
  const [isPartial, setPartial] = useState(false);
  const exportAll = async (): Promise<void> => {
    const list = await saves.list();
    download(`${options.storageName}-games-${today()}.json`, writeArchive(list));
    setPartial(list.failure !== null);
  };
  return (
    <>
      <div className="export-all">
        <p className="soft">
          {t('Games are kept in this browser alone, and a browser can clear them. Keep a copy.')}
        </p>
        <button type="button" className="button" onClick={() => void exportAll()}>
          <Icon name="download" /> {t('Export all games')}
        </button>
      </div>
      <Problem
        text={
          isPartial ? t('The stored games could not be read, so the file has only those of this tab.') : null
        }
      />
    </>
  );
}
