import type { RemoteSession, UnplayedStep } from '@turnsmith/client';
import { english, forgetPlan, phrase, phraseOf, type Translate, type WaitingStep } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import type { GameEntry } from '../../games/game-entry.js';
import { Notice } from '../../play/notices.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';

/** A notice moves the table, which an answer that is only a little slow must not do. */
const PATIENCE_MS = 2000;
/** The server's own sentence goes on to say that the move was not played. @translate */
const RULES_FAILED = 'The game’s rules ran into an error.';

/** @translate */
const WAITING = {
  move: '{count, plural, one {Your move} other {Your plan of # moves}} is waiting for the server',
  undo: 'Your undo is waiting for the server',
  redo: 'Your redo is waiting for the server',
};
/** @translate */
const UNPLAYED = {
  move: '{count, plural, one {Your move} other {Your plan of # moves}} was not played',
  rest: 'The rest of your plan was not played',
  undo: 'Your undo was not made',
  redo: 'Your redo was not made',
};

function sentence(
  entry: GameEntry,
  text: string,
  { moves }: WaitingStep | UnplayedStep,
  t: Translate,
): string {
  const news = t(text, { count: Math.max(1, moves.length) });
  const named = moves.length > 0 && entry.describeMoves?.(moves, t);
  return named ? `${news}: ${named}.` : `${news}.`;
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
  const t = useTranslate();
  const { entry, session } = openTable;
  const waiting = useOverdueStep(session);
  const unplayed = useRemote(session, 'unplayed');
  const { isSetAside, seats } = useRemote(session, 'info');
  useSingleReason(openTable);

  const describe = (step: UnplayedStep, t: Translate): string => {
    const { source, code } = step.reason;
    // The notice of a paused table, or of a seat whose person is away, gives these reasons.
    const isKnown = isSetAside || (code === 'away' && seats[session.seat]?.away && session.state.request);
    const cause =
      source === 'turnsmith' && code === 'game-failed' ? phrase(RULES_FAILED) : phraseOf(step.reason);
    const reason = isKnown ? '' : ` ${t(entry.reword?.(step.reason) ?? cause)}`;
    return sentence(entry, UNPLAYED[step.kind], step, t) + reason;
  };
  const lostIn = (t: Translate): string => unplayed.map((step) => describe(step, t)).join(' ');
  return (
    <>
      {unplayed.length > 0 && (
        <Notice key={lostIn(english)} text={lostIn(t)} onDismiss={() => session.dismissUnplayed()} />
      )}
      {waiting && (
        <div className="notice online-waiting">
          <p role="status">{sentence(entry, WAITING[waiting.kind], waiting, t)}</p>
        </div>
      )}
    </>
  );
}
