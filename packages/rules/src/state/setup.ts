import {
  createRandom,
  findJsonFault,
  InputError,
  isSeed,
  ONLOOKER,
  phrase,
  type Phrase,
  type Random,
} from '@turnsmith/core';
import { piecesAt, spotsOf, type Contents, type Layout, type NamedZone } from '../zones/layout.js';
import { withoutOne, type Face, type PieceSet } from '../zones/pieces.js';
import { ALL_SEATS } from '../zones/seats.js';
import type { Content, NamesOf } from '../zones/views.js';
import type { Zones } from '../zones/zones.js';
import { knowledgeAtAGlance } from './knowledge.js';
import { copyView, type AnyView, type Knowledge, type State } from './state.js';

/** What each zone holds, with no secrets. A zone of each seat is a list by seat. */
export type ZoneContents<Z extends Zones> = {
  readonly [Name in Exclude<keyof Z, NamesOf<Z, { kind: 'supply' }>>]: Z[Name]['perSeat'] extends true
    ? readonly Content<Z[Name]>[]
    : Content<Z[Name]>;
};

/**
 * The options of a game from `defineRules`. Under a zone's name they take an `option`, or else what that zone starts
 * with, for a test. A server takes only `players` and the `option`s.
 */
export type Setup<Z extends Zones> = {
  /** Default: 0. */
  readonly seed?: number;
  /** Default: the fewest that the game takes. */
  readonly players?: number;
  /** The `phase` at which the flow starts. Default: its first step. */
  readonly at?: string;
} & Partial<ZoneContents<Z>>;

export type AnySetup = Readonly<Contents> & {
  readonly seed?: number;
  readonly players?: number;
  readonly at?: string;
};

export interface SetupRules {
  readonly players: { readonly min: number; readonly max: number };
  readonly phases: readonly string[];
}

const NONE: readonly never[] = [];

function badSetup(message: string | Phrase): InputError {
  return new InputError('bad-setup', message);
}

function brief(value: unknown): string {
  return String(JSON.stringify(value)).slice(0, 40);
}

function typeOf(value: unknown): string {
  return Array.isArray(value) ? 'list' : typeof value;
}

function checkEntry(
  { name, kind, set, start, items, isOption }: NamedZone,
  entry: unknown,
  seats: number,
): void {
  if (isOption && !items.includes(entry))
    throw badSetup(
      phrase('"{name}" must be one of {choices}, not {value}.', {
        name,
        choices: items.map(brief).join(', '),
        value: brief(entry),
      }),
    );
  if (kind === 'value') {
    if (start === null || typeOf(entry) === typeOf(start)) return;
    throw badSetup(
      phrase('"{name}" takes a {type}, not {value}.', { name, type: typeOf(start), value: brief(entry) }),
    );
  }
  if (!Array.isArray(entry))
    throw badSetup(phrase('"{name}" takes a list of pieces, not {value}.', { name, value: brief(entry) }));
  for (const piece of entry as unknown[]) {
    if (!set.has(piece, seats) && !(piece === null && kind === 'board'))
      throw badSetup(phrase('"{name}" cannot hold the piece {piece}.', { name, piece: brief(piece) }));
  }
}

function checkGiven(zone: NamedZone, given: unknown, seats: number): void {
  const notJson = findJsonFault(given, zone.name);
  if (notJson) throw badSetup(`${notJson}, which JSON cannot hold.`);
  const length = zone.perSeat ? seats : zone.shape?.places.length;
  if (length !== undefined && !(Array.isArray(given) && given.length === length))
    throw badSetup(
      phrase(zone.perSeat ? '"{name}" must list {length} seats.' : '"{name}" must list {length} places.', {
        name: zone.name,
        length,
      }),
    );
  for (const entry of zone.perSeat ? (given as unknown[]) : [given]) checkEntry(zone, entry, seats);
}

/** Throws an `InputError` unless each zone that `given` names can hold what it is given. */
export function checkZones(layout: Layout, given: Contents, seats: number): void {
  for (const [name, contents] of Object.entries(given)) {
    const zone = layout.zones.find((candidate) => candidate.name === name && candidate.kind !== 'supply');
    if (!zone) throw badSetup(phrase('The game has no option or zone {name}.', { name: brief(name) }));
    if (contents !== undefined) checkGiven(zone, contents, seats);
  }
}

/** A deck does not start with the pieces that were given to other zones. */
function undealt(
  layout: Layout,
  deck: NamedZone,
  setup: AnySetup,
  seats: readonly number[],
): readonly Face[] {
  let pieces = deck.start as readonly Face[];
  if (deck.perSeat || pieces.length === 0) return pieces;
  const others = layout.zones.filter(({ name, set }) => set === deck.set && setup[name] !== undefined);
  for (const piece of others.flatMap((zone) => allPiecesOf(zone, setup, seats))) {
    const rest = withoutOne(pieces, piece);
    if (!rest)
      throw badSetup(
        phrase('The piece {piece} is given more often than "{name}" holds it.', {
          piece: brief(piece),
          name: deck.name,
        }),
      );
    pieces = rest;
  }
  return pieces;
}

function allPiecesOf(zone: NamedZone, contents: Contents, seats: readonly number[]): Face[] {
  return spotsOf(zone, seats).flatMap((spot) => piecesAt<Face>(contents, spot));
}

