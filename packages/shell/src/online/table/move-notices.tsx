import type { RemoteSession, UnplayedStep } from '@turnsmith/client';
import { counted, forgetPlan, type WaitingStep } from '@turnsmith/core';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { GameEntry } from '../../games/game-entry.js';
import { Notice } from '../../play/notices.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';

/** A notice moves the table, which an answer that is only a little slow must not do. */
const PATIENCE_MS = 2000;
/** The server's own sentence goes on to say that the move was not played. */
const RULES_FAILED = 'The game’s rules ran into an error.';

function nameOf({ kind, moves }: WaitingStep | UnplayedStep): string {
  if (kind === 'rest') return 'The rest of your plan';
  return kind === 'move' && moves.length > 1
    ? `Your plan of ${counted(moves.length, 'move')}`
    : `Your ${kind}`;
}

function sentence(entry: GameEntry, step: WaitingStep | UnplayedStep, verb: string): string {
  const moves = step.moves.length > 0 && entry.describeMoves?.(step.moves);
  return `${nameOf(step)} ${verb}${moves ? `: ${moves}` : ''}.`;
}

/** The step that waits, once the link is down or the answer is overdue. */
function useOverdueStep(session: RemoteSession): WaitingStep | null {
  const waiting = useRemote(session, 'waiting');
  const isLinked = useRemote(session, 'link').status === 'online';
  const [overdue, setOverdue] = useState<WaitingStep | null>(null);
  useEffect(() => {
    const timer = waiting ? setTimeout(() => setOverdue(waiting), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waiting]);
  return !isLinked || overdue === waiting ? waiting : null;
}

/** Keeps a game's own table from giving a reason that a notice gives already. */
function useSingleReason({ session, manager }: OpenTable): void {
  useLayoutEffect(() => {
    const subscription = manager.state$.subscribe(({ planDropped }) => {
      const isTold = session.unplayed.some(({ reason }) => reason.code === planDropped?.code);
      if (isTold) forgetPlan(manager, session.seat);
    });
    return () => subscription.unsubscribe();
  }, [session, manager]);
}

/** Says which confirmed move waits for the server, and which was not played. */
export function MoveNotices({ openTable }: { readonly openTable: OpenTable }): ReactNode {
  const { entry, session } = openTable;
  const waiting = useOverdueStep(session);
  const unplayed = useRemote(session, 'unplayed');
  const { isSetAside, seats } = useRemote(session, 'info');
  useSingleReason(openTable);

  const describe = (step: UnplayedStep): string => {
    const { source, code, message } = step.reason;
    // The notice of a paused table, or of a seat whose person is away, gives these reasons.
    const isKnown = isSetAside || (code === 'away' && seats[session.seat]?.away && session.state.request);
    const cause = source === 'turnsmith' && code === 'game-failed' ? RULES_FAILED : message;
    const reason = isKnown ? '' : ` ${entry.reword?.(step.reason) ?? cause}`;
    return sentence(entry, step, step.moves.length > 0 ? 'was not played' : 'was not made') + reason;
  };
  const lost = unplayed.map(describe).join(' ');
  return (
    <>
      {lost && <Notice key={lost} text={lost} onDismiss={() => session.dismissUnplayed()} />}
      {waiting && (
        <div className="notice online-waiting">
          <p role="status">{sentence(entry, waiting, 'is waiting for the server')}</p>
        </div>
      )}
    </>
  );
}
