import { MAX_PUZZLES } from '../../rules/view.js';
import { bitOf } from '../bag.js';
import type { Job } from '../job.js';
import { follow, hashOf, type Position } from '../position.js';
import { mix } from '../recipes.js';
import { createStock, type Trade } from '../stock.js';
import { PASS, placements, traded } from '../successors.js';
import { PositionScorer } from './position-scorer.js';
import { LEVELS } from './needs.js';
import { TIE_BREAK, type Simulation } from './simulation.js';
import type { SearchContext } from './search-context.js';

/** True if the first line takes a card sooner than the second, and so sees the next card in time to use it. */
function takesSooner(a: Position | null, b: Position | null): boolean {
  let sooner = false;
  for (; a && b && a !== b; a = a.parent, b = b.parent) {
    if (a.taken !== b.taken) sooner = (b.taken & ~a.taken) === 0;
  }
  return sooner;
}

/** A step up is always worth a look. Any other exchange must bring a shape that a puzzle can use. */
function isWorthwhile({ give, take }: Trade, { supply }: Position, wanted: number): boolean {
  if (give < 0) return true;
  if (supply.counts[give] === 0 || take === 0) return false;
  return LEVELS[take]! > LEVELS[give]! || (wanted & ~supply.tally & bitOf(take, 0)) !== 0;
}

/** A beam search over what is left of the turn of a simulation's seat to move. */
export class TurnSearch {
  readonly scorer: PositionScorer;
  readonly start: Position;
  readonly #resources: Parameters<typeof placements>[0];
  readonly #solo: boolean;

  constructor(simulation: Simulation, context: SearchContext) {
    const { seat, phase, solo, deckSizes, reserve, actionsLeft, masterUsed, blackTaken } =
      simulation.state.table;
    const { supply, owned, jobs } = simulation.sides[seat]!;
    this.scorer = new PositionScorer(simulation, context);
    this.#resources = { evaluation: context.evaluation, stock: createStock(reserve, owned, context.offers) };
    this.#solo = solo !== null;
    this.start = {
      parent: null,
      choice: [],
      supply,
      owned,
      jobs,
      points: 0,
      taken: 0,
      turn: 0,
      lastTurn: 0,
      countdown: phase === 'normal' ? deckSizes.black + (solo ? deckSizes.white : 0) : 0,
      actionsLeft,
      masterUsed,
      blackTaken,
      value: 0,
    };
  }

  /** The ways to end the turn, best first. */
  endings(width: number): Position[] {
    return this.advance(this.#lastBeam(width));
  }

  best(width: number): Position {
    return this.bestAfter(this.#lastBeam(width));
  }

  /**
   * As `best`, but some of the beam is kept for lines that take no card. In a last turn, a narrow beam can fill up
   * with cards that turn out to be unfillable.
   */
  safeBest(width: number): Position {
    let beam = [this.start];
    while (beam[0]!.actionsLeft > 1) {
      const next = this.advance(beam);
      const safe = next.filter(({ taken }) => taken === 0).slice(0, width / 2);
      beam = [...new Set([...next.slice(0, width), ...safe])];
    }
    return this.bestAfter(beam);
  }

  /** The distinct positions one action on, best first. */
  advance(beam: readonly Position[]): Position[] {
    return this.#successors(beam).sort((a, b) => b.value - a.value);
  }

  bestAfter(beam: readonly Position[]): Position {
    return this.#successors(beam).reduce((a, b) => (b.value > a.value ? b : a));
  }

  #lastBeam(width: number): Position[] {
    let beam = [this.start];
    while (beam[0]!.actionsLeft > 1) beam = this.advance(beam).slice(0, width);
    return beam;
  }

  #successors(beam: readonly Position[]): Position[] {
    const found = new Map<number, Position>();
    const visit = (position: Position): void => {
      if (--position.actionsLeft === 0) position.masterUsed = false;
      const hash = mix(hashOf(position), Math.round(position.points / TIE_BREAK.puzzle));
      const twin = found.get(hash);
      if (twin && !takesSooner(position, twin)) return;
      position.value = twin ? twin.value : this.scorer.valueOf(position);
      found.set(hash, position);
    };
    for (const parent of beam) {
      visit(follow(parent, PASS));
      placements(this.#resources, parent, (position) => {
        position.points += TIE_BREAK.puzzle * (parent.jobs.length - position.jobs.length);
        visit(position);
      });
      if (parent.jobs.length < MAX_PUZZLES)
        this.scorer.market.forEach((job, slot) => this.#take(parent, job, slot, visit));
      const wanted = parent.jobs.reduce((tally, job) => tally | job.wanted, 0);
      for (const trade of this.#resources.stock(parent.owned).trades) {
        if (isWorthwhile(trade, parent, wanted)) visit(traded(parent, trade));
      }
    }
    return [...found.values()];
  }

  #take(parent: Position, job: Job, slot: number, visit: (position: Position) => void): void {
    const black = job.puzzle.color === 'black' && !this.#solo;
    if ((parent.taken >> slot) & 1 || (black && parent.blackTaken)) return;
    const position = follow(parent, { type: 'takePuzzle', puzzle: job.puzzle.id });
    position.jobs = [...parent.jobs, job];
    position.taken |= 1 << slot;
    if (black && parent.countdown <= 0) position.blackTaken = true;
    if (black || this.#solo) position.countdown--;
    visit(position);
  }
}
