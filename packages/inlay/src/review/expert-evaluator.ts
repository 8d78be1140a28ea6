import { createRandom } from '@turnsmith/core';
import type { Puzzle } from '../board/puzzle.js';
import { LAST_ROUND } from '../bots/expert/expert.js';
import { createGuesses } from '../bots/expert/guesses.js';
import { plannedTurns } from '../bots/expert/planned-turns.js';
import { SearchContext } from '../bots/expert/search-context.js';
import {
  finishOf,
  isOver,
  leadOf,
  played,
  sidesOf,
  TIE_BREAK,
  type Side,
  type Simulation,
} from '../bots/expert/simulation.js';
import { TurnSearch } from '../bots/expert/turn-search.js';
import { lineTo, type Position } from '../bots/position.js';
import type { RecipeBook } from '../bots/recipes.js';
import { cardsSeen, isUsual } from '../decks/guess-decks.js';
import { inlay } from '../inlay.js';
import type { InlayMove } from '../rules/moves.js';
import { faceUpPuzzles, type InlayState, type InlayView } from '../rules/view.js';
import { leadIn, meanOf, type Evaluator, type Playout } from './evaluator.js';

/** What all the searches of one review share. */
export interface Knowledge {
  readonly weights: Float32Array;
  readonly book: RecipeBook;
}

const PLANS = 5;
/** Of the beam in an imagined turn. Near the end, a narrow one would take cards that it cannot fill. */
const [WIDTH, LATE_WIDTH] = [5, 8];
const FORECAST_DEALS = 12;

/** Whether the expert's network was trained on games like this one. */
export function suitsExpert(view: InlayView): boolean {
  const isInPlay = view.phase !== 'finishingTouches' && view.phase !== 'finished';
  return isInPlay && !view.relay && view.round <= LAST_ROUND && cardsSeen(view).every(isUsual);
}

/** A puzzle stays unfinished if holding it costs all its points. */
function unfinishedOf(side: Side): Puzzle[] {
  const finish = finishOf(side);
  return side.jobs.flatMap((job) => {
    const without = finishOf({ ...side, jobs: side.jobs.filter((other) => other !== job) });
    return without - finish > job.puzzle.points - 0.1 ? [job.puzzle] : [];
  });
}

/** Plays on as the expert imagines it: every seat for its lead, and to the final scores once the end is triggered. */
export class ExpertEvaluator implements Evaluator {
  readonly #view: InlayView;
  readonly #book: RecipeBook;
  readonly #context: SearchContext;
  readonly #guesses: (deal: number) => InlayState['decks'];
  /** The same moves leave the players with the same things on most decks. */
  readonly #sides = new Map<string, Side[]>();

  constructor(view: InlayView, { weights, book }: Knowledge) {
    this.#view = view;
    this.#book = book;
    this.#context = new SearchContext(weights, view.reserve, book);
    this.#guesses = createGuesses(view, createRandom(view.turn));
  }

  plans(): InlayMove[][] {
    return plannedTurns({ table: this.#view, decks: this.#guesses(0) }, PLANS, this.#context, this.#book);
  }

  playOut(moves: readonly InlayMove[], deal: number): Playout {
    const { seat, turn } = this.#view;
    let simulation = this.#after(moves, deal);
    let onOffer: Puzzle[] | undefined;
    while (!isOver(simulation)) {
      const { table } = simulation.state;
      const best = this.#bestTurn(simulation);
      const next = played(simulation, lineTo(best));
      if (table.seat === seat && table.turn > turn) {
        onOffer ??= faceUpPuzzles(table);
        if (next.state.table.phase === 'normal') {
          return {
            lead: leadOf(simulation, seat) + best.value,
            lastRound: Infinity,
            unfinished: [],
            onOffer,
          };
        }
      }
      simulation = next;
    }
    const { table } = simulation.state;
    return {
      lead: leadOf(simulation, seat),
      lastRound: table.round,
      unfinished: unfinishedOf(simulation.sides[seat]!),
      onOffer: onOffer ?? faceUpPuzzles(table),
    };
  }

  /** Each seat's expected final lead, if the turn begins with these moves. */
  leads(opening: readonly InlayMove[]): number[] {
    const deals = Array.from({ length: FORECAST_DEALS }, (_, deal) =>
      this.#leadsFrom(this.#after(opening, deal)),
    );
    // A simulation counts completed puzzles as parts of a point, which a score does not.
    const { players, solo } = this.#view;
    const tieBreaks = [
      ...players.map(({ completed }) => TIE_BREAK.puzzle * completed.length),
      ...(solo ? [0] : []),
    ];
    return players.map((_, seat) => meanOf(deals.map((leads) => leads[seat]!)) - leadIn(tieBreaks, seat));
  }

  /** The network speaks only for the seat to move, so each seat's lead is read at its turn in the next round. */
  #leadsFrom(start: Simulation): number[] {
    const leads = this.#view.players.map(() => 0);
    let simulation = start;
    while (!isOver(simulation)) {
      const { seat, phase, turn } = simulation.state.table;
      if (turn >= this.#view.turn + 2 * leads.length && phase === 'normal') return leads;
      const best = this.#bestTurn(simulation);
      leads[seat] = leadOf(simulation, seat) + best.value;
      simulation = played(simulation, lineTo(best));
    }
    return leads.map((_, seat) => leadOf(simulation, seat));
  }

  #bestTurn(simulation: Simulation): Position {
    const { phase, deckSizes, actionsLeft } = simulation.state.table;
    const isLate = phase !== 'normal' || deckSizes.black <= actionsLeft;
    const search = new TurnSearch(simulation, this.#context);
    return isLate ? search.safeBest(LATE_WIDTH) : search.best(WIDTH);
  }

  #after(moves: readonly InlayMove[], deal: number): Simulation {
    let state: InlayState = { table: this.#view, decks: this.#guesses(deal) };
    for (const move of moves) state = inlay.apply(state, move).state;
    const key = JSON.stringify([state.table.turn, state.table.players]);
    if (!this.#sides.has(key)) this.#sides.set(key, sidesOf(state.table, this.#context));
    return { state, sides: this.#sides.get(key)! };
  }
}
