import { copyData, counted, createRandom, ONLOOKER, type Random } from '@turnsmith/core';
import { isUncounted, Observer, type Handover, type Transfer } from '../state/knowledge.js';
import {
  copyInto,
  copyView,
  type AnyView,
  type Knowledge,
  type State,
  type Writable,
} from '../state/state.js';
import { keyOf, nameOf, piecesAt, setPiecesAt } from '../zones/layout.js';
import type { Contents, Layout, NamedZone, Spot } from '../zones/layout.js';
import { withoutOne, type Face } from '../zones/pieces.js';
import type { Seat } from '../zones/seats.js';
import type { MovedEvent, RulesEvent } from './events.js';

const NONE: readonly never[] = [];

/** The state while one move is played. The state that it starts from stays as it was, whatever is thrown. */
export class Change {
  /** The onlooker's view, kept up to date. */
  readonly open: AnyView;
  readonly events: RulesEvent[] = [];
  /** Whether the mover may have learnt something. It depends on where the move looked, never on what it found. */
  revealed: boolean = false;
  isOver: boolean = false;
  /** The seat that an effect acts for. */
  seat: Seat = 0;
  /** The step or action that is under way, for errors. */
  where: string = '';
  /** How often the flow's loops have gone round. */
  rounds: number = 0;

  readonly #layout: Layout;
  readonly #before: State;
  readonly #mover: number;
  #hidden: Contents;
  #known: readonly Knowledge[];
  /** The onlooker and the seats, from the first change to a secret zone on. */
  #observers: Observer[] | undefined;
  #random: Random | undefined;

  constructor(layout: Layout, before: State, mover: number) {
    this.#layout = layout;
    this.#before = before;
    this.#mover = mover;
    this.open = copyView(before.open, ONLOOKER, layout.names.all);
    this.#hidden = before.hidden;
    this.#known = before.known;
  }

