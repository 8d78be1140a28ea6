import type { GameRequest } from './game.js';

/** How long a bot that the game waits for leaves other seats to answer their optional requests. */
export const OPTIONAL_WAIT_MS: number = 8000;
/** Enough for a search, which the shell ends after 5 s. */
const LONGEST_TIMED_ANSWER_MS = 6000;

/** How long a bot takes over a request with a timeout, whatever it holds, so that the time tells nothing. */
export function timedAnswerMs(seconds: number): number {
  return Math.min(seconds * 750, LONGEST_TIMED_ANSWER_MS);
}

/** What is wrong with `optional` or `timeout` in the requests of one position, or `null`. */
export function findWaitingFault(requests: readonly GameRequest[]): string | null {
  if (requests.length > 0 && requests.every(({ optional }) => optional))
    return 'Every open request is optional, so the game waits for no one and may never go on.';
  for (const { seat, timeout } of requests) {
    if (!timeout) continue;
    if (!Number.isFinite(timeout.seconds) || timeout.seconds <= 0)
      return `The timeout of seat ${seat} needs seconds, a number above 0, not ${String(timeout.seconds)}.`;
    if (timeout.move === undefined) return `The timeout of seat ${seat} needs a move.`;
  }
  return null;
}

/**
 * The order of answers in a game that is played out without a session. Between two moves that the game waits for,
 * each seat with an optional request has one chance, and has it first.
 */
export class AnswerOrder {
  #hadChance: number[] = [];

  /** Those of `requests` that may be answered next. */
  due<Request extends GameRequest>(requests: readonly Request[]): readonly Request[] {
    if (!requests.some(({ optional }) => optional)) return requests;
    const first = requests.filter(({ optional, seat }) => optional && !this.#hadChance.includes(seat));
    return first.length > 0 ? first : requests.filter(({ optional }) => !optional);
  }

  /** Notes that the seat of `request` has answered or stayed silent. */
  note({ optional, seat }: GameRequest): void {
    if (optional) this.#hadChance.push(seat);
    else if (this.#hadChance.length > 0) this.#hadChance = [];
  }
}
