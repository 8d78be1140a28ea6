import { ONLOOKER, type Random } from '@turnsmith/core';
import { entryAt, keyOf, piecesAt, setEntryAt, setPiecesAt, spotsOf } from '../zones/layout.js';
import type { Contents, Layout, Spot } from '../zones/layout.js';
import { countOf, UNKNOWN, type Face, type PieceSet } from '../zones/pieces.js';
import { knowledgeAtAGlance } from './knowledge.js';
import { copyInto, copyView, type AnyView, type Knowledge, type State } from './state.js';

/** What a game has inferred: whether a piece that the seat cannot place could lie in a spot. */
export type CouldHold = (view: AnyView, piece: Face, spot: { zone: string; index: number }) => boolean;

/** Room for pieces that the seat cannot place. */
interface Gap {
  readonly spot: Spot;
  readonly size: number;
  /** At the bottom of a pile that the seat cannot count. Such room may stay empty. */
  readonly isBeneath: boolean;
}

/** `null` fills room that stays empty. */
type Dealt = Face | null;

/** For each piece, whether it may lie in each gap. */
type Allowed = readonly (readonly boolean[])[];

/** How many swaps are tried for each piece, to even out a deal that was made to fit. */
const SWAPS = 8;

/** The pieces in play that the seat cannot place. */
function unplacedPieces(set: PieceSet, view: AnyView, spots: readonly Spot[]): Face[] {
  const counts = view.inPlay[set.countedAt]!.slice();
  for (const spot of spots)
    for (const piece of piecesAt<Face>(view, spot)) if (piece !== UNKNOWN) counts[set.rankOf(piece)]!--;
  const unplaced: Face[] = [];
  set.faces.forEach((face, rank) => {
    for (let copies = counts[rank]!; copies > 0; copies--) unplaced.push(face);
  });
  return unplaced;
}

/** Pieces that the seat knows of no room for lie beneath what it knows of the piles that it cannot count. */
function gapsFor(count: number, view: AnyView, spots: readonly Spot[]): Gap[] {
  const known = spots.map((spot) => ({
    spot,
    size: countOf(piecesAt(view, spot), UNKNOWN),
    isBeneath: false,
  }));
  const surplus = count - roomIn(known);
  const uncounted = spots.filter(({ zone }) => zone.seenBy === 'nobody');
  const beneath = uncounted.map((spot) => ({ spot, size: surplus, isBeneath: true }));
  return [...known, ...beneath].filter(({ size }) => size > 0);
}

function roomIn(gaps: readonly Gap[]): number {
  return gaps.reduce((sum, { size }) => sum + size, 0);
}

function whereAllowed(
  pieces: readonly Dealt[],
  gaps: readonly Gap[],
  view: AnyView,
  couldHold?: CouldHold,
): Allowed {
  const traces = [...view.traces];
  const spots = gaps.map(({ spot }) => ({ zone: spot.zone.name, index: spot.index }));
  const keys = gaps.map(({ spot }) => keyOf(spot));
  return pieces.map((piece) => {
    if (piece === null) return gaps.map(({ isBeneath }) => isBeneath);
    const traced = traces.findIndex(
      (trace) => trace.piece === piece && trace.spots.some((at) => keys.includes(at)),
    );
    const within = traced < 0 ? keys : traces.splice(traced, 1)[0]!.spots;
    return spots.map((spot, gap) => within.includes(keys[gap]!) && (couldHold?.(view, piece, spot) ?? true));
  });
}

/**
 * For each slot, the piece that goes there: a matching, found by augmenting paths and then mixed by random swaps.
 * If what the game has inferred cannot all be true, the pieces that are left over go wherever there is room.
 */
