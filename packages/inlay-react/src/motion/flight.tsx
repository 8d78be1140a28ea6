import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Trip } from './trips.js';

/** One trip's length at normal speed, in milliseconds. */
export const BEAT = 420;
export const EASING = 'cubic-bezier(0.3, 0, 0.2, 1)';
/** The width of a picture before it is scaled, as in the stylesheet. */
const WIDTH = 120;
/** What flies to a name or a whole supply shrinks to this height, in pixels. */
const SMALL = 28;

export interface Departure {
  readonly id: number;
  readonly trip: Trip;
  /** `null` for a drafted piece, which has no way to go and is pressed home instead. */
  readonly from: DOMRect | null;
  /** In milliseconds. */
  readonly delay: number;
  readonly beat: number;
}

export function firstShown(candidates: readonly (Element | null | undefined)[]): Element | undefined {
  return candidates.find((element) => element && element.getBoundingClientRect().height > 0) ?? undefined;
}

function poseAt(rect: DOMRect, picture: DOMRect, origin: DOMRect, zoom = 1): string {
  const isSameShape = Math.abs(rect.width / rect.height / (picture.width / picture.height) - 1) < 0.15;
  const scale = isSameShape ? rect.width / WIDTH : SMALL / Math.max(picture.height, WIDTH / 2);
  const x = rect.x + rect.width / 2 - origin.x - WIDTH / 2;
  const y = rect.y + rect.height / 2 - origin.y - picture.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale * zoom})`;
}

interface FlightProps {
  readonly departure: Departure;
  readonly onLanded: (id: number) => void;
}

/** A card or a piece on its way. The table beneath already shows the new position, and takes input meanwhile. */
export function Flight({ departure, onLanded }: FlightProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { id, trip, from, delay, beat } = departure;
    const element = ref.current!;
    const root = element.closest('.inlay')!;
    const target = firstShown(trip.to(root));
    if (!from) target?.animate({ scale: [1, 1.12, 1] }, { duration: beat * 0.7, easing: EASING });
    if (!target || !from) return onLanded(id);

    const [picture, origin] = [element.getBoundingClientRect(), root.getBoundingClientRect()];
    const pose = (rect: DOMRect, zoom?: number): string => poseAt(rect, picture, origin, zoom);
    const [start, end] = [pose(from), pose(target.getBoundingClientRect())];
    const isItself = trip.becomes && !target.matches('[data-spot^="player:"]');
    const frames: Keyframe[] = [
      { transform: start, opacity: 1, easing: EASING },
      ...(trip.lingers
        ? [0.2, 0.5].map((offset) => ({ transform: pose(from, 1.08), offset, easing: EASING }))
        : []),
      { opacity: 1, offset: 0.85 },
      { transform: end, opacity: isItself ? 1 : 0 },
    ];
    const duration = trip.lingers ? beat * 2.2 : beat;
    const flight = element.animate(frames, { duration, delay, fill: trip.waits ? 'backwards' : 'none' });
    const hidden = isItself ? target.animate({ opacity: [0, 0] }, delay + duration) : undefined;
    flight.onfinish = () => onLanded(id);
    return () => {
      flight.cancel();
      hidden?.cancel();
    };
  }, [departure, onLanded]);

  return (
    <div ref={ref} className="inlay-flight" data-lingers={departure.trip.lingers}>
      {departure.trip.picture}
    </div>
  );
}
