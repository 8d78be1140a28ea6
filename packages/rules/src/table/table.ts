import { copyData, findJsonFault } from '@turnsmith/core';
import type { Layout, NamedZone, Spot } from '../zones/layout.js';
import type { Face } from '../zones/pieces.js';
import type { Seat } from '../zones/seats.js';
import type { Content, ForEachSeat, ItemOf, NamesOf, OwnNames, TableFacts } from '../zones/views.js';
import type { Zone, Zones } from '../zones/zones.js';
import type { Change } from './change.js';
import type { LineValues } from './events.js';

// `Z extends unknown` changes no type. It makes an error list the right names, in place of the type's name and all the zones.

/**
 * Where pieces lie: a pile by its name, one seat's pile as `['hand', seat]`, or a place as `['board', place]`. The
 * bare name of a pile that each seat has means that of `table.seat`.
 */
export type SpotOf<Z extends Zones, Fit = unknown> = Z extends unknown
  ? | NamesOf<Z, Fit & { kind: 'pile' | 'supply' }>
    | readonly [NamesOf<Z, Fit & ({ kind: 'board' } | { kind: 'pile'; perSeat: true })>, number]
  : never;

type PieceAt<Z extends Zones, At> = ItemOf<
  Z[(At extends readonly [infer Name, number] ? Name : At) & keyof Z]
>;
type PiecesAt<Z extends Zones, At> = Z extends unknown ? PieceAt<Z, At> | readonly PieceAt<Z, At>[] : never;
type ValueNames<Z extends Zones> = NamesOf<Z, { kind: 'value' }>;
type ValueOf<Declared extends Zone> = Declared['perSeat'] extends true
  ? ItemOf<Declared>[] & Record<Seat, ItemOf<Declared>>
  : ItemOf<Declared>;

/** What an effect can do, besides reading zones and assigning to values. */
export interface TableOperations<Z extends Zones> extends TableFacts {
  /** The seat that acts: in an action the mover, and in a step the seat whose turn it is. */
  readonly seat: Seat;
  /** Moves the named pieces, or else all. A seat learns them if it sees either end. */
  move<From extends SpotOf<Z>>(from: From, to: SpotOf<Z>, pieces?: PiecesAt<Z, From>): void;
  /** As `move`, but everyone is shown the pieces on their way, as in an open trade. */
  moveOpenly<From extends SpotOf<Z>>(from: From, to: SpotOf<Z>, pieces?: PiecesAt<Z, From>): void;
  /** Moves `count` pieces from the top of a pile, or at random from a hand. Default: one. */
  draw(from: SpotOf<Z, { kind: 'pile' }>, to: SpotOf<Z>, count?: number): void;
  /** Draws `count` pieces for each seat that is not out, from seat 0 on. */
  deal(
    from: SpotOf<Z, { kind: 'pile' }>,
    to: NamesOf<Z, { kind: 'pile'; perSeat: true }>,
    count: number,
  ): void;
  /** All seats that are not out hand their pile on at once, to the next or to the one so many `steps` on. */
  passOn(pile: NamesOf<Z, { kind: 'pile'; perSeat: true }>, steps?: number): void;
  /** Brings new pieces to a spot that all see. */
  add<To extends SpotOf<Z, { seenBy: 'all' }>>(to: To, pieces: PiecesAt<Z, To>): void;
  /** Takes the named pieces, or else all, off a spot that all see, and out of the game. */
  remove<From extends SpotOf<Z, { seenBy: 'all' }>>(from: From, pieces?: PiecesAt<Z, From>): void;
  /** Shuffles a pile. Everyone forgets what it holds. */
  shuffle(pile: SpotOf<Z, { kind: 'pile' }>): void;
  /** Shows what a spot holds to some seats, or else to everyone. They remember it. */
  show(spot: SpotOf<Z>, seats?: number | readonly number[]): void;
  /** A number from 1 to `sides`, which is 6 by default. No one sees it until you store or log it. */
  roll(sides?: number): number;
  /** A shuffled copy of any list. */
  shuffled<Item>(items: readonly Item[]): Item[];
  /**
   * Adds a line to everyone's log. `{seat}` is a seat, and by default `table.seat`. Give any other as `{ seat }`.
   * @example
   * table.log('{seat} paid {price} to {owner}.', { price: 3, owner: { seat: 2 } });
   */
  log(text: string, values?: LineValues): void;
  /** Puts a seat out. The flow passes over it, and it does not win on points. */
  eliminate(seat: number): void;
  /** Ends the game after this effect. Default for the winners: the highest `score`. Give `[]` for a draw. */
  end(winners?: number | readonly number[]): void;
}

