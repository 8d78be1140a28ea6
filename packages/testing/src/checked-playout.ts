import {
  AnswerOrder,
  createRandom,
  findJsonFault,
  messageOf,
  ONLOOKER,
  requestsOf,
  SILENCE,
  type Game,
  type GameRequest,
  type Outcome,
  type Random,
  type Verdict,
} from '@turnsmith/core';
import { outcomeFault, requestsFault, teamsFault, transitionFault } from './contract-shapes.js';
import { show } from './difference.js';
import { GameCheckError, type Fault, type GameProblem } from './game-check-error.js';
import { findLeakAtRest, findLeakInMove, findLeakInVerdicts, type Twins } from './leaks.js';
import { malformedMoves } from './malformed-moves.js';
import type { OnlineWarnings } from './online-warnings.js';
import { findMisjudgedMove, findRefusedPlan, forecastOf, type Forecast } from './previews.js';
import { findSearchFault, type SearchUnderCheck } from './search-faults.js';

export interface PlayoutPlan {
  readonly game: Game;
  readonly seed: number;
  readonly setup: unknown;
  readonly maxMoves: number;
  readonly sampleMove: (view: unknown, random: Random) => unknown;
  /** How many illegal moves the sampler may give before the game counts as stalled. */
  readonly tries: number;
  readonly vary: ((state: unknown, seat: number, random: Random) => unknown) | undefined;
  readonly discloses: Twins['discloses'];
  readonly search: SearchUnderCheck;
  readonly warnings: OnlineWarnings;
}

const CLOCK_SPINS = 200_000;
/** How many moves besides the one played are tried on a preview, or in a rival's place. */
const OTHER_MOVES = 3;
/** How often an optional request is left unanswered, and one with a timeout is left to it. */
const UNANSWERED_SHARE = 0.25;

/** One random game, in which every call into the rules is watched. */
export class CheckedPlayout {
  readonly #plan: PlayoutPlan;
  readonly #random: Random;
  /** A stream of its own, so that a seed plays the same game with `vary` and without. */
  readonly #twinRandom: Random;
  readonly #moves: unknown[] = [];
  readonly #movers: number[] = [];
  /** As many as have been asked so far. */
  #seats = 0;
  #askedSeveral = false;
  #varied = 0;
  /** Of the last move. */
  #forecast: Forecast | null = null;

  constructor(plan: PlayoutPlan) {
    this.#plan = plan;
    this.#random = createRandom(plan.seed);
    this.#twinRandom = createRandom(~plan.seed);
  }

