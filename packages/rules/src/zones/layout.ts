import { findJsonFault, ONLOOKER } from '@turnsmith/core';
import { PieceSet, UNKNOWN } from './pieces.js';
import type { Zone, Zones } from './zones.js';

/** A zone's name, and for a board its place or for a zone of each seat that seat. */
export type SpotName = readonly [zone: string] | readonly [zone: string, index: number];

/** A declared zone with what follows from its declaration. */
export interface NamedZone extends Zone {
  readonly name: string;
  /** Whether anyone does not see all of it. */
  readonly isSecret: boolean;
  /** Whether it is kept sorted, and has no top. */
  readonly isHand: boolean;
  readonly set: PieceSet;
}

/** One pile, or one place of a board. */
export interface Spot {
  readonly zone: NamedZone;
  /** The seat or the place, or -1 for a zone that is one spot. */
  readonly index: number;
}

/** Zones by name, as a view or a state holds them. */
export type Contents = Record<string, unknown>;

/** The members of a view, a table and a setup. */
const TAKEN_NAMES = [
  ['seat', 'seats', 'active', 'turn', 'out', 'mine', 'flow', 'winners', 'inPlay', 'traces'],
  ['move', 'moveOpenly', 'draw', 'deal', 'add', 'remove', 'shuffle', 'show', 'roll', 'shuffled', 'log'],
  ['passOn', 'eliminate', 'end', 'seed', 'players', 'at'],
];

function faultOf({ name, kind, seenBy, perSeat, items, start, set }: NamedZone): string | null {
  if (TAKEN_NAMES.flat().includes(name) || name in Object.prototype)
    return 'needs another name: the table uses that one';
  if ((seenBy === 'owner' || seenBy === 'team') && !perSeat)
    return `is seen by its ${seenBy}, but has none. Wrap it in perSeat(…)`;
  if (kind === 'value') return findJsonFault(start, 'starts with a value that is no JSON: it');
  if (items.length === 0) return 'has an empty list of pieces';
  if (set.faces.includes(UNKNOWN)) return `has the piece "${UNKNOWN}", which stands for an unknown one`;
  const mayBeOwned = kind === 'board' && seenBy === 'all';
  const isPiece = (item: unknown): boolean =>
    typeof item === 'string' || Number.isFinite(item) || (mayBeOwned && set.has(item, Infinity));
  if (items.every(isPiece)) return null;
  return 'has a piece that is neither text nor a number. Only a board that all see takes owned(…) pieces';
}

/** A game's zones, and who sees which. */
export class Layout {
  readonly zones: readonly NamedZone[];
  readonly secretZones: readonly NamedZone[];
  /** The zones that a view repeats under `mine`. */
  readonly ownZones: readonly NamedZone[];
  /** The lists of pieces that secret zones hold, in the order of a view's `inPlay`. */
  readonly countedSets: readonly PieceSet[];
  /** The members of a view, beyond those that every game's has. A game leaves out what it has no use for. */
  readonly names: {
    /** The same for all. */
    readonly shared: readonly string[];
    /** As the seat knows them. */
    readonly known: readonly string[];
    /** All of these, in a view's order. */
    readonly all: readonly string[];
    /** The members of `mine`. */
    readonly own: readonly string[];
    /** The secret zones. */
    readonly hidden: readonly string[];
  };
  readonly teams: readonly (readonly number[])[] | undefined;
  readonly #byName: Map<unknown, NamedZone>;

