import { levelOf, PIECES, type Piece, type PieceCounts } from '../board/pieces.js';
import { ACTIONS_PER_TURN } from '../rules/view.js';
import { priceList, priceOf, type Bag } from './bag.js';
import type { Job, Way } from './job.js';
import type { Position } from './position.js';
import { mix } from './recipes.js';
import { bestFinish } from './touches.js';
import type { Weights } from './weights.js';

const OUT_OF_STOCK = 3;
const FINISH_BREADTH = 3;
/** Looking through this many ways takes about as long as judging a position. */
const WAYS_PER_POSITION = 40;

function strengthOf(piece: Piece, weights: Weights): number {
  if (piece === 'I4' || piece === 'O2') return weights.stiff4;
  return [weights.level1, weights.level2, weights.level3, weights.level4][levelOf(piece) - 1]!;
}

/** Judges positions, in points by the end of the game. One serves one search. */
export class Evaluation {
  /** A count of the work done so far, in positions judged. */
  work: number = 0;
  readonly #weights: Weights;
  readonly #strengths: readonly number[];
  readonly #busyPrices: Float64Array;
  readonly #lackingPrices: Float64Array;
  readonly #powers = new Map<Bag, number>();

  constructor(weights: Weights, reserve: PieceCounts) {
    this.#weights = weights;
    this.#strengths = PIECES.map((piece) => strengthOf(piece, weights));
    this.#busyPrices = priceList(PIECES.map(() => weights.busyPiece));
    this.#lackingPrices = priceList(
      PIECES.map(
        (piece) =>
          weights.lackingPiece +
          weights.lackingLevel * levelOf(piece) +
          (reserve[piece] > 0 ? 0 : OUT_OF_STOCK),
      ),
    );
  }

  /** What a way costs, in placements. */
  costOf({ left, rest, whole }: Way, supply: Bag, owned: Bag): number {
    return (
      left +
      priceOf(rest & ~supply.tally, this.#busyPrices) +
      priceOf(whole & ~owned.tally, this.#lackingPrices)
    );
  }

  /** What the cheapest way to fill a puzzle costs. */
  effortOf(job: Job, supply: Bag, owned: Bag): number {
    const key = mix(supply.tally & job.wanted, owned.tally);
    let effort = job.efforts.get(key);
    if (effort !== undefined) return effort;
    effort = Infinity;
    this.work += job.ways.length / WAYS_PER_POSITION;
    for (const way of job.ways) {
      if (way.left >= effort) break;
      effort = Math.min(effort, this.costOf(way, supply, owned));
    }
    job.efforts.set(key, effort);
    return effort;
  }

  valueOf({ supply, owned, jobs, points, turn, lastTurn, actionsLeft, masterUsed }: Position): number {
    this.work++;
    if (turn > lastTurn) {
      for (const job of jobs) this.work += 1 + job.ways.length / WAYS_PER_POSITION;
      return points + bestFinish(jobs, supply, FINISH_BREADTH).points;
    }
    const weights = this.#weights;
    const turns = lastTurn - turn + actionsLeft / ACTIONS_PER_TURN;
    const power = this.#powerOf(owned);
    const payoff = this.#payoffOver(turns);
    const room = 1 - power / weights.saturation;
    const rewardPayoff = weights.rewardShare * this.#payoffOver(turns - 1) * room * room;
    const placement = weights.placement + weights.earlyPlacement * payoff;
    const perJob = weights.holding + (masterUsed ? 0 : weights.masterReady);

    let value = points + power * payoff;
    let backlog = 0;
    for (const job of jobs) {
      const effort = this.effortOf(job, supply, owned);
      backlog += effort;
      value += weights.pointsShare * job.puzzle.points + rewardPayoff * this.#strengths[job.reward]!;
      value += perJob - placement * effort;
    }
    return value - weights.overrun * Math.max(0, backlog - weights.pace * turns);
  }

  #payoffOver(turns: number): number {
    const { payoffTurns, yield: perTurn } = this.#weights;
    return turns > 0 ? (perTurn * turns * payoffTurns) / (turns + payoffTurns) : 0;
  }

  #powerOf(owned: Bag): number {
    let power = this.#powers.get(owned);
    if (power !== undefined) return power;
    const { copy, saturation } = this.#weights;
    let sum = 0;
    owned.counts.forEach((count, kind) => {
      let strength = this.#strengths[kind]!;
      for (let copies = Math.min(count, 25); copies > 0; copies--, strength *= copy) sum += strength;
    });
    this.#powers.set(owned, (power = (sum * saturation) / (sum + saturation)));
    return power;
  }
}
