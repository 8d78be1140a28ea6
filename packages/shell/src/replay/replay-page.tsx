import { HumanPlayerActionCreationManager, type Replay } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useCallback, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Link, navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import type { GameEntry } from '../games/game-entry.js';
import { GameLanguage } from '../games/game-language.js';
import { openRecord, progressOf } from '../games/progress.js';
import { MENU_TRANSLATIONS } from '../menu/translations.js';
import { EndBar } from '../play/end-bar.js';
import { useGameMenu } from '../play/game-menu.js';
import { GameTable } from '../play/game-table.js';
import type { SavedGameProps } from '../play/play-page.js';
import { Deleted, Unopened } from '../play/unopened.js';
import { useOpened } from '../play/use-opened.js';
import { useWaysOut } from '../play/use-ways-out.js';
import type { SaveSlot } from '../saves/save-slot.js';
import { Icon } from '../ui/icon.js';
import { Stage } from '../ui/stage.js';
import { moveInAddress, useMoveInAddress } from './move-in-address.js';
import { ReplayBar } from './replay-bar.js';

function Viewer({ entry, slot, replay }: SavedGameProps & { readonly replay: Replay }): ReactNode {
  const t = useTranslate();
  const { id, save } = slot.held;
  const { saves } = useServices();
  const [manager] = useState(() => new HumanPlayerActionCreationManager(entry.constructors));
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = replay.state$.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [replay],
  );
  const { moveCount, request } = useSyncExternalStore(subscribe, () => replay.state);
  useMoveInAddress(moveCount);
  const waysOut = useWaysOut(entry, slot);
  const menu = useGameMenu(
    () => slot.held.save.record,
    <>
      <Link to={`save=${id}`} className="button">
        <Icon name="play" /> <span>{save.finished ? t('Result') : t('Resume')}</span>
      </Link>
      {entry.Review && save.finished && (
        <Link to={`review=${id}`} className="button">
          <Icon name="chart" /> {t('Review')}
        </Link>
      )}
    </>,
  );
  // The seat that moved last stays in view, so that each step shows what it did.
  const seat = replay.logFor(0, Math.max(0, moveCount - 1))[0]?.seat ?? 0;
  const origin = { extra: save.origin?.extra, splitAt: moveCount };
  const playOn = (): void => navigate(`save=${saves.add(progressOf(entry, replay, origin))}`);

  return (
    <Stage
      title={t('{title} replay', { title: t(entry.title) })}
      bar={
        <>
          <EndBar entry={entry} session={replay} />
          <ReplayBar replay={replay} moveCount={moveCount} onPlayOn={request ? playOn : undefined} />
        </>
      }
    >
      <GameTable
        key={slot.state.getState().followed}
        entry={entry}
        session={replay}
        manager={manager}
        seat={seat}
        isReplay
        allowsHints={false}
        menu={menu.button}
        {...waysOut}
      />
      {menu.dialog}
    </Stage>
  );
}

function ReplayPage({ entry, slot }: SavedGameProps): ReactNode {
  const replay = useOpened(slot, () => {
    const opened = openRecord(entry, slot.held.save.record);
    opened.seek(moveInAddress());
    return opened;
  });
  const isDeleted = useStore(slot.state, (state) => state.isDeleted);
  if (isDeleted) return <Deleted slot={slot} />;
  if ('problem' in replay) return <Unopened save={replay} />;
  return <Viewer entry={entry} slot={slot} replay={replay} />;
}

export function replayPage(entry: GameEntry, slot: SaveSlot): ReactNode {
  return (
    <GameLanguage entry={entry} page={MENU_TRANSLATIONS}>
      <ReplayPage entry={entry} slot={slot} />
    </GameLanguage>
  );
}
