import type { Connection, TableInfo } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { showAgain } from '../../app/navigation.js';
import { useServices } from '../../app/services.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { SeatTaker } from '../seat-taker.js';
import { useAttempt } from '../use-attempt.js';

type Table = Pick<TableInfo, 'table' | 'status' | 'seats'>;

/** The seats of a running game that people may still play. */
export function seatsToAskFor({ status, seats }: Table): number[] {
  if (status !== 'playing') return [];
  return seats.flatMap((who, seat) => (who && who.bot === undefined && who.away !== 'resigned' ? seat : []));
}

interface LostSeatProps {
  readonly connection: Connection;
  readonly table: Table;
}

function SeatChoice({
  connection,
  table,
  onClose,
}: LostSeatProps & { readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const { memory } = useServices();
  const { isBusy, problem, start } = useAttempt();
  const ask = (seat: number): void =>
    start(() => new SeatTaker(memory).askForSeat(connection, table.table, seat), showAgain);
  return (
    <Dialog title={t('Which seat was yours?')} onClose={onClose}>
      <p>{t('If this browser has lost your seat, the other players can let you in again.')}</p>
      <div className="stack lost-seats">
        {seatsToAskFor(table).map((seat) => (
          <button
            key={seat}
            type="button"
            className="button"
            aria-disabled={isBusy}
            onClick={() => ask(seat)}
          >
            <bdi>{table.seats[seat]!.name}</bdi>
          </button>
        ))}
      </div>
      <Problem text={problem} />
      <p className="field-note">
        {t(
          'If another device still has the seat, use “Play on another device” there. That needs no one’s answer.',
        )}
      </p>
    </Dialog>
  );
}

/** The way back in for someone who has the invite and no ticket. */
export function LostSeatButton({
  className = '',
  ...props
}: LostSeatProps & { readonly className?: string }): ReactNode {
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  if (seatsToAskFor(props.table).length === 0) return null;
  return (
    <>
      <button type="button" className={`button ${className}`} onClick={() => setOpen(true)}>
        {t('I was playing here')}
      </button>
      {isOpen && <SeatChoice {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