  /** Returns the number of moves played, and of states that `vary` changed. */
  play(): { moves: number; varied: number } {
    const { game, setup, maxMoves } = this.#plan;
    let state = this.#pure('setup', game.setup, setup);
    this.#checkResolvedSetup(state);
    const order = new AnswerOrder();
    for (let open = this.#requests(state); open.length > 0; open = this.#requests(state)) {
      if (this.#moves.length === maxMoves)
        this.#fail('stalled', `The game has not ended after ${maxMoves} moves.`);
      const due = order.due(open);
      const request = due.length > 1 ? this.#random.pick(due) : due[0]!;
      order.note(request);
      state = this.#playMove(state, request);
    }
    for (let seat = 0; seat < this.#seats; seat++) this.#pure('view', game.view, state, seat);
    if (game.outcome) this.#checkOutcome(this.#pure('outcome', game.outcome, state));
    for (const twins of this.#twinsOf(state)) this.#report(() => findLeakAtRest(twins));
    this.#checkReplay(state);
    return { moves: this.#moves.length, varied: this.#varied };
  }

  #requests(state: unknown): readonly GameRequest[] {
    const { game } = this.#plan;
    const first = this.#pure('request', game.request, state);
    if (game.requests && !Array.isArray(this.#pure('requests', game.requests, state)))
      this.#fail('wrong-shape', 'requests must return a list, which is empty at the end.');
    const requests = requestsOf(game, state);
    this.#checkShape(requestsFault(requests, first));
    this.#seats = Math.max(this.#seats, ...requests.map(({ seat }) => seat + 1));
    this.#askedSeveral ||= requests.length > 1;
    this.#checkTurnsAhead(state, requests);
    for (const request of requests) this.#checkTimeout(state, request);
    return requests;
  }

  /** The time may run out in any position in which the request is open. */
  #checkTimeout(state: unknown, { seat, timeout }: GameRequest): void {
    if (!timeout) return;
    const verdict = this.#verify(this.#pure('view', this.#plan.game.view, state, seat), timeout.move);
    if (!verdict.ok)
      this.#fail(
        'stalled',
        `The timeout’s move ${show(timeout.move)} of seat ${seat} is refused: ${verdict.message}`,
      );
  }

  #checkTurnsAhead(state: unknown, requests: readonly GameRequest[]): void {
    const { turnAhead, view } = this.#plan.game;
    for (let seat = 0; turnAhead && requests.length > 0 && seat < this.#seats; seat++) {
      if (requests.some((request) => request.seat === seat)) continue;
      const turn = this.#pure('turnAhead', turnAhead, this.#pure('view', view, state, seat));
      if (turn && turn.view === undefined)
        this.#fail('wrong-shape', 'turnAhead must return { view } or null.');
    }
  }

  #playMove(state: unknown, request: GameRequest): unknown {
    const { game, vary } = this.#plan;
    const { seat } = request;
    const view = this.#pure('view', game.view, state, seat);
    const fault = this.#call('The search', () =>
      findSearchFault(this.#plan, request, view, this.#twinRandom),
    );
    if (fault) this.#fail(fault.problem, fault.detail);
    const move = this.#chooseMove(request, view);
    if (request.optional && move === SILENCE) return state;
    const junk = this.#tryJunk(state, view, move, seat);
    this.#pure('view', game.view, state, this.#random.int(this.#seats));
    if (game.publicView) this.#pure('publicView', game.publicView, state);
    const before = this.#forecast;
    if (before?.seat === seat) this.#report(() => findRefusedPlan(game, before, move));
    const preview = game.preview && this.#pure('preview', game.preview, view, move);
    const transition = this.#pure('apply', game.apply, state, move, seat);
    this.#checkShape(transitionFault(transition));
    this.#checkEvents(transition.events ?? []);
    this.#checkLeaks(state, seat, move, junk);
    const forecast = this.#call('The rules', () => forecastOf(game, request, move, preview, transition));
    // Only `vary` can show that a move which is not `revealed` depends on the view alone.
    if (vary && forecast) {
      const guesses = () => [view, forecast.view].flatMap((from) => this.#guesses(from));
      this.#report(() => findMisjudgedMove(game, forecast, [move, ...guesses()]));
    }
    this.#forecast = forecast;
    this.#plan.warnings.watch({ state, request, move, transition, seats: this.#seats });
    this.#moves.push(move);
    this.#movers.push(seat);
    return transition.state;
  }

  /** Whatever `verify` lets through, `apply` must be able to play. Returns what it tried. */
  #tryJunk(state: unknown, view: unknown, legal: unknown, seat: number): unknown[] {
    const tried = [...malformedMoves(legal, this.#random, this.#moves.length === 0)];
    for (const junk of tried) {
      if (!this.#verify(view, junk).ok || findJsonFault(junk, 'move')) continue;
      this.#pure(
        `apply, given ${show(junk)} which verify accepts,`,
        this.#plan.game.apply,
        state,
        junk,
        seat,
      );
    }
    return tried;
  }

  /** The state beside a varied one, for each seat and for an onlooker. */
  #twinsOf(state: unknown): Twins[] {
    const { game, vary, discloses } = this.#plan;
    if (!vary) return [];
    const scored = this.#call('outcome', () => game.outcome?.(state).scores.length ?? 0);
    const seats = Array.from({ length: Math.max(this.#seats, scored) }, (_, seat) => seat);
    const before = show(state);
    return [...seats, ...(game.publicView ? [ONLOOKER] : [])].map((seat) => {
      const twin = this.#checkJson(
        this.#call('vary', () => vary(state, seat, this.#twinRandom)),
        'vary(…)',
      );
      if (show(state) !== before) this.#fail('mutated-state', 'vary changed the state that it was given.');
      if (show(twin) !== before) this.#varied++;
      return { game, seat, state, twin, discloses };
    });
  }

  #checkLeaks(state: unknown, mover: number, move: unknown, junk: readonly unknown[]): void {
    const next = { mover, move, guess: (view: unknown) => this.#guesses(view) };
    const all = this.#twinsOf(state);
    for (const twins of all) this.#report(() => findLeakAtRest(twins));
    for (const twins of all) {
      if (twins.seat === mover) this.#report(() => findLeakInVerdicts(twins, [move, ...junk]));
      this.#report(() => findLeakInMove(twins, next));
    }
  }

  #guesses(view: unknown): unknown[] {
    return Array.from({ length: OTHER_MOVES }, () => this.#plan.sampleMove(view, this.#twinRandom));
  }

  #report(search: () => Fault | null): void {
    const fault = this.#call('The rules, on a preview or a varied state,', search);
    if (fault) this.#fail(fault.problem, fault.detail);
  }

  /** Two calls in a row see the same clock, so the game is played once more after it has moved on. */
  #checkReplay(end: unknown): void {
    const { game, setup } = this.#plan;
    const now = Date.now();
    // Bounded, because a test may have stopped the clock.
    for (let spins = 0; spins < CLOCK_SPINS && Date.now() === now; spins++);
    const again = this.#call(
      'A replay',
      () =>
        this.#moves.reduce(
          (state, move, index) => game.apply(state, move, this.#movers[index]!).state,
          game.setup(setup),
        ),
      'not-deterministic',
    );
    if (show(again) !== show(end))
      this.#fail('not-deterministic', 'The same moves led to another end a moment later.');
  }

  #checkOutcome(outcome: Outcome): void {
    this.#checkShape(outcomeFault(outcome, this.#seats) ?? teamsFault(outcome));
    this.#plan.warnings.watchOutcome(outcome);
  }

