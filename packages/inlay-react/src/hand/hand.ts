import type { SeatControls } from '@turnsmith/core';
import {
  orientationsOf,
  type InlayActionConstructors,
  type Piece,
  type Placement,
  type Shape,
} from '@turnsmith/inlay';
import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { centerOf, Landings, type Point } from './landing.js';

export type Manager = SeatControls<InlayActionConstructors>;

/** A point on one of the player's puzzles, and how many cells from it a piece may snap. */
export interface Aim extends Point {
  readonly puzzle: string;
  readonly reach: number;
}

/** Where the held piece would land. */
export interface Ghost extends Placement {
  readonly fits: boolean;
}

/** One of the player's own pieces, as it is turned. */
interface Held {
  readonly piece: Piece;
  readonly shape: Shape;
}

export interface HandState {
  readonly held: Held | null;
  /** The picture of a card or a reserve piece that is being dragged. */
  readonly cargo: ReactNode;
  /** Whether a small screen gives the puzzles the market's room. Never set during a drag, whose target must stay put. */
  readonly closeUp: boolean;
}

/** In cells. A finger is less exact than a mouse, and its tap on a card means the nearest fit on that card. */
export const REACH = { exact: 0.75, touchDrag: 1.25, touchTap: 25 } as const;

export function aimAtCell(puzzle: string, cell: number): Aim {
  return { puzzle, ...centerOf([cell]), reach: REACH.exact };
}

function isSameGhost(a: Ghost | null, b: Ghost | null): boolean {
  if (!a || !b) return a === b;
  return (
    a.puzzle === b.puzzle && a.fits === b.fits && a.cells.every((cell, index) => cell === b.cells[index])
  );
}

/** What the player holds and where it hovers. None of it is draft state, so the manager never hears of it. */
export class Hand {
  readonly store: StoreApi<HandState> = createStore<HandState>(() => ({
    held: null,
    cargo: null,
    closeUp: false,
  }));
  /** It changes during a drag, so it has a store of its own, to which no component's render is tied. */
  readonly ghost: StoreApi<Ghost | null> = createStore<Ghost | null>(() => null);
  /** Whether the last press was a finger's. */
  isTouch = false;

  readonly #manager: Manager;
  #aims: readonly (Aim | null)[] = [];
  #targets: { readonly state: object; readonly placements: readonly Placement[] } | undefined;
  #landings: { readonly state: object; readonly held: Held; readonly on: Map<string, Landings> } | undefined;

  constructor(manager: Manager) {
    this.#manager = manager;
  }

  get state(): HandState {
    return this.store.getState();
  }

  /** The constructor's targets for one piece. They are asked for once per draft, not once per pointer move. */
  fitsOf(piece: Piece): Placement[] {
    const { state } = this.#manager;
    if (this.#targets?.state !== state) {
      const targets = this.#manager.targets(state.actionType === 'master' ? 'master' : 'place');
      this.#targets = { state, placements: targets.filter((target) => 'cells' in target) };
    }
    return this.#targets.placements.filter((placement) => placement.piece === piece);
  }

  hold(piece: Piece, shape: Shape = orientationsOf(piece)[0]!): void {
    this.#aims = [];
    this.ghost.setState(null, true);
    this.store.setState({ held: { piece, shape } });
  }

  carry(cargo: ReactNode): void {
    this.store.setState({ cargo });
  }

  putDown(): void {
    this.ghost.setState(null, true);
    this.store.setState({ held: null });
  }

  setCloseUp(closeUp: boolean): void {
    this.store.setState({ closeUp });
  }

  turn(change: (shape: Shape) => Shape): void {
    const { held } = this.state;
    if (!held) return;
    this.store.setState({ held: { ...held, shape: change(held.shape) } });
    this.aim(...this.#aims);
  }

  /** The first aim with a fit in reach wins. If none has one, the ghost clashes at the first. */
  aim(...aims: readonly (Aim | null)[]): void {
    this.#aims = aims;
    const { held } = this.state;
    let ghost: Ghost | null = null;
    for (const aim of aims) {
      if (!aim || !held || ghost?.fits) continue;
      const landings = this.#landingsOn(aim.puzzle, held);
      // A piece with one place on a card can be meant for no other.
      const fit = landings.onlyFit ?? landings.nearestFit(aim, aim.reach);
      if (fit || !ghost)
        ghost = {
          puzzle: aim.puzzle,
          piece: held.piece,
          cells: fit ?? landings.cellsAt(aim),
          fits: fit !== null,
        };
    }
    if (!isSameGhost(ghost, this.ghost.getState())) this.ghost.setState(ghost, true);
  }

  #landingsOn(puzzle: string, held: Held): Landings {
    const { state } = this.#manager;
    if (this.#landings?.state !== state || this.#landings.held !== held)
      this.#landings = { state, held, on: new Map() };
    const { on } = this.#landings;
    if (!on.has(puzzle)) {
      const fits = this.fitsOf(held.piece).flatMap((fit) => (fit.puzzle === puzzle ? [fit.cells] : []));
      on.set(puzzle, new Landings(fits, held.shape));
    }
    return on.get(puzzle)!;
  }
}
