import { createRandom } from '@turnsmith/core';
import { COLORS, type Puzzle } from '../board/puzzle.js';
import { decide } from '../bots/decide.js';
import type { RecipeBook } from '../bots/recipes.js';
import { search, type Effort } from '../bots/search.js';
import { situationOf } from '../bots/situation.js';
import { bestFinish } from '../bots/touches.js';
import { WEIGHTS, type Weights } from '../bots/weights.js';
import { BUILT_IN_DECK, isBuiltInCard } from '../decks/built-in-deck.js';
import { cardsSeen, guessInlayState, isGuessed } from '../decks/guess-decks.js';
import { inlay } from '../inlay.js';
import type { InlayMove } from '../rules/moves.js';
import { activeSeats } from '../rules/relay.js';
import { pointsOf } from '../rules/standings.js';
import { ACTIONS_PER_TURN, type InlayState, type InlayView } from '../rules/view.js';
import { turnsLeft } from './last-round.js';

/** Finds the turn that `hard` would play. */
const DEEP: Effort = { turns: 3, width: 200, noise: 0 };
/** Values a position, and finishes a turn. */
export const STEADY: Effort = { turns: 2, width: 16, noise: 0 };
/** Plays the last rounds. */
export const BRIEF: Effort = { turns: 2, width: 6, noise: 0 };
/** Plays the rivals' answers. */
export const QUICK: Effort = { turns: 1, width: 3, noise: 0 };
const TOUCH_BREADTH = 24;

/** What an average white card and an average black one pay together. A colour with no cards counts as built in. */
function usualPoints(cards: readonly Puzzle[]): number {
  const [white, black] = COLORS.map((color) => {
    const source = cards.some((card) => card.color === color) ? cards : BUILT_IN_DECK;
    const own = source.filter((card) => card.color === color);
    return pointsOf(own) / own.length;
  });
  return white! + black!;
}

function richnessOf(view: InlayView): number {
  const seen = cardsSeen(view);
  return seen.every(isBuiltInCard) ? 1 : usualPoints(seen) / usualPoints(BUILT_IN_DECK);
}

/** A view of a guessed game, with a gap wherever a made-up card has come to lie face up. */
function withoutGuesses(view: InlayView): InlayView {
  const real = (slots: readonly (Puzzle | null)[]): (Puzzle | null)[] =>
    slots.map((card) => (card && isGuessed(card) ? null : card));
  return {
    ...view,
    rows: { white: real(view.rows.white), black: real(view.rows.black) },
    solo: view.solo && { ...view.solo, grid: real(view.solo.grid) },
  };
}

/** The weights that are points were tuned on the built-in cards. Where cards pay less, so do pieces and time. */
function scaled(richness: number): Weights {
  const inPoints = ['yield', 'placement', 'holding', 'masterReady', 'cardRisk', 'overrun'] as const;
  return { ...WEIGHTS, ...Object.fromEntries(inPoints.map((name) => [name, WEIGHTS[name] * richness])) };
}

/** Whether the turn with this number is still open for `seat`. */
export function isOnTurn({ table }: InlayState, seat: number, turn: number): boolean {
  return table.turn === turn && activeSeats(table).includes(seat);
}

/** The bots' search, put to work on one view. It is given nothing else, so it can know no hidden card. */
export class ViewSearch {
  readonly view: InlayView;
  /** What the cards in sight pay, as a share of what the built-in ones do. */
  readonly richness: number;
  readonly #weights: Weights;
  readonly #book: RecipeBook;

  constructor(view: InlayView, book: RecipeBook) {
    this.view = view;
    this.richness = richnessOf(view);
    this.#weights = scaled(this.richness);
    this.#book = book;
  }

  /** The game with made-up decks. The same `number` gives the same ones. */
  guess(number: number): InlayState {
    return guessInlayState(this.view, createRandom(1000 * this.view.turn + number));
  }

  /** The best that it finds for the rest of the view's turn, using no card that is not yet in sight. */
  bestMoves(): InlayMove[] {
    const { seat, turn } = this.view;
    const moves: InlayMove[] = [];
    for (let state = this.guess(0); isOnTurn(state, seat, turn);) {
      moves.push(this.#choose(withoutGuesses(inlay.view(state, seat)), DEEP));
      state = inlay.apply(state, moves.at(-1)!, seat).state;
    }
    return moves;
  }

  /** Plays a guessed game on, for as long as `next` names a seat. */
  playOn(from: InlayState, effort: Effort, next: (state: InlayState) => number | undefined): InlayState {
    let state = from;
    for (let seat = next(state); seat !== undefined; seat = next(state)) {
      state = inlay.apply(state, this.#choose(inlay.view(state, seat), effort), seat).state;
    }
    return state;
  }

  /** The final score that the search sees for a seat between two of its turns, if `lastRound` is the last. */
  prospects(table: InlayView, seat: number, lastRound: number, effort: Effort = STEADY): number {
    const { score, puzzles } = table.players[seat]!;
    if (table.phase === 'finished') return score;
    if (table.phase === 'finishingTouches' && seat < table.activeSeat) return score - pointsOf(puzzles);
    const fresh = { actionsLeft: ACTIONS_PER_TURN, masterUsed: false, blackTaken: false, reward: null };
    const found = situationOf({ ...table, ...fresh, seat, activeSeat: seat }, this.#weights, this.#book);
    const turns = turnsLeft(table, seat, lastRound);
    if (turns === 0) return score + bestFinish(found.start.jobs, found.start.supply, TOUCH_BREADTH).points;

    // A bot also pays itself for hurrying the end, which is no part of a score.
    const start = { ...found.start, lastTurn: turns - 1, countdown: table.phase === 'normal' ? Infinity : 0 };
    return score + search({ ...found, start, urgency: 0 }, effort, createRandom(0)).at(-1)!.value;
  }

  /** What the solo opponent has scored at the end of a guessed game. */
  opponentProspects(state: InlayState): number {
    const end = this.playOn(state, QUICK, ({ table }) => (table.phase === 'finished' ? undefined : 0));
    return end.table.solo!.opponentScore;
  }

  #choose(view: InlayView, effort: Effort): InlayMove {
    return decide(view, { ...effort, weights: this.#weights }, 0, this.#book);
  }
}
