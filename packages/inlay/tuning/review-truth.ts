// What a turn was really worth, by playouts to the end. It uses none of the review's judgements, and no estimate of a position
// enters a result: the network only chooses the moves, and the final scores are counted.
import { createRandom, type GameRecord } from '@turnsmith/core';
import { MODEL } from '../src/bots/expert/model.js';
import { unpack } from '../src/bots/expert/packing.js';
import { plannedTurns } from '../src/bots/expert/planned-turns.js';
import { SearchContext } from '../src/bots/expert/search-context.js';
import { isOver, played, sidesOf, type Side, type Simulation } from '../src/bots/expert/simulation.js';
import { TurnSearch } from '../src/bots/expert/turn-search.js';
import { decide } from '../src/bots/decide.js';
import { profileOf } from '../src/bots/levels.js';
import { lineTo, type Position } from '../src/bots/position.js';
import type { RecipeBook } from '../src/bots/recipes.js';
import { bestFinish } from '../src/bots/touches.js';
import { inlay, type Inlay, type InlayMove, type InlayState } from '../src/index.js';
import { leadIn, meanOf } from '../src/review/evaluator.js';

/** By how much one way to play a turn beat another, in final lead. */
export interface Gain {
  readonly mean: number;
  /** The standard error. */
  readonly error: number;
  readonly deals: number;
}

/** Who plays a game out: the expert's network, or a narrower `hard` that shares nothing with it. */
export type Policy = 'network' | 'beam';

/** A turn that costs this much lead must be listed. */
export const COSTLY = 3;

const PLANS = 3;
const SCREENING_DEALS = 5;
const RUN_OFF_DEALS = 8;
const BATCH = 24;
const MOST_DEALS = 72;
const [WIDTH, LATE_WIDTH] = [4, 8];
const TOUCH_BREADTH = 24;
const BEAM = { ...profileOf('hard'), turns: 2, width: 16 };

const weights = unpack(MODEL);
const book: RecipeBook = new Map();

function pointsCompleted({ parent, jobs }: Position): number {
  const done = parent!.jobs.filter(({ puzzle }) => !jobs.some((job) => job.puzzle === puzzle));
  return done.reduce((sum, { puzzle }) => sum + puzzle.points, 0);
}

/**
 * The final scores. For the first `careful` turns, a seat that can trigger the end plays it out both ways and takes
 * the better.
 */
function playOut(
  from: Simulation,
  earned: readonly number[],
  careful: number,
  context: SearchContext,
): number[] {
  if (isOver(from)) {
    return from.sides.map(
      ({ jobs, supply }, seat) => earned[seat]! + bestFinish(jobs, supply, TOUCH_BREADTH, 0).points,
    );
  }
  const { seat, phase, deckSizes, actionsLeft } = from.state.table;
  const after = (ending: Position, stillCareful: number): number[] => {
    const line = lineTo(ending);
    const points = line.reduce((sum, position) => sum + pointsCompleted(position), earned[seat]!);
    return playOut(played(from, line), earned.with(seat, points), stillCareful, context);
  };
  const search = new TurnSearch(from, context);
  const canTrigger = phase === 'normal' && deckSizes.black <= actionsLeft;
  if (!canTrigger || careful <= 0)
    return after(phase === 'normal' ? search.best(WIDTH) : search.safeBest(LATE_WIDTH), careful - 1);
  const endings = search.endings(LATE_WIDTH);
  return [endings.find(({ countdown }) => countdown <= 0), endings.find(({ countdown }) => countdown > 0)]
    .flatMap((ending) => (ending ? [after(ending, 0)] : []))
    .reduce((a, b) => (leadIn(b, seat) > leadIn(a, seat) ? b : a));
}

function applied(start: InlayState, moves: readonly InlayMove[]): InlayState {
  return moves.reduce((state, move) => inlay.apply(state, move).state, start);
}

/** How many of the moves name no card that lies in a deck at their start. */
function plannable({ decks }: InlayState, moves: readonly InlayMove[]): number {
  const hidden = [...decks.white, ...decks.black].map(({ id }) => JSON.stringify(id));
  const first = moves.findIndex((move) => hidden.some((id) => JSON.stringify(move).includes(id)));
  return first < 0 ? moves.length : first;
}

/** One turn of a record, and what other ways to play it would have brought. */
export class PlayedTurn {
  readonly start: InlayState;
  readonly moveCount: number;
  readonly moves: readonly InlayMove[];
  readonly #context: SearchContext;
  readonly #sides = new Map<string, Side[]>();

  constructor(start: InlayState, moveCount: number, moves: readonly InlayMove[]) {
    this.start = start;
    this.moveCount = moveCount;
    this.moves = moves;
    this.#context = new SearchContext(weights, start.table.reserve, book);
  }

