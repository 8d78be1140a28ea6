/** The kinds of fault that `checkGame` finds. */
export type GameProblem =
  | 'mutated-state'
  | 'not-deterministic'
  | 'not-json'
  | 'verify-threw'
  | 'unexplained-refusal'
  | 'wrong-shape'
  | 'threw'
  | 'stalled'
  | 'leak'
  | 'unmarked-reveal'
  | 'wrong-preview'
  | 'wrong-moves'
  | 'wrong-guess';

export interface Fault {
  readonly problem: GameProblem;
  readonly detail: string;
}

/** A random game up to the point where a fault showed. */
export interface GameTrace {
  /** `checkGame(game, { seed, games: 1 })` plays it again. */
  readonly seed: number;
  readonly setup: unknown;
  /** `stateAt(game, { setup, moves, movers })` gives the position. */
  readonly moves: readonly unknown[];
  /** The seat of each move, if several seats were ever asked at once. */
  readonly movers?: readonly number[];
}

const MOVES_SHOWN = 30;

/** What `checkGame` throws. Its message holds the cause, the seed and the last moves. */
export class GameCheckError extends Error implements GameTrace {
  override readonly name: string = 'GameCheckError';
  readonly problem: GameProblem;
  readonly seed: number;
  readonly setup: unknown;
  readonly moves: readonly unknown[];
  readonly movers?: readonly number[];

  /** @internal */
  constructor(
    problem: GameProblem,
    detail: string,
    { seed, setup, moves, movers }: GameTrace,
    cause?: unknown,
  ) {
    const shown = moves.length > MOVES_SHOWN ? `The last ${MOVES_SHOWN} of ${moves.length} moves` : 'Moves';
    const lines = [
      `${detail} (${problem})`,
      `Seed: ${seed}`,
      `Setup: ${JSON.stringify(setup)}`,
      `${shown}: ${JSON.stringify(moves.slice(-MOVES_SHOWN))}`,
      ...(movers ? [`By seats: ${JSON.stringify(movers.slice(-MOVES_SHOWN))}`] : []),
    ];
    super(lines.join('\n'), { cause });
    this.problem = problem;
    this.seed = seed;
    this.setup = setup;
    this.moves = moves;
    this.movers = movers;
  }
}
