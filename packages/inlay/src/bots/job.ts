import { PIECES } from '../board/pieces.js';
import type { HeldPuzzle } from '../board/puzzle.js';
import { bitOf, tallyOf } from './bag.js';
import { mix, type Counts, type Kind, type Recipe } from './recipes.js';

/** A recipe that a job can still follow. */
export interface Way {
  readonly recipe: Recipe;
  /** How many pieces it still takes. */
  readonly left: number;
  /** The tally of those pieces. */
  readonly rest: number;
  /** The tally of all that the full puzzle would hold. */
  readonly whole: number;
}

/**
 * A puzzle as the search sees it: which pieces are on it, but not where. Leaving the cells open
 * until a move is made turns the hundreds of placements on a puzzle into at most nine.
 */
export class Job {
  readonly puzzle: HeldPuzzle;
  readonly reward: Kind;
  /** Every piece on the puzzle. */
  readonly pieces: readonly Kind[];
  /** The pieces that the search has added. */
  readonly added: Counts;
  /** Shortest first. */
  readonly ways: readonly Way[];
  /** The tally of all pieces that some way can use. */
  readonly wanted: number;
  readonly hash: number;
  /** The evaluation's memo. */
  readonly efforts: Map<number, number> = new Map();
  readonly #family: Map<number, Job>;
  readonly #links: (Job | undefined)[] = [];

  private constructor(
    puzzle: HeldPuzzle,
    pieces: readonly Kind[],
    added: Counts,
    ways: readonly Way[],
    hash: number,
    family: Map<number, Job>,
  ) {
    this.puzzle = puzzle;
    this.reward = PIECES.indexOf(puzzle.reward);
    this.pieces = pieces;
    this.added = added;
    this.ways = ways;
    this.wanted = ways.reduce((tally, way) => tally | way.rest, 0);
    this.hash = hash;
    this.#family = family;
  }

  /** `number` tells the puzzles of one search apart. */
  static start(puzzle: HeldPuzzle, recipes: readonly Recipe[], number: number): Job {
    const none = PIECES.map(() => 0);
    const pieces = puzzle.placed.map(({ piece }) => PIECES.indexOf(piece));
    const ways = recipes.map((recipe) => {
      const whole = recipe.counts.slice();
      for (const kind of pieces) whole[kind]!++;
      return { recipe, left: recipe.tiles.length, rest: tallyOf(recipe.counts), whole: tallyOf(whole) };
    });
    return new Job(
      puzzle,
      pieces,
      none,
      ways.sort((a, b) => a.left - b.left),
      mix(77, number),
      new Map(),
    );
  }

  get full(): boolean {
    return this.ways[0]!.left === 0;
  }

  /** The job with one more piece, which must be `wanted`. */
  with(kind: Kind): Job {
    return (this.#links[kind] ??= this.#extended(kind));
  }

  #extended(kind: Kind): Job {
    const added = this.added.slice();
    added[kind]!++;
    const key = added.reduce((sum, count) => sum * 32 + count);
    let job = this.#family.get(key);
    if (job) return job;
    const ways: Way[] = [];
    for (const { recipe, left, rest, whole } of this.ways) {
      const spare = recipe.counts[kind]! - added[kind]!;
      if (spare >= 0) ways.push({ recipe, left: left - 1, rest: rest & ~bitOf(kind, spare), whole });
    }
    job = new Job(this.puzzle, [...this.pieces, kind], added, ways, mix(this.hash, kind), this.#family);
    this.#family.set(key, job);
    return job;
  }
}
