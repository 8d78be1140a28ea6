import type { Bag } from '../bag.js';
import type { Job } from '../job.js';
import { FEATURE } from './features.js';
import { countAt, createNeeds, LEVELS, tallyMinus, tallyPlus, type Need } from './needs.js';
import { NOTHING, termOf, type Inputs, type Term } from './network.js';

/** What lies in front of a player. */
export interface Holdings {
  readonly supply: Bag;
  readonly owned: Bag;
  readonly jobs: readonly Job[];
}

export function blankInputs(): Inputs {
  const jobs: Inputs['jobs'] = [NOTHING, NOTHING, NOTHING, NOTHING];
  return {
    gate: NOTHING,
    table: NOTHING,
    owned: NOTHING,
    prospects: NOTHING,
    spare: NOTHING,
    load: NOTHING,
    jobs,
  };
}

export function sideTermsOf({ owned, prospects, spare, load, jobs }: Inputs): Term[] {
  return [owned, prospects, spare, load, ...jobs];
}

/** The tally of the pieces that a player will own once the puzzles in hand have paid. */
export function prospectsOf({ owned, jobs }: Holdings): number {
  return jobs.reduce((tally, job) => tallyPlus(tally, job.reward), owned.tally);
}

function rankOf({ ways, puzzle }: Job): number {
  return 8 * ways[0]!.left + puzzle.points;
}

/** Turns a player's pieces and puzzles into the network's terms, for the seat to move (0) or for a rival (1). */
export class SideReader {
  readonly #weights: Float32Array;
  readonly #whose: number;
  readonly #needOf = createNeeds();
  readonly #jobs = new Map<number, Term>();
  readonly #cards = new Map<number, Term>();
  readonly #pieces = [new Map<number, Term>(), new Map<number, Term>()];
  readonly #spares = new Map<number, Term>();
  readonly #loads = new Map<number, Term>();
  readonly #queue: Job[] = [];

  constructor(weights: Float32Array, whose: 0 | 1) {
    this.#weights = weights;
    this.#whose = whose;
  }

  /** The puzzles nearest to full have the first pick of the supply, and later ones may count on their rewards. */
  read({ supply, owned, jobs }: Holdings, inputs: Inputs): void {
    const queue = this.#queued(jobs);
    let spare = supply.tally;
    let prospects = owned.tally;
    let movable = 0;
    let oneShort = 0;
    let twoShort = 0;
    let backlog = 0;
    for (let at = 0; at < jobs.length; at++) {
      const need = this.#needOf(queue[at]!, spare, prospects);
      spare = tallyMinus(spare, need.used);
      prospects = tallyPlus(prospects, need.job.reward);
      backlog += need.left + need.fetch;
      if (need.used !== 0) movable++;
      if (need.busy + need.fetch === 0 && need.left === 1) oneShort++;
      if (need.busy + need.fetch === 0 && need.left === 2) twoShort++;
      inputs.jobs[at] = this.#jobTerm(need);
    }
    for (let at = jobs.length; at < inputs.jobs.length; at++) inputs.jobs[at] = NOTHING;
    inputs.owned = this.#piecesTerm(owned.tally, 0);
    inputs.prospects = this.#piecesTerm(prospects, 1);
    inputs.spare = this.#spareTerm(spare);
    inputs.load = this.#loadTerm(jobs.length, movable, oneShort, twoShort, backlog);
  }

  /** How well a face-up card suits a player with the pieces of this tally. */
  cardTerm(job: Job, pieces: number): Term {
    const { left, fetch } = this.#needOf(job, pieces, pieces);
    const { points, color } = job.puzzle;
    const [actions, black, level] = [left + fetch - 1, Number(color === 'black'), LEVELS[job.reward]! - 1];
    const [worth, reward] = [
      FEATURE.cardPoints(this.#whose, points, actions),
      FEATURE.cardReward(this.#whose, black, level, actions),
    ];
    const key = (worth << 12) | reward;
    return this.#cards.get(key) ?? this.#keep(this.#cards, key, [worth, reward]);
  }

  #queued(jobs: readonly Job[]): readonly Job[] {
    const queue = this.#queue;
    for (let count = 0; count < jobs.length; count++) {
      const job = jobs[count]!;
      let at = count;
      for (; at > 0 && rankOf(queue[at - 1]!) > rankOf(job); at--) queue[at] = queue[at - 1]!;
      queue[at] = job;
    }
    return queue;
  }

  #keep(memo: Map<number, Term>, key: number, features: readonly number[]): Term {
    const term = termOf(this.#weights, features);
    memo.set(key, term);
    return term;
  }

  #jobTerm({ job, left, busy, fetch }: Need): Term {
    const whose = this.#whose;
    const points = Math.min(7, job.puzzle.points);
    const placed = Math.min(3, job.pieces.length);
    const work = (Math.min(7, left) * 4 + Math.min(3, busy)) * 4 + Math.min(3, fetch);
    const key = ((work * 8 + points) * 16 + job.reward) * 4 + placed;
    return (
      this.#jobs.get(key) ??
      this.#keep(this.#jobs, key, [
        FEATURE.jobWork(whose, left - 1, busy, fetch),
        FEATURE.jobPoints(whose, points, left - 1, Number(busy + fetch === 0)),
        FEATURE.jobReward(whose, job.reward, left + fetch - 1),
        FEATURE.jobPieces(whose, placed, left - 1),
      ])
    );
  }

  #piecesTerm(tally: number, when: number): Term {
    const known = this.#pieces[when]!.get(tally);
    if (known) return known;
    const features: number[] = [];
    const first = FEATURE.piece(this.#whose, when, 0, 0);
    for (let bit = 0; tally >> bit !== 0; bit++) if ((tally >> bit) & 1) features.push(first + bit);
    features.push(FEATURE.pieceCount(this.#whose, when, features.length - 2));
    for (let level = 4, count = 0; level > 1; level--) {
      features.push(FEATURE.levelCount(this.#whose, when, level - 2, (count += countAt(tally, level))));
    }
    return this.#keep(this.#pieces[when]!, tally, features);
  }

  #spareTerm(tally: number): Term {
    let key = 0;
    for (let level = 1; level <= 4; level++) key = key * 4 + Math.min(3, countAt(tally, level));
    const known = this.#spares.get(key);
    if (known) return known;
    const features = [1, 2, 3, 4].map((level) =>
      FEATURE.spare(this.#whose, level - 1, countAt(tally, level)),
    );
    return this.#keep(this.#spares, key, features);
  }

  #loadTerm(jobs: number, movable: number, oneShort: number, twoShort: number, backlog: number): Term {
    const key = (((backlog * 5 + jobs) * 5 + movable) * 5 + oneShort) * 5 + twoShort;
    return (
      this.#loads.get(key) ??
      this.#keep(this.#loads, key, [
        FEATURE.hand(this.#whose, jobs, movable),
        FEATURE.nearlyFull(this.#whose, oneShort, twoShort),
        FEATURE.backlog(this.#whose, backlog),
      ])
    );
  }
}
