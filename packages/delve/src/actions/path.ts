import {
  OK,
  propose,
  refuse,
  type ActionConstructor,
  type Refusal,
  type Verdict,
  phrase,
} from '@turnsmith/core';
import { sameCell, type Cell } from '../cells/cell.js';
import { distancesFrom } from '../cells/flood.js';
import type { Delve } from '../rules/delve.js';
import { tileAt, UNSEEN } from '../rules/tiles.js';
import type { DelveBoard, DelveMove, DelveView, StepMove } from '../rules/types.js';
import { STEPS } from '../rules/verify.js';
import { closestKnownTo, edgeOfTheDark, nearestLoot, routeTo } from './routes.js';
import { tracePath, walk } from './trace.js';

/** A path in the making. */
export interface PathDraft {
  readonly steps: readonly StepMove[];
  /** Why the last route could not be laid, if it could not. */
  readonly problem: Refusal | null;
}

/**
 * A step or a wait is added to the path. `route` goes on from the path's end if that fits in the turn, and
 * otherwise starts again from the hero; an unseen tile is approached as far as the hero knows the way.
 * `explore` routes to the nearest key, or chest that can be opened or searched, and with none to the edge of
 * the dark. With a monster in sight, a route is cut to this turn's steps.
 */
export type PathModification =
  | StepMove
  | {
      readonly type: 'route';
      readonly to: Cell;
      /** Only on a target where stopping would cost a life: how many monsters would strike. `modify` ignores it. */
      readonly attackers?: number;
    }
  | { readonly type: 'explore' };

/** The hero's path. With no monster in sight it may run over many turns. */
export interface PathAction {
  readonly game: Delve;
  readonly draft: PathDraft;
  readonly modification: PathModification;
}

export const NO_STEPS: Refusal = refuse('no-path', 'Choose where to go.');
const NO_WAY = refuse('no-way', 'You know no way there.');
const LONGER_STRIDE = refuse('longer-stride', 'You took the swift boots, so choose your path anew.');
const ALL_SEEN = refuse('all-seen', 'You have seen all that you can reach.');

function isLegal(view: DelveView, steps: readonly StepMove[]): boolean {
  return !walk(view, steps).steps.at(-1)?.refused;
}

function isTooLong(view: DelveView, steps: readonly StepMove[]): boolean {
  return view.monsters.length > 0 && steps.length > view.stepsLeft;
}

function routeFromHero(view: DelveView, target: Cell | null, problem: Refusal): PathDraft {
  const steps = target && routeTo(view, target);
  if (!steps) return { steps: [], problem };
  return { steps: isTooLong(view, steps) ? steps.slice(0, view.stepsLeft) : steps, problem: null };
}

function route(draft: PathDraft, to: Cell, view: DelveView): PathDraft {
  // Beyond the map's edge looks no different from the dark.
  if ((view.tiles[to.y]?.[to.x] ?? UNSEEN) === UNSEEN)
    return routeFromHero(view, closestKnownTo(view, to), NO_WAY);
  if (draft.steps.length > 0 && isLegal(view, draft.steps)) {
    const { board } = walk(view, draft.steps);
    if (sameCell(board.hero, to)) return draft;
    const onward = routeTo(board, to);
    if (onward && draft.steps.length + onward.length <= view.stepsLeft)
      return { steps: [...draft.steps, ...onward], problem: null };
  }
  return routeFromHero(view, to, NO_WAY);
}

function addStep(draft: PathDraft, step: StepMove, view: DelveView): PathDraft {
  // A path ends at the stairs. A refused step is replaced, so that it need not be taken back first.
  const walked = walk(view, draft.steps);
  if (walked.board.status !== 'playing') return draft;
  const legal = walked.steps.filter(({ refused }) => !refused).length;
  const kept = isTooLong(view, draft.steps) ? Math.min(legal, view.stepsLeft) : legal;
  return { steps: [...draft.steps.slice(0, kept), step], problem: null };
}

/** Stops a plan as soon as the light shows a monster that it did not show when the plan was made. */
export function watchForMonsters(planned: DelveBoard, now: DelveBoard): Verdict {
  const isNew = now.monsters.some(({ id }) => !planned.monsters.some((known) => known.id === id));
  return isNew ? refuse('monster-in-sight', 'A monster came into sight, so you stopped.') : OK;
}

export const path: ActionConstructor<PathAction> = {
  label: 'Plan a path',
  spansTurns: true,
  start: () => ({ steps: [], problem: null }),

  modify(draft, modification, { view }) {
    if (modification.type === 'route') return route(draft, modification.to, view);
    if (modification.type === 'explore')
      return routeFromHero(view, nearestLoot(view) ?? edgeOfTheDark(view), ALL_SEEN);
    return addStep(draft, modification, view);
  },

  getAction({ steps, problem }, { view }) {
    if (steps.length === 0) return problem ?? NO_STEPS;
    if (isTooLong(view, steps)) {
      return refuse(
        'too-far',
        phrase(
          "With a monster in sight you can plan only this turn's {stepsLeft, plural, one {one step} other {# steps}}.",
          { stepsLeft: view.stepsLeft },
        ),
      );
    }
    const walked = walk(view, steps);
    const isComplete = walked.board.status !== 'playing' || walked.steps.at(-1)!.endsTurn;
    return propose<DelveMove>(...steps, ...(isComplete ? [] : [{ type: 'endTurn' } as const]));
  },

  /** The next single steps, and routes to the tiles that this turn's remaining steps can reach. */
  targets({ steps }, { view }) {
    const spare = view.stepsLeft - steps.length;
    if (spare <= 0 || !isLegal(view, steps)) return [];
    const { board } = walk(view, steps);
    const targets: PathModification[] = STEPS.filter((step) => isLegal(view, [...steps, step]));
    for (const { cell, value } of distancesFrom(
      board.hero,
      (next) => (tileAt(board, next) ?? 'rock') !== 'rock',
    )) {
      if (value > spare) break;
      const onward = value > 0 && routeTo(board, cell);
      if (!onward || onward.length > spare) continue;
      const { steps: traced, attackers } = tracePath(view, [...steps, ...onward]);
      if (!traced.at(-1)?.refused)
        targets.push({ type: 'route', to: cell, ...(attackers > 0 && { attackers }) });
    }
    return targets;
  },

  // The plan ends its turn where the old stride ran out, which would now waste a turn.
  continuePlan: (plan, { view }) =>
    view.hero.stride === plan.view.hero.stride ? watchForMonsters(plan.view, view) : LONGER_STRIDE,
};
