import { AnswerOrder, createRandom, requestsOf, SILENCE } from '@turnsmith/core';
import type { Game, GameRequest, Random } from '@turnsmith/core';
import { Decision } from './decision.js';
import { Fingerprinter } from './fingerprint.js';
import { Judge, type Ending } from './judge.js';
import { candidatesOf, pickBlindly, type RankedMove, type SearchOptions } from './search.js';
import { Tree } from './tree.js';

/** How many random playouts give the judge its scale. */
const SAMPLES = 12;
/** A playout is cut off here, and judged by the scores. */
const MAX_MOVES = 400;
/** The same, once no sample has reached the end: more moves would add only noise. */
const MAX_ENDLESS_MOVES = 20;

/**
 * An information-set Monte Carlo tree search for one move. Each iteration guesses a state and plays it forward.
 * Every seat's decisions are filed under that seat's own view, so none can react to what it could not have seen.
 */
export class Lookahead {
  readonly #game: Game;
  readonly #search: SearchOptions;
  readonly #request: GameRequest;
  readonly #view: unknown;
  readonly #random: Random;
  readonly #root: Decision;
  readonly #tree = new Tree();
  readonly #fingerprinter = new Fingerprinter();
  #judge: Judge | undefined;
  #maxMoves = MAX_MOVES;
  #iteration = 0;
  /** Of the present playout: its decisions, the choice at each, and the seats that have left the tree. */
  #path: Decision[] = [];
  #choices: number[] = [];
  #isOutside: boolean[] = [];

  /** Throws if `moves` lists none, or one that the rules refuse. */
  constructor(game: Game, search: SearchOptions, request: GameRequest, view: unknown) {
    this.#game = game;
    this.#search = search;
    this.#request = request;
    this.#view = view;
    const position = this.#fingerprinter.of(request.seat, request.turn, view);
    this.#random = createRandom(createRandom(search.seed ?? 0).int(2 ** 32) + (position % 2 ** 32));
    this.#root = this.#decisionFor(request, view);
    for (const move of this.#root.moves) {
      if (request.optional && move === SILENCE) continue;
      const verdict = game.verify(view, move);
      if (!verdict.ok)
        throw new Error(
          `\`moves\` lists ${JSON.stringify(move)}, which the rules refuse: ${verdict.message}`,
        );
    }
  }

  get moves(): readonly unknown[] {
    return this.#root.moves;
  }

  iterate(): void {
    const judge = (this.#judge ??= this.#calibrate());
    this.#iteration++;
    const choice = this.#root.choose(this.#random);
    this.#path = [this.#root];
    this.#choices = [choice];
    this.#isOutside = [];
    const ending = this.#playOut(this.#root.moves[choice]);
    const values: number[] = [];
    this.#path.forEach((decision, step) => {
      const { seat } = decision;
      decision.learn(this.#choices[step]!, (values[seat] ??= judge.valueOf(ending, seat)));
    });
  }

  ranking(): RankedMove[] {
    return this.#root.ranking();
  }

  #calibrate(): Judge {
    const { seat } = this.#request;
    const guessed = this.#search.guess(this.#view, this.#random);
    if (!guessed || !requestsOf(this.#game, guessed).some((request) => request.seat === seat))
      throw new Error(
        `\`guess\` must give a state in which seat ${seat} is asked to move, as it is in the view.`,
      );
    const samples = Array.from({ length: SAMPLES }, () => this.#playOut(this.#random.pick(this.#root.moves)));
    if (samples.every(({ moves }) => moves === MAX_MOVES)) this.#maxMoves = MAX_ENDLESS_MOVES;
    return new Judge(this.#game, this.#search, samples);
  }

  #playOut(first: unknown): Ending {
    const game = this.#game;
    const random = this.#random;
    const { guess, evaluate, farEnough, turns = Infinity } = this.#search;
    let { turn } = this.#request;
    const order = new AnswerOrder();
    let state = this.#answer(guess(this.#view, random), this.#request, first, order);
    let turnsLeft = turns;
    let hasLeftTree = false;
    for (let moves = 1; ; moves++) {
      const request = game.requests ? order.due(game.requests(state))[0] : game.request(state);
      if (!request || moves === this.#maxMoves)
        return { state, isOver: !request && !game.request(state), moves };
      if (request.turn !== turn) {
        const stops = farEnough ? farEnough(state, this.#view) : evaluate && hasLeftTree;
        if (--turnsLeft <= 0 || stops) return { state, isOver: false, moves };
        turn = request.turn;
      }
      const view = game.view(state, request.seat);
      const decision = this.#decisionAt(request, view);
      hasLeftTree ||= !decision;
      const move = decision
        ? this.#follow(decision)
        : pickBlindly(candidatesOf(this.#search, request, view), request, random);
      state = this.#answer(state, request, move, order);
    }
  }

  #answer(state: unknown, request: GameRequest, move: unknown, order: AnswerOrder): unknown {
    order.note(request);
    return request.optional && move === SILENCE ? state : this.#game.apply(state, move, request.seat).state;
  }

  /** A seat leaves the tree at its first view that has no decision, or at one that it has come round to again. */
  #decisionAt(request: GameRequest, view: unknown): Decision | undefined {
    const { seat, turn } = request;
    if (!this.#judge || this.#isOutside[seat]) return undefined;
    // Only an optional request has silence among its moves, so it shares no decision with another.
    const key = this.#fingerprinter.of(request.optional ? ~seat : seat, turn, view);
    let decision = this.#tree.find(key);
    if (!decision && this.#tree.deserves(key))
      this.#tree.add(key, (decision = this.#decisionFor(request, view)));
    if (decision && decision.lastIteration !== this.#iteration) return decision;
    this.#isOutside[seat] = true;
    return undefined;
  }

  #follow(decision: Decision): unknown {
    const choice = decision.choose(this.#random);
    decision.lastIteration = this.#iteration;
    this.#path.push(decision);
    this.#choices.push(choice);
    return decision.moves[choice];
  }

  #decisionFor(request: GameRequest, view: unknown): Decision {
    return new Decision(request.seat, this.#random.shuffle(candidatesOf(this.#search, request, view)));
  }
}
