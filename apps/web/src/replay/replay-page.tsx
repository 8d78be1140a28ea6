import { HumanPlayerActionCreationManager } from '@turnsmith/core';
import { useState, useSyncExternalStore, useCallback, type ReactNode } from 'react';
import { Link, navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { titleOf } from '../games/catalog.js';
import { progressOf } from '../games/progress.js';
import { GameMenu } from '../play/game-menu.js';
import type { OpenGame } from '../play/open-game.js';
import { useWaysOut } from '../play/use-ways-out.js';
import { Icon } from '../ui/icon.js';
import { Stage } from '../ui/stage.js';
import { ReplayBar } from './replay-bar.js';

export function ReplayPage({ game }: { readonly game: OpenGame }): ReactNode {
  const { entry, slot, replay } = game;
  const { id, save } = slot.held;
  const { record } = save;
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
  const waysOut = useWaysOut(game);
  // The seat that moved last stays in view, so that each step shows what it did.
  const seat = replay.logFor(0, Math.max(0, moveCount - 1))[0]?.seat ?? 0;
  const playOn = (): void => navigate(`save=${saves.add(progressOf(entry, replay))}`);

  return (
    <Stage
      title={`${titleOf(record.game)} replay`}
      bar={<ReplayBar replay={replay} moveCount={moveCount} onPlayOn={request ? playOn : undefined} />}
    >
      <entry.Table
        session={replay}
        manager={manager}
        seat={seat}
        isReplay
        menu={
          <GameMenu getRecord={() => record}>
            <Link to={`save=${id}`} className="button">
              <Icon name="play" /> {save.finished ? 'Result' : 'Resume'}
            </Link>
          </GameMenu>
        }
        {...waysOut}
      />
    </Stage>
  );
}