  constructor(zones: Zones, teams: Layout['teams']) {
    const sets = new Map<readonly unknown[], PieceSet>();
    this.teams = teams;
    this.zones = Object.entries(zones).map(
      ([name, { kind, seenBy, perSeat, items, start, shape, isOption }]) => {
        const set = sets.get(items) ?? new PieceSet(kind === 'value' ? [] : items);
        if (kind !== 'value') sets.set(items, set);
        const isHand = kind === 'pile' && (seenBy === 'owner' || seenBy === 'team');
        const isSecret = seenBy !== 'all';
        return { name, kind, seenBy, perSeat, items, start, shape, isOption, set, isHand, isSecret };
      },
    );
    for (const zone of this.zones) {
      const fault =
        zone.seenBy === 'team' && !teams ? 'is seen by a team, but there are no `teams`' : faultOf(zone);
      if (fault) throw new Error(`The zone "${zone.name}" ${fault}.`);
    }
    this.#byName = new Map(this.zones.map((zone) => [zone.name, zone]));
    this.secretZones = this.zones.filter(({ isSecret }) => isSecret);
    this.ownZones = this.zones.filter((zone) => zone.perSeat && this.sees(0, { zone, index: 0 }));
    this.countedSets = [
      ...new Set(this.secretZones.filter(({ kind }) => kind !== 'value').map(({ set }) => set)),
    ];
    this.countedSets.forEach((set, index) => (set.countedAt = index));

    const namesOf = (some: readonly NamedZone[]): string[] => some.map(({ name }) => name);
    const [hidden, own] = [namesOf(this.secretZones), namesOf(this.ownZones)];
    const open = namesOf(this.zones.filter(({ kind, isSecret }) => kind !== 'supply' && !isSecret));
    const shared = hidden.length > 0 ? [...open, 'inPlay'] : open;
    const known = hidden.length > 0 ? [...hidden, 'traces'] : [];
    this.names = {
      shared,
      known,
      all: [...shared, ...known, ...(own.length > 0 ? ['mine'] : [])],
      own,
      hidden,
    };
  }

  zoneNamed(name: unknown): NamedZone {
    const zone = this.#byName.get(name);
    if (!zone) throw new Error(`There is no zone ${JSON.stringify(name)}.`);
    return zone;
  }

  /** Whether `observer`, which may be `ONLOOKER`, sees all that the spot holds. */
  sees(observer: number, { zone, index }: Spot): boolean {
    if (!zone.isSecret) return true;
    if (observer === ONLOOKER) return false;
    if (zone.seenBy === 'owner') return observer === index;
    return zone.seenBy === 'team' && (observer === index || this.#areTeam(observer, index));
  }

  #areTeam(seat: number, other: number): boolean {
    return this.teams!.some((team) => team.includes(seat) && team.includes(other));
  }
}

export function spotsOf(zone: NamedZone, seats: readonly number[]): Spot[] {
  return (zone.shape?.places ?? (zone.perSeat ? seats : [-1])).map((index) => ({ zone, index }));
}

export function nameOf({ zone, index }: Spot): SpotName {
  return index < 0 ? [zone.name] : [zone.name, index];
}

/** Such as `hand 2`: for traces and errors. */
export function keyOf({ zone, index }: Spot): string {
  return index < 0 ? zone.name : `${zone.name} ${index}`;
}

/** What a pile, a place or a value holds. */
export function entryAt(contents: Contents, { zone, index }: Spot): unknown {
  const whole = contents[zone.name];
  return index < 0 ? whole : (whole as readonly unknown[])[index];
}

/** Changes `contents`, and none of the lists in it. */
export function setEntryAt(contents: Contents, { zone, index }: Spot, entry: unknown): void {
  if (index < 0) return void (contents[zone.name] = entry);
  const entries = (contents[zone.name] as readonly unknown[]).slice();
  entries[index] = entry;
  contents[zone.name] = entries;
}

/** The pieces of a spot. A place of a board reads as a pile of at most one. */
export function piecesAt<Piece>(contents: Contents, spot: Spot): readonly Piece[] {
  const entry = entryAt(contents, spot);
  if (spot.zone.kind !== 'board') return entry as readonly Piece[];
  return entry === null ? [] : [entry as Piece];
}

export function setPiecesAt(contents: Contents, spot: Spot, pieces: readonly unknown[]): void {
  setEntryAt(contents, spot, spot.zone.kind === 'board' ? (pieces[0] ?? null) : pieces);
}