/**
 * The whole table, secrets and all, as an effect or a step has it. Pieces change through its operations, and values
 * by assignment. Reading a secret zone other than through `mine` counts as a look, after which there is no undo.
 */
export type Table<Z extends Zones> = TableOperations<Z> & {
  readonly [Name in NamesOf<Z, { kind: 'pile' | 'board' }>]: ForEachSeat<Z[Name], Content<Z[Name]>>;
} & { [Name in ValueNames<Z>]: ValueOf<Z[Name]> } & {
  /** The piles and values of `table.seat`. */
  readonly mine: { readonly [Name in Exclude<OwnNames<Z>, ValueNames<Z>>]: Content<Z[Name]> } & {
    [Name in OwnNames<Z> & ValueNames<Z>]: ItemOf<Z[Name]>;
  };
};

type AnySpot = string | readonly [string, number];
type AnyPieces = Face | readonly Face[];

/** A symbol, so that no zone's name can be in its way. */
const CHANGE = Symbol('change');
interface OnChange {
  readonly [CHANGE]: Change;
}

/** A copy, since the caller's list may be part of a move, or be changed later. */
function listOf<Item>(items: Item | readonly Item[]): Item[] {
  return Array.isArray(items) ? (items as Item[]).slice() : [items as Item];
}

function seatOf({ open }: Change, seat: number): Seat {
  if (open.seats[seat] === undefined) throw new RangeError(`There is no seat ${seat}.`);
  return seat as Seat;
}

function spotOf(layout: Layout, change: Change, given: AnySpot): Spot {
  const isBare = typeof given === 'string';
  const zone = layout.zoneNamed(isBare ? given : given[0]);
  const index = isBare ? (zone.perSeat ? change.seat : -1) : given[1];
  if (zone.kind === 'value') throw new Error(`"${zone.name}" is a value, and holds no pieces. Assign to it.`);
  if (zone.shape && zone.shape.places[index] === undefined)
    throw new RangeError(`"${zone.name}" has no place ${index}. Name one as ['${zone.name}', place].`);
  if (zone.perSeat) return { zone, index: seatOf(change, index) };
  if (!zone.shape && !isBare) throw new Error(`"${zone.name}" is a single pile, so give its bare name.`);
  return { zone, index };
}

function refuseAssignment({ name }: NamedZone): never {
  throw new Error(`"${name}" holds pieces, so it cannot be assigned to. Use move, draw, add or remove.`);
}

/** A copy, so that a later change to it reaches no constant, move or earlier position. */
function storable({ name }: NamedZone, value: unknown): unknown {
  const fault = findJsonFault(value, `The new value of "${name}"`);
  if (fault) throw new Error(`${fault}, which JSON cannot hold.`);
  return copyData(value);
}

function wholeZone(zone: NamedZone): PropertyDescriptor & ThisType<OnChange> {
  const holdsObjects = zone.kind === 'value' && zone.perSeat && typeof zone.start === 'object';
  const copying: ProxyHandler<unknown[]> = {
    set: (entries, seat, entry) => Reflect.set(entries, seat, storable(zone, entry)),
  };
  return {
    get() {
      if (zone.isSecret) this[CHANGE].revealed = true;
      const contents = this[CHANGE].read(zone);
      return holdsObjects ? new Proxy(contents as unknown[], copying) : contents;
    },
    set(value: unknown) {
      if (zone.kind !== 'value') refuseAssignment(zone);
      if (zone.perSeat && !(Array.isArray(value) && value.length === this[CHANGE].open.seats.length))
        throw new Error(`"${zone.name}" has a value for each seat. Assign to table.${zone.name}[seat].`);
      this[CHANGE].assign(zone, storable(zone, value));
    },
  };
}

function ownPartOf(zone: NamedZone): PropertyDescriptor & ThisType<OnChange> {
  return {
    get() {
      const change = this[CHANGE];
      if (zone.isSecret) change.lookAs(change.seat);
      return (change.read(zone) as unknown[])[change.seat];
    },
    set(value: unknown) {
      if (zone.kind !== 'value') refuseAssignment(zone);
      const change = this[CHANGE];
      (change.read(zone) as unknown[])[change.seat] = storable(zone, value);
    },
  };
}

/** What an effect returns is ignored, unless it shows that its author expected something of it. */
function checkResult(result: unknown, table: unknown): void {
  if (typeof result !== 'object' || result === null || result === table) return;
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new Error('An effect cannot be async.');
  }
  if (CHANGE in result && Object.getPrototypeOf(result) === Object.prototype)
    throw new Error('An effect changes the table that it is given, and returns no new one.');
}

/** Runs an effect or a step on the `Table` of a change. */
export type EffectRunner = <Chosen>(
  effect: (table: unknown, chosen: Chosen) => unknown,
  change: Change,
  chosen: Chosen,
) => void;

