import { type Game, type Outcome } from '../game/game.js';
import { InputError } from '../input/input-error.js';
import type { GameLine } from '../loop/game-line.js';
import { causeOfMove, causeOfSetup, checkOf, parseCheck, type CheckParts } from './checks.js';
import type { RecordData } from './record-data.js';
import { ownChecksOf, ownResultOf } from './record.js';

/** How often a step is repeated to see whether it uses chance that is not in the state. */
const REPEATS = 16;
const ADVICE =
  'Either a rule was changed without raising rulesVersion, or the game uses chance that does not come from its seed.';

function drifted(what: string): InputError {
  return new InputError('drifted', `${what} ${ADVICE}`);
}

function differsAt(position: number): InputError {
  const step = position === 0 ? 'The setup' : `Move ${position}`;
  return drifted(`${step} no longer leads to the position that was recorded.`);
}

function describe({ scores, winners }: Outcome): string {
  const seats = winners.toSorted((a, b) => a - b);
  return `scores ${JSON.stringify(scores)} and winners ${JSON.stringify(seats)}`;
}

/**
 * Compares a game that is played again with what its record says of it, position by position, and throws an
 * `InputError` where they part. From a setup or a move that someone has edited, the record says nothing.
 */
export class DriftDetector {
  readonly #record: RecordData;
  readonly #game: Game;
  readonly #line: GameLine<Game>;
  #checks: readonly string[];
  /** The check of the position that comes next. */
  #expected: CheckParts | undefined;
  #position = 0;
  /** Since when the states have differed. While their shapes differ too, the game may only have been refactored. */
  #differsSince: number | undefined;

  constructor(game: Game, record: RecordData, line: GameLine<Game>) {
    this.#record = record;
    this.#game = game;
    this.#line = line;
    this.#checks = ownChecksOf(record) ?? [];
    this.#expect(() => causeOfSetup(game, record.setup));
  }

  /** Call it before each move. */
  expectMove(move: unknown, seat: number): void {
    this.#position++;
    this.#expect(() => causeOfMove(move, seat));
  }

  /** Call it after the setup and after each move. `repeat` takes that step once more, and gives its state. */
  compare(repeat: () => unknown): void {
    const expected = this.#expected;
    const found = expected && parseCheck(this.#line.checks.last);
    if (!expected || !found) return;
    const position = this.#position;
    const isFirstDifference = this.#differsSince === undefined;
    const isSameState = found.content === expected.content;
    this.#differsSince = isSameState ? undefined : (this.#differsSince ?? position);
    const isChangedState =
      !isSameState && (found.shape === expected.shape || (isFirstDifference && this.#varies(found, repeat)));
    // States that have differed from the start are those of a refactored game, and do not show where it changed.
    if (isChangedState || found.meaning !== expected.meaning) throw differsAt(this.#differsSince || position);
  }

  /** Call it when the rules refuse a move. It returns if that move is not known to have been played. */
  blameRules(reason: string): void {
    if (!this.#expected) return;
    if (this.#differsSince) throw differsAt(this.#differsSince);
    throw drifted(`Move ${this.#position} was legal when it was recorded, and is now refused: ${reason}`);
  }

  /** Call it after the last move. */
  compareResult(): void {
    const recorded = ownResultOf(this.#record);
    if (!recorded || this.#checks.length !== this.#position + 1) return;
    const found = this.#line.outcome;
    if (found && describe(found) === describe(recorded)) return;
    const now = found ? `ends with ${describe(found)}` : 'goes on';
    throw drifted(
      `After move ${this.#position} the game ${now}, but it was recorded with ${describe(recorded)}.`,
    );
  }

  #expect(cause: () => string): void {
    this.#expected = parseCheck(this.#checks[this.#position]);
    if (!this.#expected || this.#expected.cause === cause()) return;
    this.#expected = undefined;
    this.#checks = [];
  }

  #varies({ cause, content }: CheckParts, repeat: () => unknown): boolean {
    return Array.from({ length: REPEATS }, repeat).some(
      (state) => parseCheck(checkOf(this.#game, cause, state, new WeakMap()))?.content !== content,
    );
  }
}
