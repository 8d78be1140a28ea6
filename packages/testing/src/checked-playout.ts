import { createRandom, type Game, type GameRequest, type Random, type Verdict } from '@turnsmith/core';
import { outcomeFault, requestFault, transitionFault } from './contract-shapes.js';
import { GameCheckError, type GameProblem } from './game-check-error.js';
import { findJsonFault } from './json-fault.js';
import { malformedMoves } from './malformed-moves.js';

export interface PlayoutPlan {
  readonly game: Game;
  readonly seed: number;
  readonly setup: unknown;
  readonly maxMoves: number;
  readonly sampleMove: (view: unknown, random: Random) => unknown;
  /** How many illegal moves the sampler may give before the game counts as stalled. */
  readonly tries: number;
}

const CLOCK_SPINS = 200_000;

const show = (value: unknown): string => JSON.stringify(value) ?? 'undefined';
const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** One random game, in which every call into the rules is watched. */
export class CheckedPlayout {
  readonly #plan: PlayoutPlan;
  readonly #random: Random;
  readonly #moves: unknown[] = [];

  constructor(plan: PlayoutPlan) {
    this.#plan = plan;
    this.#random = createRandom(plan.seed);
  }

  /** Returns the number of moves played. */
  play(): number {
    const { game, setup, maxMoves } = this.#plan;
    let state = this.#pure('setup', game.setup, setup);
    this.#checkResolvedSetup(state);
    let seats = 0;
    for (;;) {
      const request = this.#pure('request', game.request, state);
      if (!request) break;
      this.#checkShape(requestFault(request));
      seats = Math.max(seats, request.seat + 1);
      if (this.#moves.length === maxMoves)
        this.#fail('stalled', `The game has not ended after ${maxMoves} moves.`);
      const view = this.#pure('view', game.view, state, request.seat);
      const move = this.#chooseMove(request, view);
      this.#tryJunk(state, view, move);
      this.#pure('view', game.view, state, this.#random.int(seats));
      if (game.preview) this.#pure('preview', game.preview, view, move);
      const transition = this.#pure('apply', game.apply, state, move);
      this.#checkShape(transitionFault(transition));
      this.#checkEvents(transition.events ?? [], seats);
      state = transition.state;
      this.#moves.push(move);
    }
    for (let seat = 0; seat < seats; seat++) this.#pure('view', game.view, state, seat);
    if (game.outcome) this.#checkShape(outcomeFault(this.#pure('outcome', game.outcome, state), seats));
    this.#checkReplay(state);
    return this.#moves.length;
  }

  /** Whatever `verify` lets through, `apply` must be able to play. */
  #tryJunk(state: unknown, view: unknown, legal: unknown): void {
    for (const junk of malformedMoves(legal, this.#random, this.#moves.length === 0)) {
      if (!this.#verify(view, junk).ok || findJsonFault(junk, 'move')) continue;
      this.#pure(`apply, given ${show(junk)} which verify accepts,`, this.#plan.game.apply, state, junk);
    }
  }

  /** Two calls in a row see the same clock, so the game is played once more after it has moved on. */
  #checkReplay(end: unknown): void {
    const { game, setup } = this.#plan;
    const now = Date.now();
    // Bounded, because a test may have stopped the clock.
    for (let spins = 0; spins < CLOCK_SPINS && Date.now() === now; spins++);
    const again = this.#call(
      'A replay',
      () => this.#moves.reduce((state, move) => game.apply(state, move).state, game.setup(setup)),
      'not-deterministic',
    );
    if (show(again) !== show(end))
      this.#fail('not-deterministic', 'The same moves led to another end a moment later.');
  }

  #checkShape(fault: string | null): void {
    if (fault) this.#fail('wrong-shape', fault);
  }

  #checkEvents(events: readonly unknown[], seats: number): void {
    const { filterEvent } = this.#plan.game;
    if (!filterEvent) return;
    for (const event of events) this.#pure('filterEvent', filterEvent, event, this.#random.int(seats));
  }

  #checkResolvedSetup(state: unknown): void {
    const { game, setup } = this.#plan;
    const resolved = game.resolveSetup ? this.#pure('resolveSetup', game.resolveSetup, setup) : setup;
    const parsed = game.parseSetup ? this.#pure('parseSetup', game.parseSetup, resolved) : resolved;
    if (show(this.#pure('setup', game.setup, parsed)) === show(state)) return;
    this.#fail('not-deterministic', 'The setup that a record would hold starts a different game.');
  }

  #chooseMove(request: GameRequest, view: unknown): unknown {
    if (request.kind === 'reward') return this.#chooseReward(request.options, view);
    let refused = '';
    for (let tries = 0; tries < this.#plan.tries; tries++) {
      const before = show(view);
      const move = this.#call('sampleMove', () => this.#plan.sampleMove(view, this.#random));
      if (show(view) !== before)
        this.#fail('mutated-state', 'sampleMove changed the view that it was given.');
      const verdict = this.#verify(view, move);
      if (verdict.ok) return this.#checkJson(move, 'move');
      refused = `${show(move)}: ${verdict.message}`;
    }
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
    throw new GameCheckError(problem, detail, { ...this.#plan, moves: this.#moves }, cause);
  }
}
