import { useTranslate } from '@turnsmith/react';
import { useLayoutEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { navigate, pointAtSave } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import type { GameEntry } from '../games/game-entry.js';
import type { SaveSlot } from '../saves/save-slot.js';
import { Icon } from '../ui/icon.js';
import { Stage } from '../ui/stage.js';
import { EndBar } from './end-bar.js';
import { useGameMenu } from './game-menu.js';
import { GameTable } from './game-table.js';
import { Notices } from './notices.js';
import { LocalGame } from './local-game.js';
import { OptionalAnswers } from './optional-answers.js';
import { Deleted, Unopened } from './unopened.js';
import { useOpened } from './use-opened.js';
import { useWaysOut } from './use-ways-out.js';

export interface SavedGameProps {
  readonly entry: GameEntry;
  readonly slot: SaveSlot;
}

function Playing({ entry, slot, localGame }: SavedGameProps & { readonly localGame: LocalGame }): ReactNode {
  const t = useTranslate();
  const { session, manager, followed } = localGame;
  // Before the first paint, so that a table in sight is one that takes moves.
  useLayoutEffect(() => localGame.run(), [localGame]);
  const crash = useStore(localGame.problems, (problems) => problems.crash);
  const waysOut = useWaysOut(entry, slot);
  const menu = useGameMenu(
    () => session.record,
    <button type="button" className="button" onClick={waysOut.onWatchReplay}>
      <Icon name="replay" /> {t('Replay')}
    </button>,
  );
  if (crash) throw crash.error;

  return (
    <Stage
      title={t(entry.title)}
      bar={
        <div>
          <Notices localGame={localGame} slot={slot} />
          <OptionalAnswers session={session} manager={manager} hasDecline={entry.hasDecline} />
          <EndBar entry={entry} session={session} onReview={() => navigate(`review=${slot.held.id}`)} />
        </div>
      }
    >
      <GameTable
        key={followed}
        entry={entry}
        session={session}
        manager={manager}
        isReplay={false}
        allowsHints
        menu={menu.button}
        {...waysOut}
      />
      {menu.dialog}
    </Stage>
  );
}

export function PlayPage({ entry, slot }: SavedGameProps): ReactNode {
  const services = useServices();
  const localGame = useOpened<LocalGame>(slot, (previous) => new LocalGame(entry, slot, services, previous));
  const { id, isDeleted } = useStore(slot.state);
  // A passive effect could run after a quick Back, and rewrite the address of the page before.
  useLayoutEffect(() => pointAtSave(id), [id]);

  if (isDeleted) return <Deleted slot={slot} />;
  if ('problem' in localGame) return <Unopened save={localGame} />;
  return <Playing entry={entry} slot={slot} localGame={localGame} />;
}
