import { levelOf, PIECES } from '../../board/pieces.js';
import { priceList, priceOf } from '../bag.js';
import type { Job } from '../job.js';
import { mix, type Kind } from '../recipes.js';

/** What the cheapest way to fill a puzzle takes. */
export interface Need {
  readonly job: Job;
  readonly supply: number;
  readonly owned: number;
  /** Placements. */
  readonly left: number;
  /** Pieces that are owned, but not at hand. */
  readonly busy: number;
  /** Actions to get the pieces that are not owned. */
  readonly fetch: number;
  /** The tally of the pieces at hand that it uses. */
  readonly used: number;
}

/** The lowest of each kind's three bits in a tally. */
const FIRSTS = 0o111111111;
const MEMO_SIZE = 1 << 14;

export const LEVELS: readonly number[] = PIECES.map(levelOf);
const BUSY_PRICES = priceList(LEVELS.map(() => 0.45));
const LACKING_PRICES = priceList(LEVELS.map((level) => 0.8 + 0.3 * level));
const ONE_EACH = priceList(LEVELS.map(() => 1));
const LEVEL_BITS = [1, 2, 3, 4].map((level) =>
  LEVELS.reduce((bits, own, kind) => (own === level ? bits | (7 << (3 * kind)) : bits), 0),
);

/** How many pieces of a level a tally holds. */
export function countAt(tally: number, level: number): number {
  return priceOf(tally & LEVEL_BITS[level - 1]!, ONE_EACH) | 0;
}

export function tallyPlus(tally: number, kind: Kind): number {
  const bits = 7 << (3 * kind);
  return tally | ((((tally & bits) << 1) | FIRSTS) & bits);
}

export function tallyMinus(tally: number, used: number): number {
  let rest = tally;
  for (let copy = 0; copy < 3; copy++) {
    const bits = ((used >> copy) & FIRSTS) * 7;
    rest = (rest & ~bits) | (((rest & bits) >> 1) & (FIRSTS * 3));
  }
  return rest;
}

/** The largest spare pieces are exchanged for the largest lacking ones, a level at a time. */
function actionsToFetch(lacking: number, spare: number): number {
  let actions = 0;
  let from = 4;
  let offered = countAt(spare, from);
  for (let level = 4; level > 1; level--) {
    for (let count = countAt(lacking, level); count > 0; count--, offered--) {
      while (from > 0 && offered <= 0) offered = --from > 0 ? countAt(spare, from) : 0;
      actions += Math.max(1, level - from);
    }
  }
  return actions + countAt(lacking, 1);
}

function needOf(job: Job, supply: number, owned: number): Need {
  let best = job.ways[0]!;
  let least = Infinity;
  for (const way of job.ways) {
    if (way.left >= least) break;
    const cost =
      way.left + priceOf(way.rest & ~supply, BUSY_PRICES) + priceOf(way.whole & ~owned, LACKING_PRICES);
    if (cost < least) {
      least = cost;
      best = way;
    }
  }
  const lacking = best.whole & ~owned;
  const busy = Math.max(0, priceOf(best.rest & ~supply, ONE_EACH) - priceOf(lacking, ONE_EACH)) | 0;
  const fetch = lacking === 0 ? 0 : actionsToFetch(lacking, owned & ~best.whole);
  return { job, supply, owned, left: best.left, busy, fetch, used: best.rest & supply };
}

/** Finds a job's need, given the tallies of the pieces at hand and of all those owned. */
export function createNeeds(): (job: Job, supply: number, owned: number) => Need {
  const memo = Array<Need | undefined>(MEMO_SIZE).fill(undefined);
  return (job, atHand, owned) => {
    const supply = atHand & job.wanted;
    const slot = mix(mix(job.hash, supply), owned) & (MEMO_SIZE - 1);
    const known = memo[slot];
    if (known?.job === job && known.supply === supply && known.owned === owned) return known;
    return (memo[slot] = needOf(job, supply, owned));
  };
}
