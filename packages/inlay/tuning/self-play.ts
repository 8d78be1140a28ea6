import type { Random } from '@turnsmith/core';
import { isOver, leadOf, played, sidesOf, type Simulation } from '../src/bots/expert/simulation.js';
import { TurnSearch } from '../src/bots/expert/turn-search.js';
import type { SearchContext } from '../src/bots/expert/search-context.js';
import { lineTo, type Position } from '../src/bots/position.js';
import { inlay, type InlaySetup } from '../src/index.js';
import { sampleOf, type Sample } from './learner.js';

/** What one game teaches. */
export interface TrainingGame {
  /** Ends of turns, with how the game went on from there. */
  readonly endings: Sample[];
  /** Positions within turns, with the best end that the search found for each. */
  readonly steps: Sample[];
  readonly last: Simulation;
}

interface Turn {
  readonly seat: number;
  readonly sample: Sample;
  /** The lead that is certain at the end of the turn, and the final lead expected there. */
  readonly certain: number;
  readonly expected: number;
  /** What the turn gave away to try something new. */
  readonly regret: number;
}

const WIDTH = 4;
const MAX_ROUNDS = 16;
/** How much of each later surprise a turn is held to account for. */
const LAMBDA = 0.6;
/** By how many points a choice is blurred: in most turns, and in one of `BOLD_TURNS`. */
const BLUR = 0.1;
const BOLD_BLUR = 0.8;
const BOLD_TURNS = 7;

function blurredBest(endings: readonly Position[], random: Random): Position {
  const blur = random.int(BOLD_TURNS) === 0 ? BOLD_BLUR : BLUR;
  const values = endings.map(({ value }) => value - blur * Math.log(-Math.log(random.next())));
  return endings[values.indexOf(Math.max(...values))]!;
}

/** Searches a turn with one stray position in each beam, so that the network also learns what is bad. */
function explore(search: TurnSearch, random: Random, steps: Sample[]): Position[] {
  const { scorer } = search;
  let positions = search.advance([search.start]);
  while (positions[0]!.actionsLeft > 0) {
    const beam = [...positions.slice(0, WIDTH), random.pick(positions)];
    positions = search.advance(beam);
    const position = random.pick(beam);
    const best = search.bestAfter([position]).value;
    steps.push(sampleOf(scorer.inputsOf(position), best - scorer.certainOf(position)));
  }
  return positions;
}

/** Sets each turn's target by temporal differences, with what was given away on purpose put back. */
function assess(turns: readonly Turn[], last: Simulation): void {
  const seats = last.sides.length;
  const outlooks = last.sides.map((_, seat) => leadOf(last, seat));
  for (const { seat, sample, certain, expected, regret } of turns.toReversed()) {
    sample.target = outlooks[seat]! - certain;
    outlooks[seat] = expected + LAMBDA * (outlooks[seat]! - expected);
    outlooks.forEach((_, other) => (outlooks[other]! += other === seat ? regret : -regret / (seats - 1)));
  }
}

export function selfPlay(setup: InlaySetup, context: SearchContext, random: Random): TrainingGame {
  const state = inlay.setup(setup);
  let simulation: Simulation = { state, sides: sidesOf(state.table, context) };
  const [turns, steps]: [Turn[], Sample[]] = [[], []];
  while (!isOver(simulation) && simulation.state.table.round <= MAX_ROUNDS) {
    const { seat } = simulation.state.table;
    const search = new TurnSearch(simulation, context);
    const endings = explore(search, random, steps);
    const chosen = blurredBest(endings, random);
    const lead = leadOf(simulation, seat);
    turns.push({
      seat,
      sample: sampleOf(search.scorer.inputsOf(chosen), 0),
      certain: lead + search.scorer.certainOf(chosen),
      expected: lead + chosen.value,
      regret: endings[0]!.value - chosen.value,
    });
    simulation = played(simulation, lineTo(chosen));
  }
  assess(turns, simulation);
  return { endings: turns.map(({ sample }) => sample), steps, last: simulation };
}
