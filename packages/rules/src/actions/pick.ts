import type { AnyView } from '../state/state.js';
import { countOf, type Face } from '../zones/pieces.js';
import type { Seat } from '../zones/seats.js';
import type { ItemOf, NamesOf, OwnNames, SeatView } from '../zones/views.js';
import type { Zone, Zones } from '../zones/zones.js';
import { distinct, numberIn, oneOf, pathOn, severalOf } from './choices.js';
import type { Choice, Path, PathRules, Range } from './choices.js';

/** A fixed thing, or a function that works it out from the seat's view. */
type Given<Z extends Zones, Thing> = Thing | ((view: SeatView<Z>) => Thing);

/** The piles whose pieces a seat sees: its own, those that all see, and supplies. */
type Visible<Z extends Zones> = NamesOf<Z, { kind: 'pile' | 'supply' }> &
  (OwnNames<Z> | NamesOf<Z, { seenBy: 'all' }>);

/** The choices that an action can have. */
export interface Picks<Z extends Zones> {
  /** One piece of a pile. Where each seat has such a pile, it is the seat's own. */
  piece<Name extends Visible<Z>>(this: void, from: Name): Choice<ItemOf<Z[Name]>, ItemOf<Z[Name]>>;
  /** Several pieces of a pile, such as three cards or a bundle of goods. A pick adds a piece, and a list sets them all. */
  pieces<Name extends Visible<Z>>(
    this: void,
    from: Name,
    count: Given<Z, number | Range>,
  ): Choice<readonly ItemOf<Z[Name]>[], ItemOf<Z[Name]> | readonly ItemOf<Z[Name]>[]>;
  /** One place of a board. */
  place(this: void, on: NamesOf<Z, { kind: 'board' }>): Choice<number, number>;
  /** Places of a board in a row, such as the squares of a multiple jump. A person picks them one by one. */
  path(
    this: void,
    on: NamesOf<Z, { kind: 'board' }>,
    rules: PathRules<SeatView<Z>>,
  ): Choice<Path, number | Path>;
  /** Another seat that is not out. `on` is as for `one`. */
  rival(this: void, where?: { readonly on: NamesOf<Z, { kind: 'value' }> }): Choice<Seat, Seat>;
  /** A whole number from `min` to `max`. */
  number(this: void, min: Given<Z, number>, max: Given<Z, number>): Choice<number, number>;
  /** One of a list. `on` names a value whose own zone component offers it, in place of a picker. */
  one<const Option extends Face | boolean>(
    this: void,
    options: Given<Z, readonly Option[]>,
    where?: { readonly on: NamesOf<Z, { kind: 'value' }> },
  ): Choice<Option, Option>;
}

type AnyGiven<Thing> = Thing | ((view: AnyView) => Thing);

function workedOut<Thing>(given: AnyGiven<Thing>, view: AnyView): Thing {
  return typeof given === 'function' ? (given as (view: AnyView) => Thing)(view) : given;
}

function grouped(pieces: readonly Face[]): Face[] {
  return distinct(pieces).flatMap((face) => Array<Face>(countOf(pieces, face)).fill(face));
}

function rivalsOf({ seats, seat, out }: AnyView): Seat[] {
  return seats.filter((other) => other !== seat && !out.includes(other));
}

export function picksOf<Z extends Zones>(zones: Z): Picks<Z> {
  const zoneNamed = (name: string, isFit: (zone: Zone) => boolean, what: string): Zone => {
    const zone = zones[name];
    if (!zone || !isFit(zone)) throw new Error(`A choice names "${name}", which is no ${what}.`);
    return zone;
  };
  const boardNamed = (name: string): Zone => zoneNamed(name, ({ kind }) => kind === 'board', 'board');
  const pileNamed = (name: string): Zone =>
    zoneNamed(
      name,
      ({ kind, seenBy }) => ['pile', 'supply'].includes(kind) && ['all', 'owner', 'team'].includes(seenBy),
      'pile that the seat sees',
    );
  const readerOf = (name: string): ((view: AnyView) => readonly Face[]) => {
    const { kind, perSeat, items } = pileNamed(name);
    if (kind === 'supply') return () => items as readonly Face[];
    return (view) => (perSeat ? view.mine : view)[name] as readonly Face[];
  };

  const picks = {
    piece(from: string): Choice {
      const read = readerOf(from);
      return oneOf(
        from,
        (view) => read(view).filter((piece, index, pieces) => pieces.indexOf(piece) === index),
        (view, piece) => read(view).includes(piece as Face),
      );
    },
    pieces(from: string, count: AnyGiven<number | Range>): Choice {
      const read = readerOf(from);
      const { kind, seenBy } = pileNamed(from);
      const rangeOf = (view: AnyView): Range => {
        const range = workedOut(count, view);
        return typeof range === 'number' ? { min: range, max: range } : range;
      };
      const fromSupply = (view: AnyView): Face[] => {
        const { max } = rangeOf(view);
        if (!Number.isInteger(max))
          throw new RangeError(`"${from}" is endless, so a choice from it needs a \`max\`.`);
        return distinct(read(view)).flatMap((face) => Array<Face>(Math.max(0, max)).fill(face));
      };
      const fromOpenPile = (view: AnyView): Face[] => grouped(read(view));
      return severalOf(
        from,
        kind === 'supply' ? fromSupply : seenBy === 'all' ? fromOpenPile : read,
        rangeOf,
      );
    },
    place(on: string): Choice {
      const { places } = boardNamed(on).shape!;
      return oneOf(
        on,
        () => places,
        (_view, place) => typeof place === 'number' && places[place] !== undefined,
      );
    },
    path(on: string, rules: PathRules<AnyView>): Choice {
      return pathOn(on, 2 * boardNamed(on).shape!.places.length, rules);
    },
    rival: (where?: { readonly on: string }): Choice => ({ ...oneOf(where?.on, rivalsOf), kind: 'seat' }),
    number: (min: AnyGiven<number>, max: AnyGiven<number>): Choice =>
      numberIn((view) => ({ min: workedOut(min, view), max: workedOut(max, view) })),
    one: (options: AnyGiven<readonly unknown[]>, where?: { readonly on: string }): Choice =>
      oneOf(where?.on, (view) => workedOut(options, view)),
  };
  return picks as unknown as Picks<Z>;
}
