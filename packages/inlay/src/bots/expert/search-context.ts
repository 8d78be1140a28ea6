import { maskOfRows } from '../../board/mask.js';
import type { PieceCounts } from '../../board/pieces.js';
import { held, type HeldPuzzle, type Puzzle } from '../../board/puzzle.js';
import type { Bag } from '../bag.js';
import { Evaluation } from '../evaluation.js';
import type { Job } from '../job.js';
import type { RecipeBook } from '../recipes.js';
import { jobFor } from '../situation.js';
import type { Offers } from '../stock.js';
import { WEIGHTS } from '../weights.js';
import { SideReader } from './side-reader.js';

/** What all the searches behind one move share. */
export class SearchContext {
  /** A count of the work done so far, in positions judged. */
  work: number = 0;
  readonly weights: Float32Array;
  readonly own: SideReader;
  readonly rival: SideReader;
  /** Picks the placements that are worth a look. */
  readonly evaluation: Evaluation;
  readonly offers: Map<number, Offers> = new Map();
  readonly #book: RecipeBook;
  readonly #cards = new Map<Puzzle, Job>();
  #jobs = 0;

  constructor(weights: Float32Array, reserve: PieceCounts, book: RecipeBook) {
    this.weights = weights;
    this.own = new SideReader(weights, 0);
    this.rival = new SideReader(weights, 1);
    this.evaluation = new Evaluation(WEIGHTS, reserve);
    this.#book = book;
  }

  heldJob(puzzle: HeldPuzzle, bags: readonly Bag[]): Job {
    return jobFor(this.#book, puzzle, this.#jobs++, bags);
  }

  cardJob(card: Puzzle): Job {
    let job = this.#cards.get(card);
    if (!job) this.#cards.set(card, (job = this.heldJob(held(card, [], maskOfRows(card.rows)), [])));
    return job;
  }
}
