import { useState, type ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { download, today } from '../saves/download.js';
import { writeArchive } from '../saves/write-archive.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/problem.js';

export function ExportAll(): ReactNode {
  const { saves, options } = useServices();
  const [problem, setProblem] = useState<string | null>(null);
  const exportAll = async (): Promise<void> => {
    const list = await saves.list();
    download(`${options.storageName}-games-${today()}.json`, writeArchive(list));
    setProblem(list.failure && 'The stored games could not be read, so the file has only those of this tab.');
  };
  return (
    <>
      <div className="export-all">
        <p className="soft">
          Games are kept in this browser alone, and a browser can clear them. Keep a copy.
        </p>
        <button type="button" className="button" onClick={() => void exportAll()}>
          <Icon name="download" /> Export all games
        </button>
      </div>
      <Problem text={problem} />
    </>
  );
}