  #checkShape(fault: string | null): void {
    if (fault) this.#fail('wrong-shape', fault);
  }

  #checkEvents(events: readonly unknown[]): void {
    const { filterEvent, publicView } = this.#plan.game;
    if (!filterEvent) return;
    for (const event of events) {
      this.#pure('filterEvent', filterEvent, event, this.#random.int(this.#seats));
      if (publicView) this.#pure('filterEvent', filterEvent, event, ONLOOKER);
    }
  }

  #checkResolvedSetup(state: unknown): void {
    const { game, setup } = this.#plan;
    const resolved = game.resolveSetup ? this.#pure('resolveSetup', game.resolveSetup, setup) : setup;
    const parsed = game.parseSetup ? this.#pure('parseSetup', game.parseSetup, resolved) : resolved;
    if (show(this.#pure('setup', game.setup, parsed)) === show(state)) return;
    this.#fail('not-deterministic', 'The setup that a record would hold starts a different game.');
  }

  #chooseMove(request: GameRequest, view: unknown): unknown {
    const { optional, timeout } = request;
    if ((optional || timeout) && this.#random.next() < UNANSWERED_SHARE)
      return optional ? SILENCE : timeout!.move;
    if (request.kind === 'reward') return this.#chooseReward(request.options, view);
    let refused = '';
    for (let tries = 0; tries < this.#plan.tries; tries++) {
      const before = show(view);
      const move = this.#call('sampleMove', () => this.#plan.sampleMove(view, this.#random));
      if (show(view) !== before)
        this.#fail('mutated-state', 'sampleMove changed the view that it was given.');
      if (optional && move === SILENCE) return move;
      const verdict = this.#verify(view, move);
      if (verdict.ok) return this.#checkJson(move, 'move');
      refused = `${show(move)}: ${verdict.message}`;
    }
    if (optional) return SILENCE;
    return this.#fail('stalled', `Seat ${request.seat} found no legal move. Its last try was ${refused}`);
  }

  #chooseReward(options: readonly unknown[], view: unknown): unknown {
    if (options.length === 0) this.#fail('stalled', 'A reward request has no options.');
    for (const option of options) {
      const verdict = this.#verify(view, option);
      if (!verdict.ok)
        this.#fail('stalled', `The reward option ${show(option)} is refused: ${verdict.message}`);
    }
    return this.#random.pick(options);
  }

  #verify(view: unknown, move: unknown): Verdict {
    const before = show(view);
    const verdict = this.#call(
      `verify(view, ${show(move)})`,
      () => this.#plan.game.verify(view, move),
      'verify-threw',
    );
    if (show(view) !== before) this.#fail('mutated-state', 'verify changed the view that it was given.');
    if (show(this.#plan.game.verify(view, move)) !== show(verdict))
      this.#fail('not-deterministic', `verify judged ${show(move)} in two ways.`);
    if (verdict?.ok || (verdict?.code && verdict.message)) return verdict;
    return this.#fail(
      'unexplained-refusal',
      `verify answered ${show(move)} with ${show(verdict)}, not with a code and a message.`,
    );
  }

  /** Calls twice: the arguments must stay as they were, and the results must be equal JSON. */
  #pure<Args extends unknown[], Result>(
    name: string,
    rule: (...args: Args) => Result,
    ...args: Args
  ): Result {
    const before = show(args);
    const result = this.#call(name, () => rule(...args));
    if (result !== undefined || !name.endsWith('Setup')) this.#checkJson(result, `${name}(…)`);
    const first = show(result);
    if (show(args) !== before) this.#fail('mutated-state', `${name} changed what it was given.`);
    if (show(this.#call(name, () => rule(...args))) === first) return result;
    return this.#fail('not-deterministic', `${name} gave two different results for the same arguments.`);
  }

  #checkJson(value: unknown, name: string): unknown {
    const fault = findJsonFault(value, name);
    return fault ? this.#fail('not-json', `${fault}, which JSON cannot hold.`) : value;
  }

  #call<Result>(name: string, call: () => Result, problem: GameProblem = 'threw'): Result {
    try {
      return call();
    } catch (error) {
      return this.#fail(problem, `${name} threw: ${messageOf(error)}`, error);
    }
  }

  #fail(problem: GameProblem, detail: string, cause?: unknown): never {
    const movers = this.#askedSeveral ? this.#movers : undefined;
    throw new GameCheckError(problem, detail, { ...this.#plan, moves: this.#moves, movers }, cause);
  }
}
