import type { InlayMove } from '../../rules/moves.js';
import { copyView, type InlayState, type InlayView } from '../../rules/view.js';
import type { BotProfile } from '../decide.js';
import { follow, lineTo, type Position } from '../position.js';
import { afterBlindMove, plansAmong } from './continuations.js';
import type { SearchContext } from './search-context.js';
import { isOver, leadOf, played, sidesOf, type Side, type Simulation } from './simulation.js';
import { TurnSearch } from './turn-search.js';

/** How far a plan is played on. */
interface LookaheadLimits {
  /** For how many of the seat's own turns, this one included. */
  readonly turns: number;
  /** The beam's width in those of its turns that are only imagined, and in its rivals'. */
  readonly ownWidth: number;
  readonly rivalWidth: number;
}

/** The network judges the end of a turn before the turn passes, so the rules are told that an action is left. */
function judgedAtOnce(
  { state, sides }: Simulation,
  opening: readonly Position[],
  context: SearchContext,
): number {
  const table = copyView(state.table, state.table.seat);
  table.actionsLeft++;
  const simulation = played({ state: { ...state, table }, sides }, opening);
  const { scorer, start } = new TurnSearch(simulation, context);
  return leadOf(simulation, table.seat) + scorer.valueOf({ ...start, actionsLeft: 0 });
}

/**
 * The final lead that the seat to move can expect from an opening. Each seat plays on as the network likes best,
 * until this one has ended `turns` turns, or the game is over.
 */
function outlookOf(
  start: Simulation,
  opening: readonly Position[],
  { turns, ownWidth, rivalWidth }: LookaheadLimits,
  context: SearchContext,
): number {
  const { seat } = start.state.table;
  let turnsLeft = opening.at(-1)!.actionsLeft === 0 ? turns - 1 : turns;
  if (turnsLeft === 0) return judgedAtOnce(start, opening, context);
  let simulation = played(start, opening);
  while (!isOver(simulation)) {
    const own = simulation.state.table.seat === seat;
    const best = new TurnSearch(simulation, context).best(own ? ownWidth : rivalWidth);
    if (own && --turnsLeft <= 0) return leadOf(simulation, seat) + best.value;
    simulation = played(simulation, lineTo(best));
  }
  return leadOf(simulation, seat);
}

/** How hard the expert looks. The work is bounded by these counts, never by a clock. */
export interface ExpertEffort extends LookaheadLimits {
  /** How many positions it keeps after each action of this turn. */
  readonly width: number;
  /** How many plans it plays on from, and how many points they may lie behind the best. */
  readonly plans: number;
  readonly margin: number;
  /** On how many guessed decks it first tries a blind draw or a recycling. */
  readonly glances: number;
  /** How many positions it judges in playing on, for each opponent. */
  readonly work: number;
  /** The first impression of a move counts as much as playing on with this many guessed decks. */
  readonly trust: number;
  /** How it plays where the network knows nothing. */
  readonly fallback: BotProfile;
}

interface Candidate {
  readonly line: readonly Position[];
  readonly openingIn: (simulation: Simulation) => readonly Position[];
  /** The final leads expected so far, added up. */
  total: number;
}

const MOST_DEALS = 24;

/** The weighing of one move against others, on guessed decks. */
export class PlanComparison {
  readonly #view: InlayView;
  readonly #context: SearchContext;
  readonly #guesses: (deal: number) => InlayState['decks'];
  readonly #effort: ExpertEffort;
  readonly #sides: readonly Side[];
  readonly #search: TurnSearch;

  constructor(
    view: InlayView,
    context: SearchContext,
    guesses: (deal: number) => InlayState['decks'],
    effort: ExpertEffort,
  ) {
    this.#view = view;
    this.#context = context;
    this.#guesses = guesses;
    this.#effort = effort;
    this.#sides = sidesOf(view, context);
    this.#search = new TurnSearch(this.#simulation(0), context);
  }

  bestLine(blindMoves: readonly InlayMove[]): readonly Position[] {
    const { width, plans: most, margin, trust } = this.#effort;
    const lead = leadOf(this.#simulation(0), this.#view.seat);
    const plans = plansAmong(this.#search.endings(width), most, margin);
    const { opening: best, value: gain } = plans[0]!;
    const toBeat = this.#isFinalRound ? this.#glanceAt(() => best, -Infinity) : lead + gain;
    const bar = toBeat - margin / 2;
    const candidates = plans.map(({ line, opening, value }): Candidate => ({
      line,
      openingIn: () => opening,
      total: trust * (lead + value),
    }));
    for (const move of blindMoves) {
      const openingIn = (simulation: Simulation): Position[] => [
        afterBlindMove(this.#search.start, move, simulation, this.#context),
      ];
      const value = this.#glanceAt(openingIn, bar);
      if (value > bar)
        candidates.push({ line: [follow(this.#search.start, move)], openingIn, total: trust * value });
    }
    return this.#race(candidates).line;
  }

  get #isFinalRound(): boolean {
    return this.#view.phase === 'finalRound';
  }

  #simulation(deal: number): Simulation {
    return { state: { table: this.#view, decks: this.#guesses(deal) }, sides: this.#sides };
  }

  /**
   * An opening's mean outlook at the end of this turn, or in the final round at the end of the game. One that falls
   * far short of the bar is dropped early.
   */
  #glanceAt(openingIn: Candidate['openingIn'], bar: number): number {
    const { glances } = this.#effort;
    const limits = this.#isFinalRound ? this.#effort : { ...this.#effort, turns: 1 };
    let sum = 0;
    for (let deal = 1; deal <= glances; deal++) {
      const simulation = this.#simulation(MOST_DEALS + deal);
      sum += outlookOf(simulation, openingIn(simulation), limits, this.#context);
      if (sum < bar * deal - 1) return -Infinity;
    }
    return glances > 0 ? sum / glances : -Infinity;
  }

  /** Plays each candidate on with the same decks, and drops those that fall behind. */
  #race(candidates: readonly Candidate[]): Candidate {
    const { work, trust } = this.#effort;
    const context = this.#context;
    const budget = context.work + work * Math.max(1, this.#sides.length - 1);
    let field = candidates.toSorted((a, b) => b.total - a.total);
    const isSettled = (): boolean => field.every(({ line }) => line[0] === field[0]!.line[0]);
    for (let deal = 0; deal < MOST_DEALS && context.work < budget && !isSettled(); deal++) {
      const simulation = this.#simulation(deal);
      for (const candidate of field)
        candidate.total += outlookOf(simulation, candidate.openingIn(simulation), this.#effort, context);
      field.sort((a, b) => b.total - a.total);
      const reach = 1.1 * Math.sqrt(deal + 1 + trust);
      field = field.filter(({ total }) => total >= field[0]!.total - reach);
    }
    return field[0]!;
  }
}
