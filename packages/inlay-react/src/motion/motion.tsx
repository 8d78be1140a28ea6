import { Flight, type FlightStop } from '@turnsmith/table';
import { useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { useMoveEvents, usePosition } from '../hooks.js';
import { findSpots } from '../table/spots.js';
import { useSurface } from '../table/surface-context.js';
import { tripsOf, type Trip } from './trips.js';

/** One trip's length at normal speed, in milliseconds. */
const BEAT = 420;
const EASING = 'cubic-bezier(0.3, 0, 0.2, 1)';

interface Departure {
  readonly id: number;
  readonly trip: Trip;
  readonly from: FlightStop;
  /** A drafted piece has no way to go, and is pressed home instead. */
  readonly isInPlace: boolean;
  /** In milliseconds. */
  readonly delay: number;
  readonly beat: number;
}

function firstShown(candidates: readonly (Element | null | undefined)[]): Element | undefined {
  return candidates.find((element) => element && element.getBoundingClientRect().height > 0) ?? undefined;
}

function arrive(root: Element, { trip, isInPlace, beat }: Departure): FlightStop | undefined {
  const target = firstShown(trip.to(root));
  if (isInPlace) target?.animate({ scale: [1, 1.12, 1] }, { duration: beat * 0.7, easing: EASING });
  if (!target || isInPlace) return undefined;
  const isItself = trip.becomes && !target.matches('[data-spot^="player:"]');
  return { box: target.getBoundingClientRect(), piece: isItself ? target : undefined };
}

/** The stylesheet decides the pace, so that the speed setting and `prefers-reduced-motion` meet in one place. */
function beatOf(root: Element): number {
  return BEAT * (Number(getComputedStyle(root).getPropertyValue('--tk-pace')) || 0);
}

interface Displaced {
  /** Where each held puzzle lay before the move. */
  readonly cards: ReadonlyMap<Element, DOMRect>;
  readonly delay: number;
}

/** Held puzzles that a move has displaced slide to their new places. */
function slide(root: Element, { cards, delay }: Displaced): void {
  for (const [card, from] of cards) {
    const to = card.getBoundingClientRect();
    if (to.width === 0 || from.width === 0 || Math.hypot(from.x - to.x, from.y - to.y) < 2) continue;
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
    card.animate(
      { transform: [start, 'none'] },
      { duration: beatOf(root) * 0.6, delay, easing: EASING, fill: 'backwards' },
    );
  }
}

/** It comes before the flights, so that they aim at a card where it still shows. */
function Slide({ displacedRef }: { readonly displacedRef: RefObject<Displaced | null> }): null {
  const { root } = useSurface();
  const moveCount = usePosition((position) => position.moveCount);
  useLayoutEffect(() => {
    if (displacedRef.current) slide(root.current!, displacedRef.current);
    displacedRef.current = null;
  }, [root, displacedRef, moveCount]);
  return null;
}

/** Animates the game's events. Undo, redo and resume emit none, so they replay nothing. */
export function Motion(): ReactNode {
  const { root } = useSurface();

  const [departures, setDepartures] = useState<readonly Departure[]>([]);
  const queue = useRef({ nextId: 0, lastStart: 0 });
  const displacedRef = useRef<Displaced>(null);

  useMoveEvents(({ events }) => {
    const table = root.current;
    const beat = table && !document.hidden ? beatOf(table) : 0;
    if (!table || beat === 0) return;
    const now = performance.now();
    // The moves of a plan come at once and are shown in turn, but the show never falls far behind the game.
    let delay = Math.min(2 * beat, Math.max(0, queue.current.lastStart - now));
    const added = events.flatMap(tripsOf).flatMap((trip): Departure[] => {
      const source = firstShown(trip.from(table));
      if (!source) return [];
      const from = { box: source.getBoundingClientRect() };
      const isInPlace = source.closest('.inlay-loose') !== null;
      delay += trip.after * beat;
      return [{ id: queue.current.nextId++, trip, from, isInPlace, delay, beat }];
    });
    queue.current.lastStart = now + delay;
    const cards = new Map(findSpots(table, 'puzzle').map((card) => [card, card.getBoundingClientRect()]));
    const leaving = added.findLast(({ trip }) => trip.lingers);
    displacedRef.current = { cards, delay: leaving ? leaving.delay + beat : 0 };
    setDepartures((flying) => [...flying, ...added]);
  });

  return (
    <div className="inlay-flights">
      <Slide displacedRef={displacedRef} />
      {departures.map((departure) => {
        const { id, trip, from, delay, beat } = departure;
        return (
          <Flight
            key={id}
            className="inlay-flight"
            from={from}
            to={(table) => arrive(table, departure)}
            milliseconds={trip.lingers ? beat * 2.2 : beat}
            delay={delay}
            waits={trip.waits}
            lingers={trip.lingers}
            onLanded={() => setDepartures((flying) => flying.filter((each) => each.id !== id))}
          >
            {trip.picture}
          </Flight>
        );
      })}
    </div>
  );
}
