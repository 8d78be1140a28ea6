import type { GameRecord } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useMemo, useState, type ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { downloadRecord } from '../saves/download.js';
import { SettingsFields } from '../settings/settings-fields.js';
import { Dialog } from '../ui/dialog.js';
import { IconButton } from '../ui/icon-button.js';
import { Icon } from '../ui/icon.js';

/**
 * The shell's one button on a table, and its dialog apart, so that it stays open when the table is drawn afresh.
 * @param getRecord Gives the record to export.
 * @param ways Links or buttons to other pages of this game.
 */
export function useGameMenu(
  getRecord?: () => GameRecord,
  ways?: ReactNode,
): { button: ReactNode; dialog: ReactNode; close: () => void } {
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  const button = useMemo(
    () => <IconButton icon="menu" label={t('Game menu')} onClick={() => setOpen(true)} />,
    [t],
  );
  const dialog = isOpen && (
    <Dialog title={t('Game menu')} onClose={() => setOpen(false)}>
      <div className="game-menu-ways">
        <Link to="" className="button">
          <Icon name="home" /> {t('Main menu')}
        </Link>
        {ways}
        {getRecord && (
          <button type="button" className="button" onClick={() => downloadRecord(getRecord())}>
            <Icon name="download" /> {t('Export')}
          </button>
        )}
      </div>
      <SettingsFields />
    </Dialog>
  );
  return { button, dialog, close: () => setOpen(false) };
}

/** The button that leads to the settings and the main menu, for a table on a page of your own. */
export function GameMenu(): ReactNode {
  const { button, dialog } = useGameMenu();
  return (
    <>
      {button}
      {dialog}
    </>
  );
}
