import type { Random } from '@turnsmith/core';
import type { RankedMove } from './search.js';

const EXPLORATION = 0.6;
/** Keeps a decision exploring while all its results are alike. */
const LEAST_RANGE = 0.01;

/** A node of the tree: one seat's choice, in all the states that look the same to that seat. */
export class Decision {
  readonly seat: number;
  readonly moves: readonly unknown[];
  /** The last iteration that came through here. */
  lastIteration = -1;
  readonly #visits: number[];
  readonly #totals: number[];
  #allVisits = 0;
  #worst = 1;
  #best = 0;

  /** Each move is tried once, in the order given, before any is tried again. */
  constructor(seat: number, moves: readonly unknown[]) {
    this.seat = seat;
    this.moves = moves;
    this.#visits = moves.map(() => 0);
    this.#totals = moves.map(() => 0);
  }

  /** The index of the move to try, by UCB1 on the range of values that this decision has seen. */
  choose(random: Random): number {
    const count = this.moves.length;
    if (this.#allVisits < count) return this.#allVisits;
    // Seats that pick in secret would otherwise fall into step, and each would seem to foresee the other.
    const jitter = 0.5 + random.next();
    const range = Math.max(LEAST_RANGE, this.#best - this.#worst);
    const curiosity = EXPLORATION * jitter * range * Math.sqrt(Math.log(this.#allVisits));
    let chosen = 0;
    let highest = -Infinity;
    for (let index = 0; index < count; index++) {
      const visits = this.#visits[index]!;
      const promise = this.#totals[index]! / visits + curiosity / Math.sqrt(visits);
      if (promise <= highest) continue;
      highest = promise;
      chosen = index;
    }
    return chosen;
  }

  learn(index: number, value: number): void {
    this.#allVisits++;
    this.#visits[index]!++;
    this.#totals[index]! += value;
    if (value < this.#worst) this.#worst = value;
    if (value > this.#best) this.#best = value;
  }

  /** The moves that were tried. The most visited is first, as its value is the surest. */
  ranking(): RankedMove[] {
    return this.moves
      .map((move, index) => {
        const visits = this.#visits[index]!;
        return { move, value: this.#totals[index]! / visits, visits };
      })
      .filter(({ visits }) => visits > 0)
      .sort((a, b) => b.visits - a.visits || b.value - a.value);
  }
}