  /** What the best of some other turns gains. It is picked on some deals and measured on others, so luck favours none. */
  cost(): Gain {
    const ways = [...plannedTurns(this.start, PLANS, this.#context, book), this.#hardTurn()];
    const own = JSON.stringify(this.moves);
    const distinct = [...new Map(ways.map((way) => [JSON.stringify(way), way]))];
    const others = distinct.flatMap(([key, way]) => (key === own ? [] : [way]));
    const ranked = (field: readonly InlayMove[][], first: number, deals: number) =>
      field
        .map((way) => ({ way, lead: meanOf(this.#leads(way, first, deals, 'network')) }))
        .sort((a, b) => b.lead - a.lead);
    const field = ranked(others, 0, SCREENING_DEALS);
    const bar = meanOf(this.#leads(this.moves, 0, SCREENING_DEALS, 'network')) + COSTLY / 3;
    if (!field[0] || field[0].lead < bar) return { mean: 0, error: 0, deals: 0 };
    const finalists = field.slice(0, 2).map(({ way }) => way);
    return this.gainOf(ranked(finalists, SCREENING_DEALS, RUN_OFF_DEALS)[0]!.way, COSTLY, 100, 'network');
  }

  /** What another way gains over the turn played. Deals are added while it may lie on either side of `threshold`. */
  gainOf(way: readonly InlayMove[], threshold: number, firstDeal: number, policy: Policy): Gain {
    const gains: number[] = [];
    for (;;) {
      const [other, own] = [way, this.moves].map((moves) =>
        this.#leads(moves, firstDeal + gains.length, BATCH, policy),
      );
      gains.push(...other!.map((lead, deal) => lead - own![deal]!));
      const mean = meanOf(gains);
      const error = Math.sqrt(meanOf(gains.map((gain) => (gain - mean) ** 2)) / (gains.length - 1));
      const isClear = Math.abs(mean - threshold) >= 2 * error;
      if (isClear || policy === 'beam' || gains.length >= MOST_DEALS)
        return { mean, error, deals: gains.length };
    }
  }

  #hardTurn(): InlayMove[] {
    const moves: InlayMove[] = [];
    for (let state = this.start; state.table.turn === this.start.table.turn;) {
      moves.push(decide(state.table, profileOf('hard'), 0, book));
      state = inlay.apply(state, moves.at(-1)!).state;
    }
    return moves.slice(0, plannable(this.start, moves));
  }

  /** The real cards, shuffled. If the turn used a card that it turned up, those that it turned up stay on top. */
  #deal(number: number): InlayState {
    const { table, decks } = this.start;
    const random = createRandom(1000 * this.moveCount + number);
    const usesNews = plannable(this.start, this.moves) < this.moves.length;
    const left = applied(this.start, this.moves).decks;
    const [white, black] = (['white', 'black'] as const).map((color) => {
      const top = left[color][0];
      const drawn = top && decks[color].includes(top) ? decks[color].indexOf(top) : decks[color].length;
      const kept = usesNews ? drawn : 0;
      return [...decks[color].slice(0, kept), ...random.shuffle(decks[color].slice(kept))];
    });
    return { table, decks: { white: white!, black: black! } };
  }

  #leads(moves: readonly InlayMove[], first: number, deals: number, policy: Policy): number[] {
    return Array.from({ length: deals }, (_, deal) => {
      const state = applied(this.#deal(first + deal), moves);
      const scores = policy === 'network' ? this.#byNetwork(state) : this.#byBeam(state, deal);
      return leadIn(scores, this.start.table.seat);
    });
  }

  #byNetwork(state: InlayState): number[] {
    const { players } = state.table;
    const key = JSON.stringify([players, state.table.seat]);
    if (!this.#sides.has(key)) this.#sides.set(key, sidesOf(state.table, this.#context));
    const earned = players.map(({ score }) => score);
    return playOut({ state, sides: this.#sides.get(key)! }, earned, players.length - 1, this.#context);
  }

  #byBeam(from: InlayState, seed: number): number[] {
    let state = from;
    while (inlay.request(state)) state = inlay.apply(state, decide(state.table, BEAM, seed, book)).state;
    return state.table.players.map(({ score }) => score);
  }
}

/** The turns of a game, without the finishing touches. */
export function turnsOf({ setup, moves }: GameRecord<Inlay>): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let state = inlay.setup(setup);
  for (let count = 0; state.table.phase !== 'finishingTouches';) {
    const [start, first] = [state, count];
    while (state.table.turn === start.table.turn) state = inlay.apply(state, moves[count++]!).state;
    turns.push(new PlayedTurn(start, first, moves.slice(first, count)));
  }
  return turns;
}
