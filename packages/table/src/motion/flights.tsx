import { UNKNOWN } from '@turnsmith/rules';
import type { ReactNode } from 'react';
import { spotKey } from '../context.js';
import type { Piece } from '../look.js';
import { Flight, type FlightStop } from '../parts/flight.js';
import type { TablePlan, ZonePlan } from '../plan.js';
import { PieceFace, pieceKey } from '../zones/piece.js';
import type { Moved } from './beats.js';

/** A piece that is about to fly, and where it was before the table was drawn anew. */
export interface Departure {
  readonly zone: ZonePlan;
  readonly piece: Piece;
  readonly start: FlightStop;
  readonly to: NonNullable<Moved['to']>;
}

/** More than this many at once would be a storm. */
const MOST_OF_AN_EVENT = 4;
const MOST_OF_A_BEAT = 16;
const SPARE_WIDTH = 36;

/** Where a piece lies in a spot. A spot that is not drawn stands for its seat's panel, or else for the table. */
function stopAt(
  root: HTMLElement,
  [zone, index]: Departure['to'],
  piece: Piece,
  plan: TablePlan,
): FlightStop | undefined {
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
  return {
    box,
    width: picture || declared.shape ? box.width : SPARE_WIDTH,
    isFaceDown: picture?.dataset.piece === UNKNOWN,
    // A stack that was there before must not vanish while one more piece flies to it.
    piece: own?.closest('.tk-stack, .tk-pile') ? undefined : own,
  };
}

/** Call it while the table still shows the position before the moves. */
export function flightsOf(root: HTMLElement, moves: readonly Moved[], plan: TablePlan): Departure[] {
  const flights = moves.flatMap(({ from, to, pieces }) =>
    pieces.slice(0, MOST_OF_AN_EVENT).flatMap((piece) => {
      const start = from && to && stopAt(root, from, piece, plan);
      return start ? [{ zone: plan.zones[to[0]]!, piece, start, to }] : [];
    }),
  );
  return flights.slice(0, MOST_OF_A_BEAT);
}

interface FlyingProps {
  readonly flight: Departure;
  readonly plan: TablePlan;
  readonly milliseconds: number;
}

export function Flying({ flight: { zone, piece, start, to }, plan, milliseconds }: FlyingProps): ReactNode {
  return (
    <Flight
      from={start}
      to={(root) => stopAt(root, to, piece, plan)}
      milliseconds={milliseconds}
      back={piece === UNKNOWN ? undefined : <PieceFace zone={zone} piece={UNKNOWN} />}
    >
      <PieceFace zone={zone} piece={piece} />
    </Flight>
  );
}
