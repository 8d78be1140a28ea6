import {
  AnswerOrder,
  copyData,
  createRandom,
  GameActionProcessor,
  GameSessionManager,
} from '@turnsmith/core';
import { findWaitingFault, resultOf, sideOf, SILENCE, teamsOf } from '@turnsmith/core';
import type { Game, GameRequest, Outcome, Random } from '@turnsmith/core';
import { createSearchBot } from '../bot/search-bot.js';
import { candidatesOf, checkSearch, pickBlindly, type Search } from '../bot/search.js';
import { weakIterations } from './trial.js';
import type { Failure, FinishedGame, KindCounts, Progress, Trial, TrialResult } from './trial.js';

/** What the module of a playtest exports. */
export interface PlaytestModule {
  readonly game: Game;
  readonly setup: (seed: number) => unknown;
  readonly search: Search;
}

export interface TrialHost {
  readonly onProgress: (progress: Progress) => void;
  /** Words an error of the module's code. */
  readonly explain: (error: unknown) => string;
}

export function checkModule({ game, setup, search }: Partial<PlaytestModule>): PlaytestModule {
  if (typeof game?.apply !== 'function') throw new Error('It must export `game`, with the rules.');
  if (typeof setup !== 'function')
    throw new Error('It must export `setup(seed)`, which gives the options of a game.');
  if (!search) throw new Error('It must export `search`, with `moves` and `guess`.');
  if (!game.outcome) throw new Error('Its game needs an `outcome`, to tell who has won.');
  checkSearch(game, search);
  return { game, setup, search };
}

function kindByType(move: unknown): string {
  const { type, kind } = Object(move) as Record<string, unknown>;
  const name = type ?? kind ?? move;
  return typeof name === 'string' ? name : JSON.stringify(name);
}

function countKinds(counts: KindCounts, offered: readonly string[], chosen: string): void {
  const kinds = new Set(offered);
  if (kinds.size < 2) return;
  for (const kind of kinds) {
    if (!counts.has(kind)) counts.set(kind, { offered: 0, chosen: 0, blindly: 0 });
    counts.get(kind)!.offered++;
  }
  for (const kind of offered) counts.get(kind)!.blindly += 1 / offered.length;
  if (kinds.has(chosen)) counts.get(chosen)!.chosen++;
}

class TrialGame {
  searchError: string | undefined;
  readonly #module: PlaytestModule;
  readonly #trial: Trial;
  readonly #host: TrialHost;
  readonly #random: Random;
  readonly #kinds: KindCounts = new Map();
  #seats = 0;
  /** Those that are settled before the first move. */
  #teams: Outcome['teams'];

  constructor(module: PlaytestModule, trial: Trial, host: TrialHost) {
    this.#module = module;
    this.#trial = trial;
    this.#host = host;
    // Not the deal's own sequence.
    this.#random = createRandom(~trial.seed);
  }

