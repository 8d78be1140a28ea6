import { createRandom } from '@turnsmith/core';
import { cellsOf } from '../board/mask.js';
import { PIECES } from '../board/pieces.js';
import type { InlayMove, Placement } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import type { Evaluation } from './evaluation.js';
import type { Job } from './job.js';
import type { Fitting, Position } from './position.js';
import {
  findRecipes,
  lookUp,
  mix,
  TILES,
  type Kind,
  type Recipe,
  type RecipeBook,
  type TilingPiece,
} from './recipes.js';
import { search, type Effort } from './search.js';
import { situationOf, type Situation } from './situation.js';
import { bestFinish } from './touches.js';
import type { Weights } from './weights.js';

/** Everything that makes one bot play differently from another. */
export interface BotProfile extends Effort {
  readonly weights: Weights;
}

const TOUCH_BREADTH = 24;
const MAX_SPOTS = 4;

function placementOf(job: Job, { kind, mask }: TilingPiece): Placement {
  return { puzzle: job.puzzle.id, piece: PIECES[kind]!, cells: cellsOf(mask) };
}

export function isFittings(choice: Position['choice']): choice is readonly Fitting[] {
  return Array.isArray(choice);
}

/** The recipe that a line follows for a puzzle. */
function plannedRecipe(evaluation: Evaluation, line: readonly Position[], first: Job): Recipe {
  const last = line
    .flatMap(({ choice }) => (isFittings(choice) ? choice : []))
    .findLast(({ job }) => job.puzzle === first.puzzle)!;
  const { supply, owned } = line.at(-1)!;
  return last.job
    .with(last.kind)
    .ways.reduce((a, b) =>
      evaluation.costOf(b, supply, owned) < evaluation.costOf(a, supply, owned) ? b : a,
    ).recipe;
}

/** Of the spots that keep to the recipe, the one that leaves the most other ways open. */
function bestSpot(open: number, kind: Kind, recipe: Recipe, book: RecipeBook): TilingPiece {
  const rest = recipe.counts.with(kind, recipe.counts[kind]! - 1);
  const spots = recipe.tiles.filter((tile) => tile.kind === kind);
  if (recipe.tiles.length === 1) return spots[0]!;
  for (const tile of TILES) {
    if (spots.length >= MAX_SPOTS) break;
    if (tile.kind !== kind || (tile.mask & ~open) !== 0 || spots.includes(tile)) continue;
    if (findRecipes(open & ~tile.mask, rest, 0).length > 0) spots.push(tile);
  }
  const freedom = spots.map(({ mask }) =>
    lookUp(book, open & ~mask).reduce((sum, { tiles }) => sum + 1 / 8 ** tiles.length, 0),
  );
  return spots[freedom.indexOf(Math.max(...freedom))]!;
}

function moveOf(placements: readonly Placement[]): InlayMove {
  return placements.length > 1 ? { type: 'master', placements } : { type: 'place', ...placements[0]! };
}

/** The move that starts a line, with cells that leave room for the rest of it. */
export function firstMoveOf(line: readonly Position[], evaluation: Evaluation, book: RecipeBook): InlayMove {
  const { choice } = line[0]!;
  if (!isFittings(choice)) return { ...choice };
  return moveOf(
    choice.map(({ job, kind }) =>
      placementOf(job, bestSpot(job.puzzle.open, kind, plannedRecipe(evaluation, line, job), book)),
    ),
  );
}

/** A move for each action of a line. The rewards between them are left out. */
export function actionsOf(line: readonly Position[], evaluation: Evaluation, book: RecipeBook): InlayMove[] {
  const begun = new Map<Job['puzzle'], { open: number; recipe: Recipe }>();
  const place = ({ job, kind }: Fitting): Placement => {
    const { puzzle } = job;
    const { open, recipe } = begun.get(puzzle) ?? {
      open: puzzle.open,
      recipe: plannedRecipe(evaluation, line, job),
    };
    const spot = bestSpot(open, kind, recipe, book);
    const rest = open & ~spot.mask;
    const counts = recipe.counts.with(kind, recipe.counts[kind]! - 1);
    const tiles = recipe.tiles.includes(spot)
      ? recipe.tiles.filter((tile) => tile !== spot)
      : findRecipes(rest, counts, 0)[0]!.tiles;
    begun.set(puzzle, { open: rest, recipe: { counts, tiles } });
    return placementOf(job, spot);
  };
  return line.map(({ choice }) => (isFittings(choice) ? moveOf(choice.map(place)) : { ...choice }));
}

function finishingTouch({ start }: Situation): InlayMove {
  const { next } = bestFinish(start.jobs, start.supply, TOUCH_BREADTH);
  return next
    ? { type: 'place', ...placementOf(next.job, next.way.recipe.tiles[0]!) }
    : { type: 'endFinishingTouches' };
}

/** The move of the view's seat. It depends on the view, the profile and the seed alone. */
export function decide(view: InlayView, profile: BotProfile, seed: number, book: RecipeBook): InlayMove {
  if (view.phase === 'finished' || view.seat !== view.activeSeat) {
    throw new RangeError(`Seat ${view.seat} has no move to make.`);
  }
  if (view.reward?.options.length === 1) return { type: 'chooseReward', piece: view.reward.options[0]! };
  const situation = situationOf(view, profile.weights, book);
  if (view.phase === 'finishingTouches') return finishingTouch(situation);

  const line = search(situation, profile, createRandom(mix(mix(seed, view.turn), view.actionsLeft)));
  return firstMoveOf(line, situation.evaluation, book);
}
