import { maskOfRows, sizeOf } from '../board/mask.js';
import { held, type HeldPuzzle } from '../board/puzzle.js';
import { markersAt, puzzlesOnOffer } from '../rules/relay.js';
import { pointsOf } from '../rules/standings.js';
import { activePlayer, type InlayPlayer, type InlayView, type RelayView } from '../rules/view.js';
import { Bag, countsFrom } from './bag.js';
import { Evaluation } from './evaluation.js';
import { Job } from './job.js';
import type { Position } from './position.js';
import { findRecipes, fitsIn, lookUp, type RecipeBook } from './recipes.js';
import { createStock, kindOf } from './stock.js';
import type { Weights } from './weights.js';

/** What stays the same throughout one search. */
export interface Situation {
  readonly view: InlayView;
  readonly weights: Weights;
  readonly evaluation: Evaluation;
  readonly stock: ReturnType<typeof createStock>;
  /** The face-up cards. */
  readonly market: readonly Job[];
  /** What triggering the end now is worth, beyond the bot's own position. */
  readonly triggerBonus: number;
  /** What a black card is worth for bringing the end of a long game nearer. */
  readonly urgency: number;
  readonly start: Position;
}

export const SOLO_CARDS_A_ROUND = 1.9;
const LARGE_CARD_CELLS = 16;
const MAX_LEAD = 8;
const USUAL_ROUNDS = 12;
const MAX_URGENCY = 1.5;
/** The least that a black card pays in the decks that the weights were tuned on. */
const LEAST_BLACK_POINTS = 3;
const URGENCY_PER_MISSING_POINT = 2;

function cardsUntilTrigger({ phase, solo, deckSizes }: InlayView): number {
  return phase === 'normal' ? deckSizes.black + (solo ? deckSizes.white : 0) : 0;
}

/** How much longer than usual the black cards will last, for being so large. */
function slowness({ rows }: InlayView): number {
  const sizes = rows.black.flatMap((card) => (card ? [sizeOf(maskOfRows(card.rows))] : []));
  const excess = Math.max(1, Math.min(...sizes) / LARGE_CARD_CELLS);
  return excess * excess;
}

/** How many of this round's turns have begun. In Relay a round starts whenever a marker reaches seat 0. */
function turnsPlayed({ relay, seat }: InlayView): number {
  return relay ? 2 * (Math.min(relay.left.seat, relay.right.seat) + 1) : seat + 1;
}

/** Once the end is triggered, Relay's markers tell exactly how often the bot is still to play. */
function relayTurnsToCome({ phase, seat, players }: InlayView, { left }: RelayView): number {
  let roundsLeft = phase === 'endTriggered' ? 2 : 1;
  for (let turns = 0, next = left.seat + 1; ; next++) {
    const markers = markersAt(next % players.length, players.length);
    const holders = [markers.left.seat, markers.right.seat];
    if (holders.includes(0) && --roundsLeft === 0) return turns;
    if (holders.includes(seat)) turns++;
  }
}

/** How many turns the bot expects after this one. */
export function turnsToCome(view: InlayView, { blackRate, buildRounds }: Weights): number {
  if (view.phase === 'finishingTouches') return 0;
  if (view.relay && view.phase !== 'normal') return relayTurnsToCome(view, view.relay);
  if (view.phase !== 'normal') return view.phase === 'endTriggered' ? 1 : 0;
  const cards = cardsUntilTrigger(view);
  if (view.solo) return 1 + Math.round(cards / SOLO_CARDS_A_ROUND);
  const seats = view.players.length;
  const building = Math.max(0, buildRounds - view.round);
  return 1 + Math.floor(building + (turnsPlayed(view) + (cards * slowness(view)) / blackRate) / seats);
}

/** Grows in a long game, and sooner where black cards pay so little that no one would take them for their points. */
function urgencyOf({ round, rows }: InlayView): number {
  const best = Math.max(...rows.black.map((card) => card?.points ?? 0), 0);
  const missing = Math.max(0, LEAST_BLACK_POINTS - best);
  const lateness = round / USUAL_ROUNDS;
  return Math.max(0, Math.min(MAX_URGENCY, lateness - 1)) + URGENCY_PER_MISSING_POINT * missing * lateness;
}

function leadOf({ players, seat, solo }: InlayView): number {
  const prospects = ({ score, puzzles }: InlayPlayer): number => score + pointsOf(puzzles) / 2;
  const rivals = players.filter((_, other) => other !== seat).map(prospects);
  const lead = prospects(players[seat]!) - Math.max(solo?.opponentScore ?? -Infinity, ...rivals);
  return Math.max(-MAX_LEAD, Math.min(MAX_LEAD, lead));
}

export function jobFor(book: RecipeBook, puzzle: HeldPuzzle, number: number, bags: readonly Bag[]): Job {
  let recipes = lookUp(book, puzzle.open);
  // The book has only short recipes, and the pieces at hand may need a long one.
  for (const { counts } of bags) {
    if (recipes.some((recipe) => fitsIn(recipe.counts, counts))) continue;
    recipes = recipes.concat(findRecipes(puzzle.open, counts, 0));
  }
  return Job.start(puzzle, recipes, number);
}

export function situationOf(view: InlayView, weights: Weights, book: RecipeBook): Situation {
  const player = activePlayer(view);
  const supply = new Bag(countsFrom(player.supply));
  const owned = player.puzzles
    .flatMap((puzzle) => puzzle.placed)
    .reduce((bag, { piece }) => bag.plus(kindOf(piece)), supply);

  const faceUp = view.phase === 'finishingTouches' ? [] : puzzlesOnOffer(view);
  return {
    view,
    weights,
    evaluation: new Evaluation(weights, view.reserve),
    stock: createStock(view.reserve, owned),
    market: faceUp.map((card, slot) => jobFor(book, held(card, [], maskOfRows(card.rows)), slot, [owned])),
    triggerBonus: weights.trigger + weights.triggerLead * leadOf(view),
    urgency: urgencyOf(view),
    start: {
      parent: null,
      choice: [],
      supply,
      owned,
      jobs: player.puzzles.map((puzzle, slot) => jobFor(book, puzzle, faceUp.length + slot, [supply, owned])),
      points: 0,
      taken: 0,
      turn: 0,
      lastTurn: turnsToCome(view, weights),
      countdown: cardsUntilTrigger(view),
      actionsLeft: view.actionsLeft,
      masterUsed: view.masterUsed,
      blackTaken: view.blackTaken,
      value: 0,
    },
  };
}
