import { useState, type ReactNode } from 'react';
import { Link, navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { useArrival } from '../app/use-arrival.js';
import { UpdateOffer } from '../offline/update-offer.js';
import { SettingsFields } from '../settings/settings-fields.js';
import { Dialog } from '../ui/dialog.js';
import { FileButton } from '../ui/file-button.js';
import { Icon } from '../ui/icon.js';
import { Problem } from '../ui/problem.js';
import { DelveArt } from './art/delve-art.js';
import { InlayArt } from './art/inlay-art.js';
import { GameCard } from './game-card.js';
import './menu.css';
import { readGameFile } from './read-game-file.js';
import { SavedGames } from './saved-games.js';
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
  const { saves } = useServices();
  const [list, refresh] = useSaveList();
  const [problem, setProblem] = useState<string | null>(null);
  const importGame = async (bytes: Uint8Array): Promise<void> => {
    const progress = await readGameFile(bytes);
    navigate(`${progress.finished ? 'replay' : 'save'}=${saves.add(progress)}`);
  };

  return (
    <main className="page menu" ref={main} tabIndex={-1}>
      <div className="menu-head">
        <img src="icon.svg" alt="" width="48" height="48" />
        <div>
          <h1>Turnsmith</h1>
          <p className="soft">Take your time. It’s your turn.</p>
        </div>
        <FileButton label="Import a game" className="quiet" onFile={importGame} onProblem={setProblem} />
        <SettingsButton />
      </div>
      <Problem text={problem} />
      <div className="menu-columns">
        <GameCard
          game="inlay"
          art={<InlayArt />}
          facts="1–5 players"
          pitch="Fit pieces into puzzles, earn better pieces, and fill the big ones before the deck runs out."
          list={list}
        >
          <Link to="game=inlay&seats=human,easy" className="button primary" title="You against the easy bot">
            Quick play
          </Link>
          <Link to="page=setup" className="button">
            Set up a game
          </Link>
          <Link to="page=tutorial" className="button">
            Tutorial
          </Link>
        </GameCard>
        <GameCard
          game="delve"
          art={<DelveArt />}
          facts="1 player"
          pitch="Carry a torch into a new dungeon. Find the keys, open the chests, and get out alive."
          list={list}
        >
          <Link to="game=delve" className="button primary">
            Play Delve
          </Link>
          <Link to="page=lab" className="button">
            Dungeon lab
          </Link>
        </GameCard>
      </div>
      <UpdateOffer />
      {list && <SavedGames list={list} onChange={refresh} />}
      <p className="menu-credit">
        Inlay has the mechanics of Boardcubator’s Project L. Turnsmith is not affiliated with Boardcubator.
      </p>
    </main>
  );
}
