import {
  HumanPlayer,
  HumanPlayerActionCreationManager,
  ONLOOKER,
  type GameSessionManager,
} from '@turnsmith/core';
import { useEffect, useState, type ReactNode } from 'react';
import { RecoveryBoundary } from '../app/recovery.js';
import type { GameEntry } from '../games/game-entry.js';
import { GameTable } from '../play/game-table.js';
import { followLine } from './follow-line.js';
import type { LineSource } from './line.js';
import { SILENT_PLAYER } from './positions.js';

interface SeatPageProps {
  readonly entry: GameEntry;
  readonly seat: number;
  readonly source: LineSource;
}

interface Shown {
  readonly key: number;
  readonly session: GameSessionManager;
  readonly manager: HumanPlayerActionCreationManager;
}

/** The page inside a seat's frame. Its table is given that seat's feed alone, as it would be online. */
export function SeatPage({ entry, seat, source }: SeatPageProps): ReactNode {
  const [shown, setShown] = useState<Shown>();
  useEffect(() => {
    const stop = followLine(entry.game, source, {
      seat(seats) {
        const players = seats.map(({ bot }, each) =>
          each === seat && !bot ? new HumanPlayer() : SILENT_PLAYER,
        );
        return { players, actionManager: new HumanPlayerActionCreationManager(entry.constructors) };
      },
      onSession: (session, { actionManager: manager }) =>
        setShown((before) => ({ key: (before?.key ?? 0) + 1, session, manager })),
    });
    // The workbench outlives this page, whose effects are not cleaned up when its frame goes.
    addEventListener('pagehide', stop);
    return () => {
      removeEventListener('pagehide', stop);
      stop();
    };
  }, [entry, seat, source]);
  if (!shown) return null;
  const toStart = (): void => source.report('[]');
  return (
    <div className="stage">
      <div className="stage-table">
        <RecoveryBoundary key={shown.key}>
          <GameTable
            entry={entry}
            session={shown.session.feedFor(seat)}
            manager={shown.manager}
            isReplay={false}
            allowsHints={seat !== ONLOOKER}
            menu={null}
            onRematch={toStart}
            onWatchReplay={toStart}
            onExit={toStart}
          />
        </RecoveryBoundary>
      </div>
    </div>
  );
}
