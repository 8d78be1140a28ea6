import { UNKNOWN } from '@turnsmith/rules';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { spotKey } from '../context.js';
import type { Piece } from '../look.js';
import type { TablePlan, ZonePlan } from '../plan.js';
import { PieceFace, pieceKey } from '../zones/piece.js';
import type { Moved } from './beats.js';

/** A piece that is about to fly, and where it was before the table was drawn anew. */
export interface Flight {
  readonly zone: ZonePlan;
  readonly piece: Piece;
  readonly start: Stop;
  readonly to: NonNullable<Moved['to']>;
}

interface Stop {
  readonly box: DOMRect;
  /** The piece's own picture there, if it has one. */
  readonly picture: HTMLElement | undefined;
  readonly isFaceDown: boolean;
}

/** More than this many at once would be a storm. */
const MOST_OF_AN_EVENT = 4;
const MOST_OF_A_BEAT = 16;
const SPARE_WIDTH = 36;

/** Where a piece lies in a spot. A spot that is not drawn stands for its seat's panel, or else for the table. */
function stopAt(
  root: HTMLElement,
  [zone, index]: Flight['to'],
  piece: Piece,
  plan: TablePlan,
): Stop | undefined {
  const { declared } = plan.zones[zone]!;
  const isDrawn = (element: Element): boolean => element.getClientRects().length > 0;
  const find = (selector: string): HTMLElement | undefined =>
    [...root.querySelectorAll<HTMLElement>(selector)].find(isDrawn);
  const standIn = declared.perSeat
    ? `[data-seat="${index}"]`
    : declared.kind === 'supply'
      ? '.tk-felt'
      : null;
  const spot = find(`[data-spot="${CSS.escape(spotKey(zone, index))}"]`) ?? (standIn && find(standIn));
  if (!spot) return undefined;
  const pictures = 'spot' in spot.dataset ? [...spot.querySelectorAll<HTMLElement>('.tk-piece')] : [];
  const own = pictures.findLast(({ dataset }) => dataset.piece === pieceKey(piece));
  const picture = own ?? (declared.seenBy === 'all' ? undefined : pictures.at(-1));
  const box = (picture ?? spot).getBoundingClientRect();
  if (picture || declared.shape) return { box, picture: own, isFaceDown: picture?.dataset.piece === UNKNOWN };
  const centred = new DOMRect(
    box.x + (box.width - SPARE_WIDTH) / 2,
    box.y + (box.height - SPARE_WIDTH) / 2,
    SPARE_WIDTH,
    SPARE_WIDTH,
  );
  return { box: centred, picture: undefined, isFaceDown: false };
}

/** Call it while the table still shows the position before the moves. */
export function flightsOf(root: HTMLElement, moves: readonly Moved[], plan: TablePlan): Flight[] {
  const flights = moves.flatMap(({ from, to, pieces }) =>
    pieces.slice(0, MOST_OF_AN_EVENT).flatMap((piece) => {
      const start = from && to && stopAt(root, from, piece, plan);
      return start ? [{ zone: plan.zones[to[0]]!, piece, start, to }] : [];
    }),
  );
  return flights.slice(0, MOST_OF_A_BEAT);
}

interface FlyingProps {
  readonly flight: Flight;
  readonly plan: TablePlan;
  readonly milliseconds: number;
}

/** A copy of the piece flies, while the piece itself waits unseen where it will land. */
export function Flying({ flight, plan, milliseconds }: FlyingProps): ReactNode {
  const copy = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = copy.current!;
    const root = element.closest<HTMLElement>('.tk')!;
    const { start, zone } = flight;
    const end = stopAt(root, flight.to, flight.piece, plan);
    if (!end) return undefined;
    const origin = root.getBoundingClientRect();
    const width = Math.max(start.box.width, end.box.width);
    const frameAt = ({ box }: Stop): Keyframe => ({
      translate: `${box.x + (box.width - width) / 2 - origin.x}px ${box.y + (box.height - width / zone.ratio) / 2 - origin.y}px`,
      scale: box.width / width,
      opacity: 1,
    });
    element.style.width = `${width}px`;
    const timing = { duration: milliseconds, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };
    const animations = [
      element.animate([frameAt(start), { ...frameAt(end), opacity: end.picture ? 1 : 0.2 }], timing),
    ];
    const turn = (isFaceDown: boolean): Keyframe => ({ transform: `rotateY(${isFaceDown ? 180 : 0}deg)` });
    if (flight.piece !== UNKNOWN)
      animations.push(
        element.firstElementChild!.animate([turn(start.isFaceDown), turn(end.isFaceDown)], timing),
      );
    // A stack that was there before must not vanish while one more piece flies to it.
    if (end.picture && !end.picture.closest('.tk-stack, .tk-pile'))
      animations.push(end.picture.animate({ opacity: [0, 0] }, timing));
    return () => animations.forEach((animation) => animation.cancel());
  }, [flight, plan, milliseconds]);
  return (
    <span ref={copy} className="tk-flying" aria-hidden>
      <span>
        <PieceFace zone={flight.zone} piece={flight.piece} />
        <PieceFace zone={flight.zone} piece={UNKNOWN} />
      </span>
    </span>
  );
}
