import { useState, type ReactNode } from 'react';
import { Link, navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { useArrival } from '../app/use-arrival.js';
import { offersOnlinePlay } from '../games/catalog.js';
import { UpdateOffer } from '../offline/update-offer.js';
import { OnlineGames } from '../online/menu/online-games.js';
import { SettingsFields } from '../settings/settings-fields.js';
import { Dialog } from '../ui/dialog.js';
import { bytesOf, FilePicker } from '../ui/file-button.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/problem.js';
import { GameCard } from './game-card.js';
import { PastGames, UnfinishedGames } from './saved-games.js';
import { useSaveList } from './use-save-list.js';

function SettingsButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button quiet" onClick={() => setOpen(true)}>
        <Icon name="settings" /> <span>Settings</span>
      </button>
      {isOpen && (
        <Dialog title="Settings" onClose={() => setOpen(false)}>
          <SettingsFields />
        </Dialog>
      )}
    </>
  );
}

export function MenuPage(): ReactNode {
  const main = useArrival('');
  const { saves, catalog, options } = useServices();
  const list = useSaveList();
  const [problem, setProblem] = useState<string | null>(null);
  const [imported, setImported] = useState<{ readonly text: string; readonly to?: string } | null>(null);
  const importFile = async (file: File): Promise<void> => {
    setImported(null);
    const [{ importArchive, isArchive }, { importGame }] = await Promise.all([
      import('../saves/import-archive.js'),
      import('./import-game.js'),
    ]);
    if (await isArchive(file)) return setImported({ text: await importArchive(saves, file) });
    const { text, to } = await importGame(saves, catalog, await bytesOf(file));
    if (text === undefined) navigate(to);
    else setImported({ text, to });
  };

  return (
    <main className="page menu" ref={main} tabIndex={-1}>
      <div className="menu-head">
        {options.logo && <img src={options.logo} alt="" width="48" height="48" />}
        <div>
          <h1>{options.title}</h1>
          <p className="soft">{options.tagline}</p>
        </div>
        {catalog.listings.some(offersOnlinePlay) && (
          <Link to="page=open-tables" className="button quiet">
            <Icon name="people" /> <span>Open tables</span>
          </Link>
        )}
        <FilePicker label="Import a game" className="quiet" onPick={importFile} onProblem={setProblem} />
        <SettingsButton />
      </div>
      <Problem text={problem} />
      {imported && (
        <div className="notice">
          <p role="status">{imported.text}</p>
          {imported.to && (
            <Link to={imported.to} className="button">
              Open it
            </Link>
          )}
        </div>
      )}
      <UpdateOffer />
      <OnlineGames />
      {list && <UnfinishedGames list={list} page={main} />}
      <div className="menu-columns">
        {catalog.listings.map((listing, _, all) => (
          <GameCard key={listing.id} listing={listing} list={list} isOneOfSeveral={all.length > 1} />
        ))}
      </div>
      {list && <PastGames list={list} page={main} />}
      {options.footer && <p className="menu-credit">{options.footer}</p>}
    </main>
  );
}
