import type { Phrase } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { Link, navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { useArrival } from '../app/use-arrival.js';
import { offersOnlinePlay } from '../games/catalog.js';
import type { GameEntry } from '../games/game-entry.js';
import { UpdateOffer } from '../offline/update-offer.js';
import { OnlineGames } from '../online/menu/online-games.js';
import { SettingsFields } from '../settings/settings-fields.js';
import { Dialog } from '../ui/dialog.js';
import { bytesOf, FilePicker } from '../ui/file-button.js';
import { Icon } from '../ui/icon.js';
import { GameCard } from './game-card.js';
import { GameWords } from './game-words.js';
import { PasteLink, takesNoLinks } from './paste-link.js';
import { PastGames, UnfinishedGames } from './saved-games.js';
import { MENU_TRANSLATIONS } from './translations.js';
import { useSaveList } from './use-save-list.js';

function SettingsButton(): ReactNode {
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button quiet" onClick={() => setOpen(true)}>
        <Icon name="settings" /> <span>{t('Settings')}</span>
      </button>
      {isOpen && (
        <Dialog title={t('Settings')} onClose={() => setOpen(false)}>
          <SettingsFields />
        </Dialog>
      )}
    </>
  );
}

function MenuPage(): ReactNode {
  const t = useTranslate();
  const main = useArrival('');
  const { saves, catalog, options } = useServices();
  const list = useSaveList();
  const [problem, setProblem] = useState<Phrase | null>(null);
  const [fileOwner, setFileOwner] = useState<GameEntry>();
  const [imported, setImported] = useState<{ readonly text: readonly Phrase[]; readonly to?: string } | null>(
    null,
  );
  const importFile = async (file: File): Promise<void> => {
    setImported(null);
    const [{ importArchive, isArchive }, { importGame }] = await Promise.all([
      import('../saves/import-archive.js'),
      import('./import-game.js'),
    ]);
    if (await isArchive(file)) return setImported({ text: await importArchive(saves, file) });
    const { text, to } = await importGame(saves, catalog, await bytesOf(file), setFileOwner);
    if (text === undefined) navigate(to);
    else setImported({ text: [text], to });
  };

  return (
    <main className="page menu" ref={main} tabIndex={-1}>
      <div className="menu-head">
        {options.logo && <img src={options.logo} alt="" width="48" height="48" />}
        <div>
          <h1>{t(options.title)}</h1>
          <p className="soft">{options.tagline && t(options.tagline)}</p>
        </div>
        {catalog.listings.some(offersOnlinePlay) && (
          <Link to="page=open-tables" className="button quiet">
            <Icon name="people" /> <span>{t('Open tables')}</span>
          </Link>
        )}
        <FilePicker label={t('Import a game')} className="quiet" onPick={importFile} onProblem={setProblem} />
        <SettingsButton />
      </div>
      {problem && (
        <p className="problem" role="alert">
          <GameWords entry={fileOwner}>{(t) => t(problem)}</GameWords>
        </p>
      )}
      {imported && (
        <div className="notice">
          <p role="status">{imported.text.map((sentence) => t(sentence)).join(' ')}</p>
          {imported.to && (
            <Link to={imported.to} className="button">
              {t('Open it')}
            </Link>
          )}
        </div>
      )}
      <UpdateOffer />
      <OnlineGames />
      {takesNoLinks() && <PasteLink />}
      {list && <UnfinishedGames list={list} page={main} />}
      <div className="menu-columns">
        {catalog.listings.map((listing, _, all) => (
          <GameCard key={listing.id} listing={listing} list={list} isOneOfSeveral={all.length > 1} />
        ))}
      </div>
      {list && <PastGames list={list} page={main} />}
      {options.footer && (
        <p className="menu-credit">
          {typeof options.footer === 'string' ? t(options.footer) : options.footer}
        </p>
      )}
    </main>
  );
}

export function menuPage(): ReactNode {
  return (
    <LanguageProvider translations={MENU_TRANSLATIONS}>
      <MenuPage />
    </LanguageProvider>
  );
}
