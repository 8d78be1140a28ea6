import type { PlayerFault } from '@turnsmith/core';
import { useGame } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { titleOf } from '../games/catalog.js';
import { TIME_SCALES } from '../settings/settings.js';
import { Icon } from '../ui/icon.js';
import { Stage } from '../ui/stage.js';
import { GameMenu } from './game-menu.js';
import { Notices } from './notices.js';
import type { OpenGame } from './open-game.js';
import { seatPlayers } from './seat-players.js';
import { useAutosave } from './use-autosave.js';
import { useWaysOut } from './use-ways-out.js';

export function PlayPage({ game }: { readonly game: OpenGame }): ReactNode {
  const { entry, slot, replay } = game;
  const { settings } = useServices();
  const [fault, setFault] = useState<PlayerFault | null>(null);
  const { session, manager } = useGame(entry.constructors, (actionManager) => ({
    game: entry.game,
    record: replay.record,
    players: seatPlayers(entry, replay.record, { settings, onFault: setFault }),
    pause() {
      const delay =
        (entry.pauseAfterMove?.(actionManager.state) ?? 0) * TIME_SCALES[settings.getState().speed];
      return delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
    },
  }));
  useAutosave(game, session);
  const waysOut = useWaysOut(game);

  return (
    <Stage
      title={titleOf(slot.held.save.record.game)}
      bar={<Notices session={session} slot={slot} fault={fault} />}
    >
      <entry.Table
        session={session}
        manager={manager}
        isReplay={false}
        menu={
          <GameMenu getRecord={() => session.record}>
            <button type="button" className="button" onClick={waysOut.onWatchReplay}>
              <Icon name="replay" /> Replay
            </button>
          </GameMenu>
        }
        {...waysOut}
      />
    </Stage>
  );
}
