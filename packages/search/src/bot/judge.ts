import { sideOf, sidesOf, teamsOf, type Game, type Outcome } from '@turnsmith/core';
import type { Search } from './search.js';

/** Where a playout stopped. */
export interface Ending {
  readonly state: unknown;
  readonly isOver: boolean;
  readonly moves: number;
}

/** A shared win beats a game that nobody wins, or seats that play together would not care. */
const RESULTS = { won: 1, shared: 0.6, nobodyWon: 0.4, lost: 0 };
/** The part of a finished game's value that its scores decide, so that a bot plays on well when the result is sure. */
const SCORES_PART = 0.1;
/** Just under 1, so that a score which all seats share still counts. */
const RIVALRY = 0.9;
/** Makes a near win better than a far one. */
const FADING_PER_MOVE = 0.0005;

type Teams = Outcome['teams'];

function resultOf({ winners }: Outcome, seat: number, teams: Teams): number {
  if (winners.length === 0) return RESULTS.nobodyWon;
  if (!winners.includes(seat)) return RESULTS.lost;
  const winningSides = teams ? sidesOf(winners, teams).length : winners.length;
  return winningSides === 1 ? RESULTS.won : RESULTS.shared;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((a, b) => a + b) / values.length;
}

function leadOf({ scores }: Outcome, seat: number): number {
  let rival = -Infinity;
  for (let other = 0; other < scores.length; other++) {
    if (other !== seat) rival = Math.max(rival, scores[other]!);
  }
  return (scores[seat] ?? 0) - (rival === -Infinity ? 0 : RIVALRY * rival);
}

/** As `leadOf`, between sides. A team's score is the mean of its seats'. */
function teamLeadOf({ scores }: Outcome, seat: number, teams: Teams): number {
  const sides = sidesOf([...scores.keys()], teams);
  const sideScores = sides.map((side) => meanOf(side.map((member) => scores[member]!)));
  const own = sides.findIndex((side) => side.includes(seat));
  return leadOf({ scores: sideScores, winners: [] }, own);
}

function teamsIn(game: Game, state: unknown): Teams {
  try {
    return game.outcome && teamsOf(game.outcome(state));
  } catch {
    // With `evaluate`, a game's `outcome` need work only at the end.
    return undefined;
  }
}

function checkFinite(standing: number, demand: string): number {
  if (Number.isFinite(standing)) return standing;
  throw new TypeError(`${demand} a finite number, not ${String(standing)}.`);
}

/** Values endings from 0 to 1. Scores and evaluations have no known scale, so random endings supply one. */
export class Judge {
  readonly #game: Game;
  readonly #evaluate: Search['evaluate'];
  readonly #samples: readonly Ending[];
  /** Spares a game without teams a call of `outcome` for each `evaluate`. */
  readonly #hasTeams: boolean;
  readonly #scales: { readonly centre: number; readonly spread: number }[] = [];

  constructor(game: Game, { evaluate }: Search, samples: readonly Ending[]) {
    this.#game = game;
    this.#evaluate = evaluate;
    this.#samples = samples;
    this.#hasTeams = samples.some(({ state }) => teamsIn(game, state));
  }

  valueOf({ state, isOver, moves }: Ending, seat: number): number {
    const { centre, spread } = (this.#scales[seat] ??= this.#scaleFor(seat));
    const outcome = isOver ? this.#game.outcome?.(state) : undefined;
    const gain = this.#standingOf(state, seat, outcome) - centre;
    const estimate = 0.5 + (0.5 * gain) / (Math.abs(gain) + spread);
    if (!outcome) return SCORES_PART + (1 - 2 * SCORES_PART) * estimate;
    const value = (1 - SCORES_PART) * resultOf(outcome, seat, teamsOf(outcome)) + SCORES_PART * estimate;
    return 0.5 + (value - 0.5) * (1 - FADING_PER_MOVE * moves);
  }

  #standingOf(state: unknown, seat: number, outcome?: Outcome): number {
    const evaluate = this.#evaluate;
    if (!evaluate) {
      const scored = outcome ?? this.#game.outcome!(state);
      const teams = teamsOf(scored);
      const lead = teams ? teamLeadOf(scored, seat, teams) : leadOf(scored, seat);
      return checkFinite(lead, 'Each score of the `outcome` must be');
    }
    const side = sideOf(seat, this.#hasTeams ? teamsIn(this.#game, state) : undefined);
    return meanOf(side.map((member) => checkFinite(evaluate(state, member), '`evaluate` must give')));
  }

  #scaleFor(seat: number): { centre: number; spread: number } {
    const standings = this.#samples.map(({ state }) => this.#standingOf(state, seat));
    const centre = meanOf(standings);
    const spread = 3 * meanOf(standings.map((standing) => Math.abs(standing - centre)));
    return { centre, spread: spread > 1e-9 * Math.abs(centre) ? spread : 1 };
  }
}
