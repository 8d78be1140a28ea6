import { requestsOf, type Game } from '../game/game.js';
import { Digester, mix, shapeOf } from './digest.js';

/** The four parts of a check. A record holds them as one text, with dots between them. */
export interface CheckParts {
  /** The setup or the move that led to the position. It tells an edited record from a changed game. */
  readonly cause: string;
  /** Who is asked for what in which turn, the scores and the winners. */
  readonly meaning: string;
  /** How the state is laid out. Two states can be compared only if this is the same. */
  readonly shape: string;
  /** All that the state holds. */
  readonly content: string;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CHECK = /^([\w-]{4})\.([\w-]{4})\.([\w-]{4})\.([\w-]{4})$/;

/** The parts of a check, or `undefined` for any other value, such as the `''` of an unknown position. */
export function parseCheck(check: unknown): CheckParts | undefined {
  const match = typeof check === 'string' && CHECK.exec(check);
  return match ? { cause: match[1]!, meaning: match[2]!, shape: match[3]!, content: match[4]! } : undefined;
}

/** Four digits for the low 24 bits of each part. */
function writeCheck(parts: readonly number[]): string {
  const codes: number[] = [];
  for (const part of parts) {
    if (codes.length > 0) codes.push('.'.charCodeAt(0));
    for (let shift = 0; shift < 24; shift += 6) codes.push(DIGITS.charCodeAt((part >>> shift) & 63));
  }
  return String.fromCharCode(...codes);
}

/** Works out the checks of a game's positions. Each depends only on its position and on what led directly to it. */
export class CheckWriter {
  readonly #game: Game;
  readonly #digester = new Digester();

  constructor(game: Game) {
    this.#game = game;
  }

  causeOfSetup(setup: unknown): number {
    return mix(this.#digester.digest(setup).content, this.#game.rulesVersion ?? 1);
  }

  causeOfMove(move: unknown, seat: number): number {
    return mix(this.#digester.digest(move).content, seat);
  }

  /** Whether `check` was written for a position that `cause` led to. */
  isCauseOf(check: CheckParts, cause: number): boolean {
    return check.cause === writeCheck([cause]);
  }

  /** Never throws: a state that cannot be digested has the check `''`. */
  checkOf(cause: number, state: unknown): string {
    try {
      const digest = this.#digester.digest(state);
      return writeCheck([cause, this.#meaningOf(state), shapeOf(digest), digest.content]);
    } catch {
      return '';
    }
  }

  #meaningOf(state: unknown): number {
    let asked = 0;
    for (const { kind, seat, turn } of requestsOf(this.#game, state))
      asked += mix(mix(seat, turn), kind === 'reward' ? 1 : 0);
    return mix(asked, this.#standingOf(state));
  }

  #standingOf(state: unknown): number {
    try {
      const outcome = this.#game.outcome?.(state);
      if (!outcome) return 0;
      const winners = outcome.winners.reduce((sum, seat) => sum + mix(0, seat), 0);
      return mix(winners, this.#digester.digest(outcome.scores).content);
    } catch {
      // An `outcome` that works only at the end must not stop the game.
      return 0;
    }
  }
}
