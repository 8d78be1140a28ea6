import type { InlayMove } from '../../rules/moves.js';
import type { InlayState, InlayView } from '../../rules/view.js';
import type { Style } from '../decide.js';
import { follow, type Position } from '../position.js';
import { outlookOf, type Horizon } from './lookahead.js';
import { afterGamble, plansAmong } from './options.js';
import { leadOf, sidesOf, type Side, type Sketch } from './sketch.js';
import { TurnSearch } from './turn-search.js';
import type { Workshop } from './workshop.js';

/** How hard the expert looks. The work is bounded by these counts, never by a clock. */
export interface ExpertEffort extends Horizon {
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
  readonly fallback: Style;
}

interface Candidate {
  readonly line: readonly Position[];
  readonly openingIn: (sketch: Sketch) => readonly Position[];
  /** The final leads expected so far, added up. */
  total: number;
}

const MOST_DEALS = 24;

/** The weighing of one move against others, on guessed decks. */
export class Deliberation {
  readonly #view: InlayView;
  readonly #workshop: Workshop;
  readonly #guesses: (deal: number) => InlayState['decks'];
  readonly #effort: ExpertEffort;
  readonly #sides: readonly Side[];
  readonly #search: TurnSearch;

  constructor(
    view: InlayView,
    workshop: Workshop,
    guesses: (deal: number) => InlayState['decks'],
    effort: ExpertEffort,
  ) {
    this.#view = view;
    this.#workshop = workshop;
    this.#guesses = guesses;
    this.#effort = effort;
    this.#sides = sidesOf(view, workshop);
    this.#search = new TurnSearch(this.#sketch(0), workshop);
  }

  bestLine(gambles: readonly InlayMove[]): readonly Position[] {
    const { width, plans: most, margin, trust } = this.#effort;
    const lead = leadOf(this.#sketch(0), this.#view.seat);
    const plans = plansAmong(this.#search.endings(width), most, margin);
    const { opening: best, value: gain } = plans[0]!;
    const toBeat = this.#isFinalRound ? this.#glanceAt(() => best, -Infinity) : lead + gain;
    const bar = toBeat - margin / 2;
    const candidates = plans.map(({ line, opening, value }): Candidate => ({
      line,
      openingIn: () => opening,
      total: trust * (lead + value),
    }));
    for (const move of gambles) {
      const openingIn = (sketch: Sketch): Position[] => [
        afterGamble(this.#search.start, move, sketch, this.#workshop),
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

  #sketch(deal: number): Sketch {
    return { state: { table: this.#view, decks: this.#guesses(deal) }, sides: this.#sides };
  }

  /**
   * An opening's mean outlook at the end of this turn, or in the final round at the end of the game. One that falls
   * far short of the bar is dropped early.
   */
  #glanceAt(openingIn: Candidate['openingIn'], bar: number): number {
    const { glances } = this.#effort;
    const horizon = this.#isFinalRound ? this.#effort : { ...this.#effort, turns: 1 };
    let sum = 0;
    for (let deal = 1; deal <= glances; deal++) {
      const sketch = this.#sketch(MOST_DEALS + deal);
      sum += outlookOf(sketch, openingIn(sketch), horizon, this.#workshop);
      if (sum < bar * deal - 1) return -Infinity;
    }
    return glances > 0 ? sum / glances : -Infinity;
  }

  /** Plays each candidate on with the same decks, and drops those that fall behind. */
  #race(candidates: readonly Candidate[]): Candidate {
    const { work, trust } = this.#effort;
    const workshop = this.#workshop;
    const budget = workshop.work + work * Math.max(1, this.#sides.length - 1);
    let field = candidates.toSorted((a, b) => b.total - a.total);
    const isSettled = (): boolean => field.every(({ line }) => line[0] === field[0]!.line[0]);
    for (let deal = 0; deal < MOST_DEALS && workshop.work < budget && !isSettled(); deal++) {
      const sketch = this.#sketch(deal);
      for (const candidate of field)
        candidate.total += outlookOf(sketch, candidate.openingIn(sketch), this.#effort, workshop);
      field.sort((a, b) => b.total - a.total);
      const reach = 1.1 * Math.sqrt(deal + 1 + trust);
      field = field.filter(({ total }) => total >= field[0]!.total - reach);
    }
    return field[0]!;
  }
}
