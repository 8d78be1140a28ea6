import type { Bag } from './bag.js';
import type { Job, Way } from './job.js';

/** The best finishing touches. */
export interface Finish {
  /** What the puzzles add to the score: completed ones less their touches, less the others. */
  readonly points: number;
  /** The first puzzle to complete, and how. */
  readonly next: { readonly job: Job; readonly way: Way } | null;
}

/** Completing a puzzle also wins ties. */
const TIE_BREAK = 0.01;

function afterPaying(supply: Bag, job: Job, { recipe }: Way): Bag | null {
  let rest = supply;
  for (let kind = 0; kind < job.added.length; kind++) {
    const needed = recipe.counts[kind]! - job.added[kind]!;
    if (needed > supply.counts[kind]!) return null;
    for (let paid = 0; paid < needed; paid++) rest = rest.minus(kind);
  }
  return rest;
}

/** Shares a supply out among puzzles, trying at most `breadth` ways for each. */
export function bestFinish(
  jobs: readonly Job[],
  supply: Bag,
  breadth: number,
  tieBreak: number = TIE_BREAK,
  from = 0,
): Finish {
  const job = jobs[from];
  if (!job) return { points: 0, next: null };
  const { points } = job.puzzle;
  const others = bestFinish(jobs, supply, breadth, tieBreak, from + 1);
  let best: Finish = { points: others.points - points, next: others.next };
  let tried = 0;
  for (const way of job.ways) {
    const gain = points - way.left + tieBreak;
    if (gain + others.points <= best.points || tried === breadth) break;
    const rest = (way.rest & ~supply.tally) === 0 && afterPaying(supply, job, way);
    if (!rest) continue;
    tried++;
    const total = gain + bestFinish(jobs, rest, breadth, tieBreak, from + 1).points;
    if (total > best.points) best = { points: total, next: { job, way } };
  }
  return best;
}
