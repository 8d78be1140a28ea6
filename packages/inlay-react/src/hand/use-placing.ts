import type { ActionState } from '@turnsmith/core';
import {
  rotateShape,
  shapeOf,
  type InlayActionConstructors,
  type Placement,
  type PlacementEdit,
  type Shape,
} from '@turnsmith/inlay';
import { useActionState, useCreator, useManager } from '../hooks.js';
import { useSurface } from '../table/surface-context.js';
import { REACH } from './hand.js';
import { centerOf, Landings, liesAs } from './landing.js';

const NONE: readonly Placement[] = [];

export function draftedPlacements(state: ActionState<InlayActionConstructors>): readonly Placement[] {
  return state.actionType === 'place' || state.actionType === 'master' ? state.draft.placements : NONE;
}

/** Moves pieces between the hand and the draft. */
export interface Placing {
  readonly placements: readonly Placement[];
  /** Opens `place`, unless Master is open. */
  readonly open: () => void;
  /** Drafts the held piece where its ghost is. One that clashes is drafted too, so that Confirm says why not. */
  readonly drop: () => void;
  /** Takes a drafted piece into the hand. */
  readonly lift: (index: number) => void;
  /** Puts the held piece back, or else the last drafted one. */
  readonly putBack: () => void;
  /** Turns the held piece, or else the last drafted one where it lies. */
  readonly turn: (change: (shape: Shape) => Shape) => void;
}

/** Joins as a creator of `place` and of `master`. */
export function usePlacing(): Placing {
  const manager = useManager();
  const { hand } = useSurface();
  const letGo = { onActionCanceled: () => hand.putDown(), onActionConfirmed: () => hand.putDown() };
  const place = useCreator('place', letGo);
  const master = useCreator('master', letGo);
  const placements = useActionState(draftedPlacements);

  // Read from the manager: a drag keeps these functions for longer than one render.
  const drafted = (): readonly Placement[] => draftedPlacements(manager.state);
  const isMaster = (): boolean => manager.state.actionType === 'master';
  const edit = (change: PlacementEdit): void => (isMaster() ? master : place).modify(change);

  function turnInPlace({ puzzle, piece, cells }: Placement, change: (shape: Shape) => Shape): void {
    edit({ remove: drafted().length - 1 });
    const [center, turned] = [centerOf(cells), change(shapeOf(cells))];
    const fits = hand.fitsOf(piece).flatMap((fit) => (fit.puzzle === puzzle ? [fit.cells] : []));
    // Turns that fit nowhere near are skipped, so that each press shows another way to place the piece.
    let next: readonly number[] | null = null;
    for (let shape = turned, tries = 0; !next && tries < 4; tries++, shape = rotateShape(shape)) {
      if (tries > 0 && liesAs(cells, shape)) continue;
      const alike = fits.filter((fit) => liesAs(fit, shape));
      next = new Landings(alike, shape).nearestFit(center, REACH.exact);
    }
    edit({ puzzle, piece, cells: next ?? new Landings([], turned).cellsAt(center) });
  }

  return {
    placements,
    open() {
      if (!isMaster()) manager.requestAction('place');
    },
    drop() {
      const ghost = hand.ghost.getState();
      hand.putDown();
      if (ghost) edit({ puzzle: ghost.puzzle, piece: ghost.piece, cells: ghost.cells });
    },
    lift(index) {
      const placement = drafted()[index];
      if (!placement) return;
      edit({ remove: index });
      hand.hold(placement.piece, shapeOf(placement.cells));
    },
    putBack() {
      if (hand.state.held) hand.putDown();
      else if (drafted().length > 0) edit({ remove: drafted().length - 1 });
      if (drafted().length === 0 && !isMaster()) manager.cancel();
    },
    turn(change) {
      const last = drafted().at(-1);
      if (hand.state.held) hand.turn(change);
      else if (last) turnInPlace(last, change);
    },
  };
}
