import type { GameRecord } from '@turnsmith/core';
import { useState, type ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { downloadRecord } from '../saves/download.js';
import { SettingsFields } from '../settings/settings-fields.js';
import { Dialog } from '../ui/dialog.js';
import { IconButton } from '../ui/icon-button.js';
import { Icon } from '../ui/icon.js';

interface GameMenuProps {
  /** Gives the record to export. A page without it has only settings and the way out. */
  readonly getRecord?: () => GameRecord;
  /** A link or a button to another page of this game. */
  readonly children?: ReactNode;
}

/** The app's one button on a table. */
export function GameMenu({ getRecord, children }: GameMenuProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="menu" label="Game menu" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Game menu" onClose={() => setOpen(false)}>
          <div className="game-menu-ways">
            <Link to="" className="button">
              <Icon name="home" /> Main menu
            </Link>
            {children}
            {getRecord && (
              <button type="button" className="button" onClick={() => downloadRecord(getRecord())}>
                <Icon name="download" /> Export
              </button>
            )}
          </div>
          <SettingsFields />
        </Dialog>
      )}
    </>
  );
}
