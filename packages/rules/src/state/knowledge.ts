// What an observer knows of the secret zones. It changes only by what that observer sees happen, so two games that
// looked alike to it leave it with the same knowledge.
import { entryAt, keyOf, piecesAt, setEntryAt, setPiecesAt, spotsOf } from '../zones/layout.js';
import type { Contents, Layout, NamedZone, Spot } from '../zones/layout.js';
import { countOf, UNKNOWN, unknowns, withoutOne, type Face } from '../zones/pieces.js';
import type { Trace } from '../zones/views.js';
import type { Knowledge } from './state.js';

export interface Handover {
  readonly from: Spot;
  readonly to: Spot;
}

/** Pieces that have gone from one spot to another. */
export interface Transfer extends Handover {
  readonly pieces: readonly Face[];
  /** How they were taken: all that the spot held, as always from a board, from the top of a pile, or from anywhere in it. */
  readonly taken: 'all' | 'top' | 'anywhere';
  /** Whether they were shown to everyone on the way. */
  readonly isOpen: boolean;
}

/** A spot that the observer does not see, after pieces have left it. */
interface Departure {
  /** What it knows of the pieces that stayed. */
  readonly stayed: readonly Face[];
  /** What it knows of those that left. */
  readonly left: readonly Face[];
  /** Pieces that it knew there, and can no longer place. */
  readonly lost: readonly Face[];
}

const NONE: readonly never[] = [];
const isKnown = (face: Face): boolean => face !== UNKNOWN;

/** Between two such piles, not even the number of pieces is seen. */
export function isUncounted(from: NamedZone, to: NamedZone): boolean {
  return from.seenBy === 'nobody' && to.seenBy === 'nobody';
}

/** A pile that nobody counts may hold more pieces at its bottom than the observer knows of. */
function leaveFromTop(known: readonly Face[], count: number): Departure {
  const staying = Math.max(0, known.length - count);
  const left = known.slice(staying);
  return { stayed: known.slice(0, staying), left: [...unknowns(count - left.length), ...left], lost: NONE };
}

/** The observer sees which pieces leave, but not from where in the spot. */
function leaveInSight(known: readonly Face[], { from, pieces }: Transfer): Departure {
  let stayed = known;
  const left: Face[] = [];
  for (const piece of pieces) {
    const withoutIt = withoutOne(stayed, piece);
    left.push(withoutIt ? piece : UNKNOWN);
    stayed = withoutIt ?? withoutOne(stayed, UNKNOWN) ?? stayed;
  }
  if (from.zone.isHand || known.every(isKnown)) return { stayed, left, lost: NONE };
  return { stayed: unknowns(stayed.length), left, lost: stayed.filter(isKnown) };
}

/** Any of the known pieces may be among those that leave. Of a face, a hand keeps only the copies beyond their number. */
function leaveUnseen(known: readonly Face[], { from, to, pieces }: Transfer): Departure {
  const count = pieces.length;
  const { isHand } = from.zone;
  if (isHand && count === known.length && to.zone.isHand) return { stayed: NONE, left: known, lost: NONE };
  const [kept, lost]: [Face[], Face[]] = [[], []];
  for (const face of known.filter(isKnown))
    (isHand && countOf(lost, face) === count ? kept : lost).push(face);
  return { stayed: [...kept, ...unknowns(known.length - count - kept.length)], left: unknowns(count), lost };
}

function departureOf(known: readonly Face[], transfer: Transfer, isSeen: boolean): Departure {
  const { from, pieces, taken } = transfer;
  if (taken !== 'anywhere' && !from.zone.isHand) return leaveFromTop(known, pieces.length);
  return isSeen ? leaveInSight(known, transfer) : leaveUnseen(known, transfer);
}

/** A piece that turns up at `spot` unforeseen may be any of those that were traced there. */
function withoutFound(traces: readonly Trace[], spot: Spot, found: readonly Face[]): readonly Trace[] {
  if (traces.length === 0) return traces;
  const key = keyOf(spot);
  return traces.filter(({ piece, spots }) => !(found.includes(piece) && spots.includes(key)));
}

/** What was traced to `from` may now be in any of `spots` instead. */
function redirected(traces: readonly Trace[], from: Spot, spots: readonly string[]): readonly Trace[] {
  const key = keyOf(from);
  const isChanged = ({ spots: before }: Trace): boolean =>
    before.includes(key) && !(spots.includes(key) && spots.every((at) => before.includes(at)));
  return traces
    .map((trace) => {
      if (!isChanged(trace)) return trace;
      const others = trace.spots.filter((at) => at !== key && !spots.includes(at));
      return { piece: trace.piece, spots: others.concat(spots) };
    })
    .filter((trace) => trace.spots.length > 0);
}

/** One observer, while a move is played. It changes the knowledge that it is given, and none of the lists in it. */
export class Observer {
  readonly seat: number;
  readonly #layout: Layout;
  readonly #knowledge: Knowledge;
  readonly #truth: Contents;

  constructor(layout: Layout, seat: number, knowledge: Knowledge, truth: Contents) {
    this.seat = seat;
    this.#layout = layout;
    this.#knowledge = knowledge;
    this.#truth = truth;
  }

