import { useMemo } from 'react';
import { navigate } from '../../app/navigation.js';
import { useServices } from '../../app/services.js';
import { idOf, type TableProps } from '../../games/game-entry.js';
import { openRecord, progressOf } from '../../games/progress.js';
import { downloadRecord } from '../../saves/download.js';
import { SeatTaker } from '../seat-taker.js';
import { Tickets } from '../tickets.js';
import type { Attempt } from '../use-attempt.js';
import type { OpenTable } from '../table-connection.js';

export interface WaysOn extends Pick<TableProps, 'onRematch' | 'onWatchReplay' | 'onExit'> {
  readonly onExport: () => void;
  readonly onReview: () => void;
}

/** Where a finished table leads. The server keeps its record back until then. */
export function useWaysOn({ entry, session, ticket }: OpenTable, start: Attempt['start']): WaysOn {
  const { saves, memory } = useServices();
  return useMemo(() => {
    const tickets = new Tickets(memory);
    const rematch = async (): Promise<string> => {
      if (!ticket) {
        const next = session.info.rematch;
        return next ? `table=${next.table}` : `page=online&game=${encodeURIComponent(idOf(entry))}`;
      }
      return tickets.linkTo(await new SeatTaker(memory).rematch(session, ticket));
    };
    /** A replay or a review is of a save, so the game is kept among this browser's own, once. */
    const keepGame = async (): Promise<string> => {
      const link = `table=${session.table}`;
      const kept = (await saves.list()).readable.find(({ save }) => save.origin?.link === link);
      if (kept) return kept.id;
      const replay = openRecord(entry, await session.fetchRecord());
      return saves.add(progressOf(entry, replay, { link }));
    };
    return {
      onRematch: () => start(rematch, navigate),
      onWatchReplay: () => start(keepGame, (id) => navigate(`replay=${id}`)),
      onReview: () =>
        start(keepGame, (id) => navigate(`review=${id}${ticket ? `&seat=${session.seat}` : ''}`)),
      onExport: () => start(() => session.fetchRecord(), downloadRecord),
      onExit: () => navigate(''),
    };
  }, [entry, session, ticket, saves, memory, start]);
}