/** A table's zones are accessors of a class that is made for these rules. */
export function effectRunnerFor(layout: Layout): EffectRunner {
  class OwnZones implements OnChange {
    readonly [CHANGE]: Change;

    constructor(change: Change) {
      this[CHANGE] = change;
    }
  }

  class GameTable implements OnChange {
    readonly [CHANGE]: Change;

    constructor(change: Change) {
      this[CHANGE] = change;
    }

    get seat(): Seat {
      return this[CHANGE].seat;
    }

    get seats(): readonly Seat[] {
      return this[CHANGE].open.seats;
    }

    get active(): Seat {
      return this[CHANGE].open.active;
    }

    get turn(): number {
      return this[CHANGE].open.turn;
    }

    get out(): readonly Seat[] {
      return this[CHANGE].open.out;
    }

    get mine(): OwnZones {
      return new OwnZones(this[CHANGE]);
    }

    move(from: AnySpot, to: AnySpot, pieces?: AnyPieces): void {
      this.#move(from, to, pieces, arguments.length > 2, false);
    }

    moveOpenly(from: AnySpot, to: AnySpot, pieces?: AnyPieces): void {
      this.#move(from, to, pieces, arguments.length > 2, true);
    }

    draw(from: AnySpot, to: AnySpot, count = 1): void {
      this[CHANGE].draw(this.#spot(from), this.#spot(to), count);
    }

    deal(from: AnySpot, to: string, count: number): void {
      for (const seat of this.seats) if (!this.out.includes(seat)) this.draw(from, [to, seat], count);
    }

    passOn(pile: string, steps = 1): void {
      const seats = this.seats.filter((seat) => !this.out.includes(seat));
      const spots = seats.map((seat) => this.#spot([pile, seat]));
      if (!Number.isInteger(steps)) throw new RangeError(`A pile cannot be passed ${steps} seats on.`);
      this[CHANGE].exchange(spots.map((from, at) => ({ from, to: spots.at((at + steps) % spots.length)! })));
    }

    add(to: AnySpot, pieces: AnyPieces): void {
      this[CHANGE].add(this.#spot(to), listOf(pieces));
    }

    remove(from: AnySpot, pieces?: AnyPieces): void {
      this[CHANGE].remove(this.#spot(from), arguments.length > 1 ? listOf(pieces!) : undefined);
    }

    shuffle(pile: AnySpot): void {
      this[CHANGE].shuffle(this.#spot(pile));
    }

    show(spot: AnySpot, seats?: number | readonly number[]): void {
      this[CHANGE].show(this.#spot(spot), arguments.length > 1 ? this.#seats(seats!) : undefined);
    }

    roll(sides = 6): number {
      if (!Number.isInteger(sides) || sides < 1) throw new RangeError(`A die cannot have ${sides} sides.`);
      return this[CHANGE].random.int(sides) + 1;
    }

    shuffled<Item>(items: readonly Item[]): Item[] {
      return this[CHANGE].random.shuffle(items);
    }

    log(text: string, values: LineValues = {}): void {
      const own = text.includes('{seat}') && { seat: this.seat };
      this[CHANGE].events.push({ type: 'line', text, values: copyData({ ...own, ...values }) });
    }

    eliminate(seat: number): void {
      const { open } = this[CHANGE];
      open.out = [...new Set([...open.out, ...this.#seats(seat)])];
    }

    end(winners?: number | readonly number[]): void {
      this[CHANGE].isOver = true;
      if (winners !== undefined) this[CHANGE].open.winners = this.#seats(winners);
    }

    /** A piece that turns out to be `undefined` is a mistake, and must not be taken to mean all of them. */
    #move(
      from: AnySpot,
      to: AnySpot,
      pieces: AnyPieces | undefined,
      isNamed: boolean,
      isOpen: boolean,
    ): void {
      this[CHANGE].move(this.#spot(from), this.#spot(to), isNamed ? listOf(pieces!) : undefined, isOpen);
    }

    #spot(given: AnySpot): Spot {
      return spotOf(layout, this[CHANGE], given);
    }

    #seats(seats: number | readonly number[]): Seat[] {
      return listOf(seats).map((seat) => seatOf(this[CHANGE], seat));
    }
  }

  for (const zone of layout.zones) Object.defineProperty(GameTable.prototype, zone.name, wholeZone(zone));
  for (const zone of layout.ownZones) Object.defineProperty(OwnZones.prototype, zone.name, ownPartOf(zone));
  return (effect, change, chosen) => {
    const table = new GameTable(change);
    checkResult(effect(table, chosen), table);
  };
}