/** For each face of `set`, how many the zones hold. */
export function countInPlay(
  layout: Layout,
  set: PieceSet,
  contents: Contents,
  seats: readonly number[],
): number[] {
  const counts = set.faces.map(() => 0);
  for (const zone of layout.zones.filter((each) => each.set === set && each.kind !== 'supply'))
    for (const piece of allPiecesOf(zone, contents, seats)) counts[set.rankOf(piece)]!++;
  return counts;
}

/** Gives `open` what an onlooker sees of the secret zones at a glance, and returns what each seat does. */
export function lookAtTable(layout: Layout, open: AnyView, hidden: Contents): Knowledge[] {
  const { seats } = open;
  Object.assign(open, knowledgeAtAGlance(layout, hidden, ONLOOKER, seats));
  open.inPlay = layout.countedSets.map((set) => countInPlay(layout, set, { ...open, ...hidden }, seats));
  return seats.map((seat) => knowledgeAtAGlance(layout, hidden, seat, seats));
}

/** Sets tables up: checks their options, and lays their zones out. */
export class TableSetter {
  readonly #layout: Layout;
  readonly #rules: SetupRules;
  readonly #zones: readonly NamedZone[];
  readonly #blankView: AnyView;

  constructor(layout: Layout, rules: SetupRules) {
    this.#layout = layout;
    this.#rules = rules;
    this.#zones = layout.zones.filter(({ kind }) => kind !== 'supply');
    const ownStarts = layout.ownZones.map(({ name, kind, start }) => [name, kind === 'pile' ? NONE : start]);
    this.#blankView = {
      seat: ONLOOKER,
      seats: NONE,
      active: 0,
      turn: -1,
      out: NONE,
      winners: null,
      flow: { step: -1, asked: NONE, stack: NONE },
      inPlay: NONE,
      traces: NONE,
      mine: Object.fromEntries(ownStarts) as Contents,
    };
  }

  /** An onlooker's `mine`. */
  get nobodysZones(): Contents {
    return this.#blankView.mine;
  }

  /** Whether the setup says what any zone starts with. */
  givesZones(setup: AnySetup): boolean {
    return this.#zones.some(({ name, isOption }) => !isOption && setup[name] !== undefined);
  }

  /** Throws an `InputError` that names the cause. */
  parse(input: unknown): AnySetup {
    if (input === undefined || input === null) return {};
    if (typeOf(input) !== 'object')
      throw badSetup(phrase('The setup must be an object, not {value}.', { value: brief(input) }));
    const { players: range, phases } = this.#rules;
    const { seed = 0, players = range.min, at, ...given } = input as AnySetup;
    if (!isSeed(seed))
      throw badSetup(phrase('The seed must be a whole number, not {value}.', { value: brief(seed) }));
    if (!Number.isInteger(players) || players < range.min || players > range.max) {
      const { min, max } = range;
      throw badSetup(
        phrase(
          min === max
            ? 'The game is for {min} players, not {value}.'
            : 'The game is for {min} to {max} players, not {value}.',
          { min, max, value: brief(players) },
        ),
      );
    }
    if (at !== undefined && !phases.includes(at))
      throw badSetup(
        phrase(
          'The flow can start at {phases}, but not at {value}. A phase inside a turn or `times` is no place to start.',
          { phases: phases.map(brief).join(', ') || phrase('no phase'), value: brief(at) },
        ),
      );
    checkZones(this.#layout, given, players);
    return input as AnySetup;
  }

  /** The options that a table's creator may choose, with a seed that no one can foretell. */
  deal(setup: AnySetup, key: string): AnySetup {
    const options = this.#zones.filter(({ isOption }) => isOption).map(({ name }) => name);
    const allowed = ['seed', 'players', ...options];
    const given = Object.keys(setup).find((name) => setup[name] !== undefined && !allowed.includes(name));
    if (given)
      throw badSetup(phrase('A server deals for itself, and takes no {name}.', { name: brief(given) }));
    return { ...setup, seed: createRandom(key).seed };
  }

  /** The table before the flow's first step. */
  layOut(setup: AnySetup): State {
    const layout = this.#layout;
    const { seed = 0, players = this.#rules.players.min } = setup;
    const seats = ALL_SEATS.slice(0, players);
    const open = copyView(this.#blankView, ONLOOKER, layout.names.all);
    const hidden: Contents = {};
    let random: Random | undefined;
    const chance = (): Random => (random ??= createRandom(seed));
    open.seats = seats;
    for (const zone of this.#zones) {
      const given = setup[zone.name];
      const entryOf = (index: number): unknown => {
        const entry = zone.perSeat ? (given as readonly unknown[] | undefined)?.[index] : given;
        if (zone.kind !== 'pile') return entry === undefined ? zone.start : entry;
        const pieces = (entry as readonly Face[] | undefined) ?? undealt(layout, zone, setup, seats);
        if (zone.isHand) return zone.set.merge(NONE, pieces);
        return entry || pieces.length === 0 ? pieces : chance().shuffle(pieces);
      };
      (zone.isSecret ? hidden : open)[zone.name] = zone.perSeat ? seats.map(entryOf) : entryOf(0);
    }
    const known = layout.secretZones.length === 0 ? NONE : lookAtTable(layout, open, hidden);
    return { open, known, hidden, seed: random?.seed ?? seed };
  }
}
