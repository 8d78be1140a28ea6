import { faceUpPuzzles, type InlayView } from '../../rules/view.js';
import type { Job } from '../job.js';
import type { Position } from '../position.js';
import { FEATURE, GATE_OFFSET, soloFeatures } from './features.js';
import { outputOf, termOf, type Inputs, type Term } from './network.js';
import { blankInputs, prospectsOf, sideTermsOf } from './side-reader.js';
import { finishOf, type Simulation } from './simulation.js';
import type { SearchContext } from './search-context.js';

/** Judges the positions of one turn, by how much the mover's lead will grow from now to the end of the game. */
export class PositionScorer {
  /** The face-up cards that the mover can reach. */
  readonly market: readonly Job[];
  readonly #view: InlayView;
  readonly #context: SearchContext;
  readonly #lastTurn: boolean;
  /** True if nothing follows this turn but finishing touches. */
  readonly #closing: boolean;
  readonly #rivals: Term;
  readonly #cards: readonly (readonly Term[])[];
  readonly #markets = new Map<number, Term>();
  readonly #moments = new Map<number, Pick<Inputs, 'gate' | 'table'>>();
  readonly #clocks = new Map<number, Pick<Inputs, 'gate' | 'table'>>();
  readonly #inputs = blankInputs();

  constructor({ state: { table: view }, sides }: Simulation, context: SearchContext) {
    const { seat } = view;
    const rivals = [...sides.slice(seat + 1), ...sides.slice(0, seat)].filter(({ done }) => !done);
    const terms = rivals.flatMap((rival) => {
      context.rival.read(rival, this.#inputs);
      return sideTermsOf(this.#inputs);
    });
    const own = prospectsOf(sides[seat]!);
    const next = rivals[0] && prospectsOf(rivals[0]);
    this.market = faceUpPuzzles(view).map((card) => context.cardJob(card));
    this.#view = view;
    this.#context = context;
    this.#lastTurn = view.phase === 'finalRound';
    this.#closing = this.#lastTurn && rivals.length === 0 && !view.solo;
    this.#rivals = termOf(context.weights, [], terms, 1 / Math.max(1, sides.length - 1));
    this.#cards = this.market.map((job) => [
      ...(this.#lastTurn ? [] : [context.own.cardTerm(job, own)]),
      ...(next === undefined ? [] : [context.rival.cardTerm(job, next)]),
    ]);
  }

  valueOf(position: Position): number {
    this.#context.work++;
    const certain = this.certainOf(position);
    return this.#closing && position.actionsLeft === 0
      ? certain
      : certain + outputOf(this.inputsOf(position));
  }

  /** The part of a position's value that takes no guessing. */
  certainOf(position: Position): number {
    return position.points + (this.#lastTurn && position.actionsLeft === 0 ? finishOf(position) : 0);
  }

  /** The result is good until the next call. */
  inputsOf(position: Position): Inputs {
    const { taken, countdown, actionsLeft, masterUsed, blackTaken } = position;
    const inputs = this.#lastTurn && actionsLeft === 0 ? blankInputs() : this.#inputs;
    if (inputs === this.#inputs) this.#context.own.read(position, inputs);
    const flags = actionsLeft === 0 ? 0 : actionsLeft * 4 + Number(masterUsed) * 2 + Number(blackTaken);
    let moment = this.#moments.get(taken * 16 + flags);
    if (!moment) {
      const { gate, table } = this.#clockOf(position, Math.max(0, countdown) * 16 + flags);
      moment = { gate, table: termOf(this.#context.weights, [], [table, this.#marketTerm(taken)]) };
      this.#moments.set(taken * 16 + flags, moment);
    }
    inputs.gate = moment.gate;
    inputs.table = moment.table;
    return inputs;
  }

  #clockOf(
    { countdown, actionsLeft, masterUsed, blackTaken }: Position,
    key: number,
  ): Pick<Inputs, 'gate' | 'table'> {
    let clock = this.#clocks.get(key);
    if (clock) return clock;
    const { players, seat, solo } = this.#view;
    const seats = players.length;
    const cards = Math.max(0, countdown);
    const stage = this.#lastTurn ? 0 : 1 + Math.ceil(solo ? (cards - 1) / 2 : (2 * cards) / seats);
    const place = seat === 0 ? 0 : seat === seats - 1 ? 2 : 1;
    const features = [
      FEATURE.seats(seats - 1),
      FEATURE.stage(stage),
      solo ? FEATURE.soloClock(this.#lastTurn ? 0 : 1 + cards) : FEATURE.clock(seats - 2, place, stage),
      FEATURE.actions(actionsLeft, Number(masterUsed && actionsLeft > 0)),
      FEATURE.lateActions(actionsLeft, stage),
    ];
    if (blackTaken && actionsLeft > 0) features.push(FEATURE.blackTaken(0));
    const { weights } = this.#context;
    const gate = termOf(
      weights,
      features.map((feature) => feature + GATE_OFFSET),
    );
    this.#clocks.set(key, (clock = { gate, table: termOf(weights, features, [this.#rivals]) }));
    return clock;
  }

  #marketTerm(taken: number): Term {
    let term = this.#markets.get(taken);
    if (term) return term;
    const view = this.#view;
    const gone = this.market.filter((_, slot) => (taken >> slot) & 1).map(({ puzzle }) => puzzle);
    const black = gone.filter(({ color }) => color === 'black').length;
    const features = view.solo
      ? soloFeatures(view, view.solo, gone)
      : [
          FEATURE.unseen(0, Math.min(gone.length - black, view.deckSizes.white)),
          FEATURE.unseen(1, Math.min(black, view.deckSizes.black)),
        ];
    const cards: Term[] = [];
    this.#cards.forEach((terms, slot) => (taken >> slot) & 1 || cards.push(...terms));
    this.#markets.set(taken, (term = termOf(this.#context.weights, features, cards)));
    return term;
  }
}
