import { ONLOOKER } from '@turnsmith/core';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { idOf } from '../games/game-entry.js';
import { IconButton } from '../ui/icon-button.js';
import { botsOf } from './bots.js';
import { scaleToFit, type Size } from './fit-frames.js';
import type { SeatFrameElement } from './line.js';
import type { Position } from './positions.js';
import { SentData } from './sent-data.js';
import { nameOfSeat, type WorkbenchStore } from './workbench-store.js';

export type Showing = 'phone' | 'sideways' | 'desktop' | 'data';

export const SHOWINGS: Readonly<Record<Showing, { readonly label: string; readonly size?: Size }>> = {
  phone: { label: 'Phones', size: { width: 375, height: 667 } },
  sideways: { label: 'Phones, sideways', size: { width: 740, height: 360 } },
  desktop: { label: 'Desktops', size: { width: 1280, height: 720 } },
  data: { label: 'What each is sent' },
};

export function readShowing(stored: unknown): Showing {
  return Object.hasOwn(SHOWINGS, String(stored)) ? (stored as Showing) : 'phone';
}

interface SeatProps {
  readonly store: WorkbenchStore;
  readonly seat: number;
}

const titleOf = (seat: number): string => (seat === ONLOOKER ? 'Onlooker' : nameOfSeat(seat));

function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    // The border box, which a scroll bar does not change.
    const observer = new ResizeObserver(([entry]) => setSize(entry!.target.getBoundingClientRect()));
    observer.observe(ref.current!, { box: 'border-box' });
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** A page of its own gives a table a real screen size, and keeps its keys and dialogs to itself. */
function SeatFrame({ store, seat }: SeatProps): ReactNode {
  return (
    <div className="studio-frame">
      <iframe
        title={`Table of ${titleOf(seat)}`}
        src={`?page=studio&game=${encodeURIComponent(idOf(store.entry))}&seat=${seat}`}
        ref={(frame: SeatFrameElement | null) => {
          if (frame) frame.lineSource = store.lineSource;
        }}
      />
    </div>
  );
}

function PlayerChoice({ store, seat }: SeatProps): ReactNode {
  const bots = useStore(store.state, (state) => state.bots);
  const labels = Object.entries(botsOf(store.entry));
  if (seat === ONLOOKER || labels.length === 0) return null;
  const choose = (name: string): void =>
    store.change({ bots: Object.assign([...bots], { [seat]: name || null }) });
  return (
    <select
      className="input"
      aria-label={`Who plays ${titleOf(seat)}`}
      value={bots[seat] ?? ''}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">You</option>
      {labels.map(([name, label]) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface SeatsProps {
  readonly store: WorkbenchStore;
  readonly position: Position;
  readonly showing: Showing;
}

/** Every seat and the onlooker side by side, or one of them enlarged. */
export function Seats({ store, position, showing }: SeatsProps): ReactNode {
  const { game } = store.entry;
  const players = useStore(store.state, ({ start }) => start.players);
  const seats = [...Array(players).keys(), ...(game.publicView ? [ONLOOKER] : [])];
  const [enlarged, setEnlarged] = useState<number | null>(null);
  const shown = enlarged !== null && seats.includes(enlarged) ? [enlarged] : seats;
  const room = useRef<HTMLDivElement>(null);
  const roomSize = useSize(room);
  const { size } = SHOWINGS[showing];
  const style = size && {
    '--frame-width': `${size.width}px`,
    '--frame-height': `${size.height}px`,
    '--frame-scale': scaleToFit(roomSize, size, shown.length),
  };

  return (
    <div ref={room} className="studio-seats" data-showing={showing} style={style as CSSProperties}>
      {seats.map((seat) => (
        <section
          key={seat}
          aria-label={titleOf(seat)}
          data-asked={position.requests.some((request) => request.seat === seat) || undefined}
          hidden={!shown.includes(seat)}
        >
          <div className="studio-seat-head">
            <h2>{titleOf(seat)}</h2>
            <PlayerChoice store={store} seat={seat} />
            <IconButton
              icon={seat === enlarged ? 'close' : 'enlarge'}
              label={seat === enlarged ? 'Show all seats' : `Enlarge ${titleOf(seat)}`}
              onClick={() => setEnlarged(seat === enlarged ? null : seat)}
            />
          </div>
          {size ? (
            <SeatFrame store={store} seat={seat} />
          ) : (
            <SentData game={game} position={position} seat={seat} seats={seats} />
          )}
        </section>
      ))}
    </div>
  );
}
