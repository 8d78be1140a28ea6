import { activeSeats, RELAY_SIDES } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { SeatName } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { useView } from '../hooks.js';
import { useNames } from '../names.js';
import { Marker } from '../status/marker.js';
import { flag } from '../table/spots.js';

/** Over each side of a Relay table: who holds its marker, and how far their turn has come. */
export function Holders(): ReactNode {
  const t = useTranslate();
  const view = useView();
  const names = useNames();
  const isRunning = view.phase !== 'finishingTouches' && view.phase !== 'finished';
  return (
    <div className="inlay-holders">
      {isRunning &&
        RELAY_SIDES.map((side) => {
          const { seat, actionsLeft } = view.relay![side];
          const isPlaying = activeSeats(view).includes(seat);
          return (
            <div key={side} className="inlay-holder" data-own={flag(seat === view.seat && isPlaying)}>
              <Marker side={side} />
              <SeatName name={names[seat]!} />
              <small>{isPlaying ? t('{actionsLeft} left', { actionsLeft }) : t('done')}</small>
            </div>
          );
        })}
    </div>
  );
}
