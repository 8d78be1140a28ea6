// Ferry. On your turn, load one crate from the dock onto a boat that has room for it.
// Fill a boat exactly and it sails: you get a coin for each crate aboard, and a prize.
// The game ends when no crate fits, and the most coins win.
import { createRandom, OK, propose, refuse } from 'turnsmith';
import type { ActionConstructor, Game, Transition, Verdict } from 'turnsmith';

export interface Boat {
  readonly name: string;
  readonly capacity: number;
  /** The weights of the crates aboard. */
  readonly cargo: readonly number[];
}

/** `crate` is a place on the dock, and `boat` a place among the boats. */
export type Load = { readonly type: 'load'; readonly crate: number; readonly boat: number };
export type Prize = { readonly type: 'prize'; readonly prize: 'coin' | 'turn' };
export type Move = Load | Prize;

/** What both players see. */
export interface Harbour {
  readonly turn: number;
  readonly seat: number;
  readonly dock: readonly number[];
  readonly boats: readonly Boat[];
  readonly coins: readonly number[];
  readonly cratesToCome: number;
  readonly prizeDue: boolean;
}

export interface State {
  readonly harbour: Harbour;
  /** Face down, so it is no part of the view. */
  readonly pile: readonly number[];
}

export type FerryGame = Game<State, Harbour, Move, { readonly seed: number }>;

const DOCK_SIZE = 4;
export const PRIZES: readonly Prize[] = [
  { type: 'prize', prize: 'coin' },
  { type: 'prize', prize: 'turn' },
];
const CRATES = [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5];
const BOATS: readonly Boat[] = [
  { name: 'Skiff', capacity: 6, cargo: [] },
  { name: 'Sloop', capacity: 8, cargo: [] },
  { name: 'Barge', capacity: 10, cargo: [] },
];

export function roomOn({ capacity, cargo }: Boat): number {
  return cargo.reduce((room, weight) => room - weight, capacity);
}

function verify(harbour: Harbour, move: unknown): Verdict {
  const { type, crate, boat, prize } = Object(move) as Record<string, unknown>;
  if (harbour.prizeDue) {
    const isPrize = type === 'prize' && PRIZES.some((option) => option.prize === prize);
    return isPrize ? OK : refuse('prize-first', 'Choose your prize first.');
  }
  const weight = harbour.dock.find((_, place) => place === crate);
  const target = harbour.boats.find((_, place) => place === boat);
  if (type !== 'load' || !weight || !target) return refuse('not-a-load', 'Load a crate onto a boat.');
  if (weight <= roomOn(target)) return OK;
  return refuse('too-heavy', `That would sink the ${target.name}: it has room for ${roomOn(target)}.`);
}

export function legalLoads(harbour: Harbour): Load[] {
  return harbour.dock
    .flatMap((_, crate) => harbour.boats.map((_boat, boat): Load => ({ type: 'load', crate, boat })))
    .filter((move) => verify(harbour, move).ok);
}

function pay(harbour: Harbour, coins: number): Harbour {
  return { ...harbour, coins: harbour.coins.with(harbour.seat, harbour.coins[harbour.seat]! + coins) };
}

function passTurn(harbour: Harbour): Harbour {
  return { ...harbour, seat: 1 - harbour.seat, turn: harbour.turn + 1 };
}

function load({ harbour, pile }: State, move: Load): Transition<State, never> {
  const boat = harbour.boats[move.boat]!;
  const weight = harbour.dock[move.crate]!;
  const sails = weight === roomOn(boat);
  const loaded: Harbour = {
    ...harbour,
    dock: harbour.dock.toSpliced(move.crate, 1, ...pile.slice(0, 1)),
    boats: harbour.boats.with(move.boat, { ...boat, cargo: sails ? [] : [...boat.cargo, weight] }),
    cratesToCome: Math.max(0, pile.length - 1),
    prizeDue: sails,
  };
  const next = sails ? pay(loaded, boat.cargo.length + 1) : passTurn(loaded);
  return { state: { harbour: next, pile: pile.slice(1) }, revealed: pile.length > 0 };
}

function takePrize({ harbour, pile }: State, { prize }: Prize): Transition<State, never> {
  const paid = { ...harbour, prizeDue: false };
  return { state: { harbour: prize === 'coin' ? passTurn(pay(paid, 1)) : paid, pile } };
}

export const ferry: FerryGame = {
  id: 'ferry',
  setup({ seed }) {
    const crates = createRandom(seed).shuffle(CRATES);
    const [dock, pile] = [crates.slice(0, DOCK_SIZE), crates.slice(DOCK_SIZE)];
    const start = { turn: 0, seat: 0, coins: [0, 0], prizeDue: false };
    return { harbour: { ...start, dock, boats: BOATS, cratesToCome: pile.length }, pile };
  },
  request({ harbour }) {
    const { seat, turn } = harbour;
    if (harbour.prizeDue) return { kind: 'reward', seat, turn, options: PRIZES };
    return legalLoads(harbour).length > 0 ? { kind: 'action', seat, turn } : null;
  },
  view: ({ harbour }) => harbour,
  verify,
  apply: (state, move) => (move.type === 'load' ? load(state, move) : takePrize(state, move)),
  outcome(state) {
    const { coins } = state.harbour;
    const leaders = [0, 1].filter((seat) => coins[seat] === Math.max(...coins));
    return { scores: coins, winners: ferry.request(state) ? [] : leaders };
  },
  sampleMove: (harbour, random) => random.pick<Move>(harbour.prizeDue ? PRIZES : legalLoads(harbour)),
};

/** A load in the making, and also one step towards it: a crate or a boat, in either order. */
export type Choice = { readonly crate?: number; readonly boat?: number };

export type FerryConstructors = {
  readonly load: ActionConstructor<{ game: FerryGame; draft: Choice; modification: Choice }>;
};

/** How a person builds a move. Core brings the constructor for prizes. */
export const ferryConstructors: FerryConstructors = {
  load: {
    start: () => ({}),
    modify: (draft, choice) => ({ ...draft, ...choice }),
    getAction({ crate, boat }) {
      if (crate === undefined) return refuse('no-crate', 'Pick a crate from the dock.');
      if (boat === undefined) return refuse('no-boat', 'Pick a boat for it.');
      return propose({ type: 'load', crate, boat });
    },
    targets: (draft, { view }) =>
      legalLoads(view).flatMap(({ crate, boat }) => [
        ...(boat === (draft.boat ?? boat) ? [{ crate }] : []),
        ...(crate === (draft.crate ?? crate) ? [{ boat }] : []),
      ]),
  },
};