  get state(): State {
    if (this.#observers) this.#showChangedValues(this.#observers);
    const seed = this.#random ? this.#random.seed : this.#before.seed;
    return { open: this.open, known: this.#known, hidden: this.#hidden, seed };
  }

  get random(): Random {
    this.revealed = true;
    return (this.#random ??= createRandom(this.#before.seed));
  }

  /** Notes that what happens next depends on what `seat` knows. */
  lookAs(seat: number): void {
    if (seat !== this.#mover && this.#layout.secretZones.length > 0) this.revealed = true;
  }

  /** The true contents of a whole zone. A value is a copy that may be changed in place. */
  read(zone: NamedZone): unknown {
    const { name } = zone;
    if (zone.kind !== 'value') return (zone.isSecret ? this.#hidden : this.open)[name];
    const contents = this.#writable(zone);
    const value = contents[name];
    if (typeof value !== 'object') return value;
    const before = zone.isSecret ? this.#before.hidden : this.#before.open;
    return value === before[name] ? (contents[name] = copyData(value)) : value;
  }

  assign(zone: NamedZone, value: unknown): void {
    this.#writable(zone)[zone.name] = value;
  }

  /** Moves the named pieces, or else all. */
  move(from: Spot, to: Spot, named: readonly Face[] | undefined, isOpen: boolean): void {
    if (!named && from.zone.kind === 'supply')
      throw new Error(`Name the pieces to take from "${keyOf(from)}".`);
    // The order of a hand would tell which of its pieces lie beneath one that turns up.
    const isMixed = from.zone.isHand && to.zone.isSecret && !to.zone.isHand;
    if (!named && isMixed) return this.draw(from, to, this.#piecesAt(from).length);
    const pieces = named ?? this.#piecesAt(from);
    const stayed = named ? this.#without(from, named) : NONE;
    const taken = named && from.zone.kind !== 'board' ? 'anywhere' : 'all';
    this.#transfer({ from, to, pieces, taken, isOpen }, stayed);
  }

  /** Moves pieces from the top of a pile, or at random from a hand. */
  draw(from: Spot, to: Spot, count: number): void {
    const held = this.#piecesAt(from);
    if (!Number.isInteger(count) || count < 0) throw new RangeError(`${count} pieces cannot be drawn.`);
    if (count > held.length)
      throw new Error(
        `"${keyOf(from)}" holds ${counted(held.length, 'piece')}, so ${count} cannot be drawn.`,
      );
    if (from.zone.isHand) return this.move(from, to, this.random.shuffle(held).slice(0, count), false);
    const staying = held.length - count;
    this.#transfer(
      { from, to, pieces: held.slice(staying), taken: 'top', isOpen: false },
      held.slice(0, staying),
    );
  }

  /** Moves whole piles of one zone at once, so that none is mixed with another on the way. */
  exchange(handovers: readonly Handover[]): void {
    const piles = handovers.map(({ from }) => this.#piecesAt(from));
    handovers.forEach(({ from, to }, index) => {
      const pieces = piles[index]!;
      const isSeen = (seat: number): boolean => this.#layout.sees(seat, from) || this.#layout.sees(seat, to);
      const moved = { type: 'moved', from: nameOf(from), to: nameOf(to), pieces } as const;
      this.#noteLookAt(from);
      this.#set(to, pieces);
      this.events.push(from.zone.isSecret ? { ...moved, seenBy: this.open.seats.filter(isSeen) } : moved);
    });
    if (handovers[0]?.from.zone.isSecret)
      for (const observer of this.#watching()) observer.watchExchange(handovers);
  }

  add(to: Spot, pieces: readonly Face[]): void {
    this.#checkIsOpen(to);
    this.#put(to, pieces);
    this.#countInPlay(to.zone, pieces, 1);
    this.events.push({ type: 'moved', from: null, to: nameOf(to), pieces });
  }

  remove(from: Spot, named: readonly Face[] | undefined): void {
    this.#checkIsOpen(from);
    const pieces = named ?? this.#piecesAt(from);
    this.#set(from, named ? this.#without(from, named) : NONE);
    this.#countInPlay(from.zone, pieces, -1);
    if (pieces.length > 0) this.events.push({ type: 'moved', from: nameOf(from), to: null, pieces });
  }

  shuffle(spot: Spot): void {
    if (spot.zone.isHand) throw new Error(`"${keyOf(spot)}" is a hand, which has no order to shuffle.`);
    this.#set(spot, this.random.shuffle(this.#piecesAt(spot)));
    if (spot.zone.isSecret) for (const observer of this.#watching()) observer.watchShuffle(spot);
    this.events.push({ type: 'shuffled', at: nameOf(spot) });
  }

  /** Shows a spot to some seats, or else to everyone. */
  show(spot: Spot, seats: readonly number[] | undefined): void {
    const pieces = this.#piecesAt(spot);
    this.events.push({ type: 'shown', at: nameOf(spot), pieces, ...(seats && { seenBy: seats }) });
    if (!spot.zone.isSecret) return;
    this.#noteLookAt(spot);
    for (const observer of this.#watching())
      if (!seats || seats.includes(observer.seat)) observer.beShown(spot);
  }

  #transfer(transfer: Transfer, stayed: readonly Face[]): void {
    const { from, to, pieces } = transfer;
    this.#noteLookAt(from);
    if (pieces.length === 0 && !isUncounted(from.zone, to.zone)) return;
    if (from.zone.isSecret && to.zone.isSecret && from.zone.set !== to.zone.set)
      throw new Error(
        `"${from.zone.name}" and "${to.zone.name}" must be declared with the same list of pieces.`,
      );
    this.#set(from, stayed);
    this.#put(to, pieces);
    if (from.zone.set !== to.zone.set || from.zone.kind === 'supply' || to.zone.kind === 'supply') {
      this.#countInPlay(from.zone, pieces, -1);
      this.#countInPlay(to.zone, pieces, 1);
    }
    // A hand has no order, so neither the order of a draw nor that in which a seat picked its pieces is told.
    const told = to.zone.isHand && pieces.length > 1 ? to.zone.set.merge(NONE, pieces) : pieces;
    const event: Writable<MovedEvent> = { type: 'moved', from: nameOf(from), to: nameOf(to), pieces: told };
    this.events.push(event);
    if (!from.zone.isSecret && !to.zone.isSecret) return;

    const observers = this.#watching();
    const seenBy: number[] = [];
    for (const observer of observers) if (observer.watch(transfer)) seenBy.push(observer.seat);
    if (seenBy.length < observers.length) event.seenBy = seenBy;
  }

  #noteLookAt(spot: Spot): void {
    if (!this.#layout.sees(this.#mover, spot)) this.revealed = true;
  }

  #piecesAt(spot: Spot): readonly Face[] {
    if (spot.zone.kind === 'supply') return NONE;
    return piecesAt(spot.zone.isSecret ? this.#hidden : this.open, spot);
  }

  #without(spot: Spot, named: readonly Face[]): readonly Face[] {
    const { kind, set } = spot.zone;
    let pieces = this.#piecesAt(spot);
    for (const piece of named) {
      const rest = kind === 'supply' && set.has(piece, 0) ? pieces : withoutOne(pieces, piece);
      if (!rest) throw new Error(`"${keyOf(spot)}" holds no ${JSON.stringify(piece)} to take.`);
      pieces = rest;
    }
    return pieces;
  }

  #put(spot: Spot, pieces: readonly Face[]): void {
    const { kind, set, isHand } = spot.zone;
    for (const piece of pieces) {
      if (!set.has(piece, this.open.seats.length))
        throw new Error(`"${keyOf(spot)}" cannot hold the piece ${JSON.stringify(piece)}.`);
    }
    const held = this.#piecesAt(spot);
    if (kind === 'board' && held.length + pieces.length > 1)
      throw new Error(`"${keyOf(spot)}" has room for only one piece.`);
    this.#set(spot, isHand ? set.merge(held, pieces) : held.length > 0 ? held.concat(pieces) : pieces);
  }

  #set(spot: Spot, pieces: readonly Face[]): void {
    if (spot.zone.kind !== 'supply') setPiecesAt(this.#writable(spot.zone), spot, pieces);
  }

  #checkIsOpen({ zone }: Spot): void {
    if (zone.isSecret)
      throw new Error(
        `"${zone.name}" is secret, so its pieces come from another zone and go to one. Use move.`,
      );
  }

  #countInPlay({ kind, set }: NamedZone, pieces: readonly Face[], change: number): void {
    if (kind === 'supply' || set.countedAt < 0) return;
    const inPlay = this.open.inPlay.slice();
    const counts = inPlay[set.countedAt]!.slice();
    for (const piece of pieces) counts[set.rankOf(piece)]! += change;
    inPlay[set.countedAt] = counts;
    this.open.inPlay = inPlay;
  }

  #writable(zone: NamedZone): Contents {
    if (!zone.isSecret) return this.open;
    this.#watching();
    return this.#hidden;
  }

  #watching(): Observer[] {
    if (this.#observers) return this.#observers;
    const layout = this.#layout;
    const hidden = (this.#hidden = copyInto({}, this.#hidden, layout.names.hidden));
    this.#known = this.#known.map((knowledge) => copyInto({} as Knowledge, knowledge, layout.names.known));
    this.#observers = [new Observer(layout, ONLOOKER, this.open, hidden)];
    for (const seat of this.open.seats)
      this.#observers.push(new Observer(layout, seat, this.#known[seat]!, hidden));
    return this.#observers;
  }

  #showChangedValues(observers: readonly Observer[]): void {
    for (const zone of this.#layout.secretZones) {
      if (zone.kind !== 'value' || this.#hidden[zone.name] === this.#before.hidden[zone.name]) continue;
      for (const observer of observers) observer.glanceAt(zone, this.open.seats);
    }
  }
}