  async play(): Promise<FinishedGame | Failure> {
    const { game, search } = this.#module;
    const { kindOf = kindByType } = search;
    const setup = this.#module.setup(this.#trial.seed);
    const processor = new GameActionProcessor(game, game.setup(setup));
    this.#host.onProgress({ started: new GameSessionManager({ game, setup, players: [] }).record });
    this.#seats = game.outcome!(processor.state).scores.length || this.#playAtRandom(processor.state).seats;
    this.#teams = this.#teamsFrom(processor.state);
    const turns = new Set<number>();
    let moves = 0;
    const order = new AnswerOrder();
    while (processor.request) {
      const fault = findWaitingFault(processor.requests);
      if (fault) return { kind: 'stalled', message: fault };
      if (moves === this.#trial.maxMoves)
        return { kind: 'stalled', message: `It was not over after ${moves} moves.` };
      const wasOneOfSeveral = processor.requests.length > 1;
      // Chance, and not the order of the seats, decides whose move arrives first.
      const request = copyData(this.#random.pick(order.due(processor.requests)));
      order.note(request);
      const { seat } = request;
      const view = copyData(game.view(processor.state, seat));
      const offered = request.kind === 'reward' ? request.options : search.moves(view);
      if (offered.length === 0 && !request.optional)
        return { kind: 'stalled', message: `Seat ${seat} was asked, and had no move.` };
      const move = await this.#choose(request, view, request.optional ? [...offered, SILENCE] : offered);
      if (request.optional && move === SILENCE) continue;
      moves++;
      const refusal = this.#process(processor, move, seat);
      if (refusal) return refusal;
      this.#host.onProgress({ move, seat, wasOneOfSeveral });
      countKinds(
        this.#kinds,
        offered.map((each) => kindOf(each)),
        kindOf(move),
      );
      turns.add(request.turn);
      this.#seats = Math.max(this.#seats, seat + 1);
    }
    const outcome = resultOf(game.outcome!(processor.state));
    return { outcome, seats: this.#seats, moves, turns: turns.size, kinds: this.#kinds };
  }

  #process(processor: GameActionProcessor, move: unknown, seat: number): Failure | null {
    const played = (): string => `Seat ${seat} played ${JSON.stringify(move)}`;
    try {
      const verdict = processor.process(move, seat);
      return verdict.ok
        ? null
        : { kind: 'illegal', message: `${played()} from \`moves\`: ${verdict.message}` };
    } catch (error) {
      return { kind: 'threw', message: `${played()}: ${this.#host.explain(error)}` };
    }
  }

  /** An error in a game that the bot only imagined must not end the real one, whose record would not show it. */
  async #choose(request: GameRequest, view: unknown, offered: readonly unknown[]): Promise<unknown> {
    const { game, search } = this.#module;
    const { rivals, number, iterations: strong } = this.#trial;
    const strongSide = sideOf(number % this.#seats, this.#teams);
    const player = strongSide.length < this.#seats && strongSide.includes(request.seat) ? 'strong' : rivals;
    if (player === 'random' || offered.length === 1) return pickBlindly(offered, request, this.#random);
    const iterations = player === 'strong' ? strong : weakIterations(strong);
    const bot = createSearchBot(game, {
      ...search,
      iterations,
      timeMs: undefined,
      seed: this.#random.int(2 ** 32),
    });
    try {
      return (await bot.rankMoves({ request, view }))[0]!.move;
    } catch (error) {
      this.searchError ??= this.#host.explain(error);
      return this.#random.pick(offered);
    }
  }

  /** One team of all seats may only be waiting to split, which a random game shows. */
  #teamsFrom(start: unknown): Outcome['teams'] {
    const teamsAt = (state: unknown): Outcome['teams'] => teamsOf(this.#module.game.outcome!(state));
    const isOneTeam = (state: unknown): boolean => teamsAt(state)?.[0]?.length === this.#seats;
    return isOneTeam(start) && !isOneTeam(this.#playAtRandom(start).end) ? undefined : teamsAt(start);
  }

  /** Shows what the first state does not: how many seats are asked, and how a game may end. */
  #playAtRandom(start: unknown): { readonly seats: number; readonly end: unknown } {
    const { game, search } = this.#module;
    const processor = new GameActionProcessor(game, start);
    const order = new AnswerOrder();
    let seats = 0;
    try {
      for (let moves = 0; processor.request && moves < this.#trial.maxMoves; moves++) {
        const request = order.due(processor.requests)[0]!;
        const { seat } = request;
        order.note(request);
        seats = Math.max(seats, seat + 1);
        const move = this.#random.pick(candidatesOf(search, request, game.view(processor.state, seat)));
        if (!request.optional || move !== SILENCE) processor.process(move, seat);
      }
    } catch {
      // The real games report such a fault, with a record of it.
    }
    return { seats, end: processor.state };
  }
}

/** Plays one game. Its result follows from the module and the trial alone. */
export async function playTrial(module: PlaytestModule, trial: Trial, host: TrialHost): Promise<TrialResult> {
  const game = new TrialGame(module, trial, host);
  const end = await game
    .play()
    .catch((error: unknown): Failure => ({ kind: 'threw', message: host.explain(error) }));
  return { trial, searchError: game.searchError, ...('kind' in end ? { failure: end } : { finished: end }) };
}