function matchPieces(slots: readonly number[], allowed: Allowed, random: Random): number[] {
  const fits = (piece: number, slot: number): boolean => allowed[piece]![slots[slot]!]!;
  const order = random.shuffle([...slots.keys()]);
  const dealt = slots.map(() => -1);
  const makeRoom = (piece: number, tried: Set<number>): number | undefined =>
    order.find((slot) => {
      if (tried.has(slot) || !fits(piece, slot)) return false;
      tried.add(slot);
      return place(dealt[slot]!, tried);
    });
  const place = (piece: number, tried: Set<number>): boolean => {
    const slot = order.find((free) => dealt[free]! < 0 && fits(piece, free)) ?? makeRoom(piece, tried);
    if (slot !== undefined) dealt[slot] = piece;
    return slot !== undefined;
  };
  const leftOver = [...allowed.keys()].filter((piece) => !place(piece, new Set()));
  for (const piece of leftOver) dealt[dealt.indexOf(-1)] = piece;

  for (let swaps = SWAPS * slots.length; swaps > 0; swaps--) {
    const [one, other] = [random.int(slots.length), random.int(slots.length)];
    if (fits(dealt[one]!, other) && fits(dealt[other]!, one))
      [dealt[one], dealt[other]] = [dealt[other]!, dealt[one]!];
  }
  return dealt;
}

/** Makes whole states from a seat's view. It is given no state, so a bot that thinks with it cannot cheat. */
export class Guesser {
  readonly #layout: Layout;
  readonly #nobodysZones: Contents;
  readonly #couldHold: CouldHold | undefined;

  constructor(layout: Layout, nobodysZones: Contents, couldHold?: CouldHold) {
    this.#layout = layout;
    this.#nobodysZones = nobodysZones;
    this.#couldHold = couldHold;
  }

  /** The other seats know in it only what they can see at present. */
  guess(view: AnyView, random: Random): State {
    const layout = this.#layout;
    const { seat, seats } = view;
    const open = copyView(view, ONLOOKER, layout.names.all);
    if (layout.names.own.length > 0) open.mine = this.#nobodysZones;
    const seed = random.int(2 ** 32);
    if (layout.secretZones.length === 0) return { open, known: [], hidden: {}, seed };

    const hidden: Contents = copyInto({}, view, layout.names.hidden);
    const own = copyInto({} as Knowledge, view, layout.names.known);
    for (const set of layout.countedSets) this.#dealPieces(set, view, hidden, random);
    this.#guessValues(view, hidden, random);
    if (seat !== ONLOOKER) Object.assign(open, knowledgeAtAGlance(layout, hidden, ONLOOKER, seats));
    const known = seats.map((other) =>
      other === seat ? own : knowledgeAtAGlance(layout, hidden, other, seats),
    );
    return { open, known, hidden, seed };
  }

  #dealPieces(set: PieceSet, view: AnyView, hidden: Contents, random: Random): void {
    const zones = this.#layout.zones.filter((zone) => zone.set === set && zone.kind !== 'supply');
    const spots = zones.flatMap((zone) => spotsOf(zone, view.seats));
    const unplaced = random.shuffle(unplacedPieces(set, view, spots));
    const gaps = gapsFor(unplaced.length, view, spots);
    // Blanks come first, so that none is left over by a matching that cannot be completed.
    let pieces: Dealt[] = [...Array<null>(roomIn(gaps) - unplaced.length).fill(null), ...unplaced];
    if (this.#couldHold || view.traces.length > 0 || pieces.length > unplaced.length) {
      const allowed = whereAllowed(pieces, gaps, view, this.#couldHold);
      const slots = gaps.flatMap(({ size }, gap) => Array<number>(size).fill(gap));
      if (pieces.length > unplaced.length || allowed.some((where) => where.includes(false)))
        pieces = matchPieces(slots, allowed, random).map((piece) => pieces[piece]!);
    }
    for (const { spot, size, isBeneath } of gaps) {
      const dealt = pieces.splice(0, size).filter((piece) => piece !== null);
      const known = piecesAt<Face>(hidden, spot);
      const filled = isBeneath
        ? [...dealt, ...known]
        : known.map((piece) => (piece === UNKNOWN ? dealt.pop()! : piece));
      setPiecesAt(hidden, spot, spot.zone.isHand ? set.merge([], filled) : filled);
    }
  }

  #guessValues(view: AnyView, hidden: Contents, random: Random): void {
    const layout = this.#layout;
    for (const zone of layout.secretZones.filter(({ kind }) => kind === 'value'))
      for (const spot of spotsOf(zone, view.seats))
        setEntryAt(
          hidden,
          spot,
          layout.sees(view.seat, spot) ? entryAt(view, spot) : random.pick(zone.items),
        );
  }
}
