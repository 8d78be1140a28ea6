import { useTranslate } from '@turnsmith/react';
import { useMemo, useState, type ReactNode } from 'react';
import { EndBar } from '../../play/end-bar.js';
import { useGameMenu } from '../../play/game-menu.js';
import { GameTable } from '../../play/game-table.js';
import { Dialog } from '../../ui/dialog.js';
import { Icon, type IconName } from '../../ui/icon.js';
import { Stage } from '../../ui/stage.js';
import { inviteLink } from '../addresses.js';
import { TableChat } from '../chat/table-chat.js';
import { canChat, useWasWriting } from '../chat/use-chat.js';
import { LinkBox } from '../lobby/link-box.js';
import { SeatList } from '../lobby/seat-list.js';
import { LostSeatButton } from '../lost-seat/lost-seat-button.js';
import { SeatRequests } from '../lost-seat/seat-requests.js';
import { OwnSeat, OwnSeatDialog, type SeatQuestion } from '../own-seat.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';
import { describeRules } from '../table-rules.js';
import { GiveUpDialog, HandOverOffers } from './giving-up.js';
import { RequestTerms, Strip } from './strip.js';
import { TableNotices } from './table-notices.js';
import { useWaysOn } from './use-ways-on.js';

function PeopleDialog({
  openTable,
  onClose,
}: {
  readonly openTable: OpenTable;
  readonly onClose: () => void;
}): ReactNode {
  const t = useTranslate();
  const { entry, server, session } = openTable;
  const info = useRemote(session, 'info');
  const isLinked = useRemote(session, 'link').status === 'online';
  const [question, setQuestion] = useState<SeatQuestion | null>(null);
  if (question) return <OwnSeatDialog {...{ openTable, question, onClose }} />;
  return (
    <Dialog title={t('People')} onClose={onClose}>
      <SeatList info={info} own={session.seat} isLinked={isLinked} />
      <p className="field-note">{describeRules(entry, info, t)}</p>
      {info.canBeWatched && (
        <div className="field">
          {t('Link for watching')}
          <LinkBox
            label={t('Link for watching')}
            url={inviteLink(server, info.table)}
            message={t('Watch our game of {title}.', { title: t(entry.title) })}
            hasQrCode={false}
          />
        </div>
      )}
      {!openTable.ticket && <LostSeatButton connection={openTable.connection} table={info} />}
      <OwnSeat openTable={openTable} onAsk={setQuestion} />
    </Dialog>
  );
}

function way(icon: IconName, label: string, onClick: () => void): ReactNode {
  return (
    <button type="button" className="button" onClick={onClick}>
      <Icon name={icon} /> {label}
    </button>
  );
}

interface OnlineTableProps {
  readonly openTable: OpenTable;
  /** Words to put first in the tab's title. */
  readonly alert: string | null;
}

/** The game's own table on a remote seat, with the shell's strip under it. */
export function OnlineTable({ openTable, alert }: OnlineTableProps): ReactNode {
  const t = useTranslate();
  const { entry, connection, session, manager, ticket } = openTable;
  const info = useRemote(session, 'info');
  const { status, isSetAside, allowsHints, canBeCalledOff, seats } = info;
  const [dialog, setDialog] = useState<'people' | 'giving-up' | null>(null);
  // Someone who is writing as the game starts writes on, and their keys do not reach the table.
  const [showsChat, setShowsChat] = useState(useWasWriting(session.table));
  const attempt = useLinkedAttempt(session);
  const ways = useWaysOn(openTable, attempt.start);
  const hasEnded = status !== 'playing' && !isSetAside;
  const own = seats[session.seat];
  const mayGiveUp = status === 'playing' && own && own.away !== 'resigned';
  const show = (next: typeof dialog): void => {
    menu.close();
    setDialog(next);
  };
  const showChat = (): void => {
    menu.close();
    setShowsChat(true);
  };
  const menu = useGameMenu(
    undefined,
    <>
      {way('people', t('People'), () => show('people'))}
      {canChat(openTable) && way('chat', t('Chat'), showChat)}
      {mayGiveUp && way('flag', canBeCalledOff ? t('Call off') : t('Resign'), () => show('giving-up'))}
      {hasEnded && way('replay', t('Replay'), ways.onWatchReplay)}
      {hasEnded && way('download', t('Export'), ways.onExport)}
    </>,
  );
  // Apart, so that news of the people does not draw the whole game again.
  const table = useMemo(
    () => (
      <GameTable
        entry={entry}
        session={session}
        manager={manager}
        isReplay={false}
        allowsHints={allowsHints}
        menu={menu.button}
        onRematch={ways.onRematch}
        onWatchReplay={ways.onWatchReplay}
        onExit={ways.onExit}
      />
    ),
    [entry, session, manager, allowsHints, menu.button, ways],
  );

  return (
    <Stage
      title={alert ? `${alert} · ${t(entry.title)}` : t(entry.title)}
      bar={
        <div className="online-bars">
          <TableNotices openTable={openTable} attempt={attempt} onRematch={ways.onRematch} />
          <SeatRequests session={session} />
          <HandOverOffers session={session} />
          <EndBar entry={entry} session={session} onReview={ways.onReview} />
          <RequestTerms session={session} />
          <div className="online-bar">
            <Strip session={session} />
            {canChat(openTable) && (
              <TableChat openTable={openTable} isOpen={showsChat} setOpen={setShowsChat} />
            )}
            {!ticket && (
              <LostSeatButton connection={connection} table={info} className="quiet online-claim" />
            )}
          </div>
        </div>
      }
    >
      {table}
      {menu.dialog}
      {dialog === 'giving-up' && mayGiveUp && (
        <GiveUpDialog session={session} onClose={() => setDialog(null)} />
      )}
      {dialog === 'people' && <PeopleDialog openTable={openTable} onClose={() => setDialog(null)} />}
    </Stage>
  );
}
