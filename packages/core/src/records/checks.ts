import { requestsOf, type Game } from '../game/game.js';
import { digestOf, mix, shapeOf, type Digests } from './digest.js';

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

/** Four digits for its low 24 bits. */
function writePart(part: number): string {
  return (
    DIGITS[part & 63]! + DIGITS[(part >>> 6) & 63] + DIGITS[(part >>> 12) & 63] + DIGITS[(part >>> 18) & 63]
  );
}

export function causeOfSetup(game: Game, setup: unknown): string {
  return writePart(mix(digestOf(setup).content, game.rulesVersion ?? 1));
}

export function causeOfMove(move: unknown, seat: number): string {
  return writePart(mix(digestOf(move).content, seat));
}

function standingOf(game: Game, state: unknown): number {
  try {
    const outcome = game.outcome?.(state);
    if (!outcome) return 0;
    const winners = outcome.winners.reduce((sum, seat) => sum + mix(0, seat), 0);
    return mix(winners, digestOf(outcome.scores).content);
  } catch {
    // An `outcome` that works only at the end must not stop the game.
    return 0;
  }
}

function meaningOf(game: Game, state: unknown): number {
  let asked = 0;
  for (const { kind, seat, turn } of requestsOf(game, state))
    asked += mix(mix(seat, turn), kind === 'reward' ? 1 : 0);
  return mix(asked, standingOf(game, state));
}

/** Depends only on the position and on what led directly to it. A state that cannot be digested has the check `''`. */
export function checkOf(game: Game, cause: string, state: unknown, known: Digests): string {
  try {
    const digest = digestOf(state, known);
    const parts = [meaningOf(game, state), shapeOf(digest), digest.content];
    return [cause, ...parts.map(writePart)].join('.');
  } catch {
    return '';
  }
}