  /** Learns what can be seen of a zone without having watched it. */
  glanceAt(zone: NamedZone, seats: readonly number[]): void {
    const entries = spotsOf(zone, seats).map((spot) => this.#glance(spot));
    this.#knowledge[zone.name] = zone.perSeat || zone.shape ? entries : entries[0];
  }

  /** Follows a transfer that has taken place. Returns whether it knows the pieces. */
  watch(transfer: Transfer): boolean {
    const { from, to, pieces } = transfer;
    const [seesFrom, seesTo] = [this.#sees(from), this.#sees(to)];
    const isSeen = seesFrom || seesTo || transfer.isOpen;
    if (!isSeen && isUncounted(from.zone, to.zone)) {
      this.#loseCount(from, to);
      return false;
    }
    const left = seesFrom ? pieces : this.#watchDeparture(transfer, isSeen);
    if (seesFrom) this.#look(from);
    if (seesTo) this.#look(to);
    else this.#watchArrival(to, left);
    this.#lookAtTop(from);
    this.#lookAtTop(to);
    return isSeen || (transfer.taken !== 'anywhere' && left.every(isKnown));
  }

  /** Follows whole piles that have changed places. */
  watchExchange(handovers: readonly Handover[]): void {
    const piles = handovers.map(({ from }) => this.#known(from));
    const newKeys = new Map(handovers.map(({ from, to }) => [keyOf(from), keyOf(to)]));
    this.#knowledge.traces = this.#knowledge.traces.map(({ piece, spots }) => ({
      piece,
      spots: spots.map((key) => newKeys.get(key) ?? key),
    }));
    handovers.forEach(({ to }, index) => this.#set(to, piles[index]!));
    for (const { to } of handovers) if (this.#sees(to)) this.beShown(to);
  }

  /** Forgets where the pieces of a shuffled spot are. */
  watchShuffle(spot: Spot): void {
    if (this.#sees(spot)) return this.#look(spot);
    const key = keyOf(spot);
    this.#set(spot, unknowns(this.#known(spot).length));
    this.#knowledge.traces = this.#knowledge.traces.filter(({ spots }) => !spots.includes(key));
    this.#lookAtTop(spot);
  }

  /** Is shown all that a spot holds. */
  beShown(spot: Spot): void {
    const traces = withoutFound(this.#knowledge.traces, spot, piecesAt(this.#truth, spot));
    this.#knowledge.traces = redirected(traces, spot, NONE);
    this.#look(spot);
  }

  #watchDeparture(transfer: Transfer, isSeen: boolean): readonly Face[] {
    const { from, to, pieces, taken } = transfer;
    const { stayed, left, lost } = departureOf(this.#known(from), transfer, isSeen);
    this.#set(from, stayed);

    const { traces } = this.#knowledge;
    if (traces.length > 0 || lost.length > 0) {
      const isEmptied = taken === 'all' || (stayed.length === 0 && from.zone.seenBy !== 'nobody');
      const mayHaveLeft = !isSeen && !left.every(isKnown);
      const spots = [...(isEmptied ? NONE : [keyOf(from)]), ...(mayHaveLeft ? [keyOf(to)] : NONE)];
      const found = isSeen ? pieces.filter((_piece, index) => left[index] === UNKNOWN) : NONE;
      this.#knowledge.traces = [
        ...redirected(withoutFound(traces, from, found), from, spots),
        ...lost.map((piece) => ({ piece, spots })),
      ];
    }
    return isSeen ? pieces : left;
  }

  #watchArrival(spot: Spot, arrived: readonly Face[]): void {
    const { isHand, set } = spot.zone;
    const known = this.#known(spot);
    this.#set(spot, isHand ? set.merge(known, arrived) : known.concat(arrived));
  }

  /** Some number of pieces has gone from one pile to the other, so nothing is sure of either's size or order. */
  #loseCount(from: Spot, to: Spot): void {
    const spots = [keyOf(from), keyOf(to)];
    const tracesFrom = (spot: Spot, within: readonly string[]): Trace[] => {
      const lost = this.#known(spot).filter(isKnown);
      this.#set(spot, NONE);
      return lost.map((piece) => ({ piece, spots: within }));
    };
    this.#knowledge.traces = [
      ...redirected(this.#knowledge.traces, from, spots),
      ...tracesFrom(from, spots),
      ...tracesFrom(to, [keyOf(to)]),
    ];
  }

  #lookAtTop(spot: Spot): void {
    if (spot.zone.seenBy !== 'top') return;
    const known = this.#known(spot);
    if (known.at(-1) !== UNKNOWN) return;
    const top = piecesAt<Face>(this.#truth, spot).at(-1)!;
    this.#set(spot, known.with(-1, top));
    this.#knowledge.traces = withoutFound(this.#knowledge.traces, spot, [top]);
  }

  #glance(spot: Spot): unknown {
    const entry = entryAt(this.#truth, spot);
    const { kind, seenBy } = spot.zone;
    if (this.#sees(spot)) return entry;
    if (kind === 'value') return UNKNOWN;
    if (kind === 'board') return entry === null ? null : UNKNOWN;
    const pieces = entry as readonly Face[];
    return seenBy === 'top' ? [...unknowns(pieces.length - 1), ...pieces.slice(-1)] : unknowns(pieces.length);
  }

  #look(spot: Spot): void {
    if (spot.zone.isSecret) setEntryAt(this.#knowledge, spot, entryAt(this.#truth, spot));
  }

  #sees(spot: Spot): boolean {
    return this.#layout.sees(this.seat, spot);
  }

  #known(spot: Spot): readonly Face[] {
    return piecesAt(this.#knowledge, spot);
  }

  #set(spot: Spot, known: readonly Face[]): void {
    setPiecesAt(this.#knowledge, spot, known);
  }
}

/** What a seat knows of the secret zones if it has only just come to the table. */
export function knowledgeAtAGlance(
  layout: Layout,
  truth: Contents,
  seat: number,
  seats: readonly number[],
): Knowledge {
  const knowledge = {} as Knowledge;
  const observer = new Observer(layout, seat, knowledge, truth);
  for (const zone of layout.secretZones) observer.glanceAt(zone, seats);
  knowledge.traces = NONE;
  return knowledge;
}
