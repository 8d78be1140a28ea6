import { GameAbortedError, messageOf } from '@turnsmith/core';
import type { Game, GameSessionManager, SeatInfo } from '@turnsmith/core';
import type { Line, LineSource } from './line.js';
import { playSteps, sessionFrom } from './positions.js';
import { isMove, sharedLength, type MoveStep, type Step } from './timeline.js';

type Seating = Omit<Parameters<typeof sessionFrom>[2], 'seats'>;

export interface Follower<Seated extends Seating> {
  /** Called for each new session. */
  seat(seats: readonly SeatInfo[]): Seated;
  onSession?(session: GameSessionManager, seated: Seated): void;
}

interface Running {
  readonly start: string;
  readonly session: GameSessionManager;
  readonly steps: () => Step[];
  readonly stop: () => void;
}

const startOf = ({ setup, seats }: Line): string => JSON.stringify([setup, seats]);

/** A session cannot be edited, so it starts at the last edit and plays the moves after that. */
function openLine(
  game: Game,
  { setup, seats, steps }: Line,
  seating: Seating,
): Omit<Running, 'start' | 'stop'> {
  const before = steps.slice(0, steps.findLastIndex((step) => !isMove(step)) + 1);
  const { positions, stop } = playSteps(game, () => setup, before);
  if (stop !== null) throw new Error(stop);
  const session = sessionFrom(game, positions.at(-1)!.state, { ...seating, seats });
  for (const { move, seat } of steps.slice(before.length) as MoveStep[]) session.play(move, seat);
  const played = (): Step[] => session.line.played.map(({ request, move }) => ({ seat: request.seat, move }));
  return { session, steps: () => [...before, ...played()] };
}

/**
 * Keeps a session running at the source's position, and reports what its players do. One move more is played into it,
 * so that a table can show it happen. Any other change takes a new session. Returns the function that stops it.
 */
export function followLine<Seated extends Seating>(
  game: Game,
  source: LineSource,
  follower: Follower<Seated>,
): () => void {
  let running: Running | undefined;
  let isCatchingUp = false;
  let isStopped = false;
  let failedAt: string | undefined;

  function start(line: Line): void {
    running?.stop();
    running = undefined;
    const seated = follower.seat(line.seats);
    const { session, steps } = openLine(game, line, seated);
    const changes = session.state$.subscribe(() => isCatchingUp || source.report(JSON.stringify(steps())));
    const stop = (): void => {
      changes.unsubscribe();
      session.abort();
    };
    running = { start: startOf(line), session, steps, stop };
    let hasAsked = false;
    setTimeout(() => (hasAsked = true));
    session.run().catch((error: unknown) => {
      if (error instanceof GameAbortedError) return;
      source.fail(messageOf(error));
      // The position is kept, and a new session asks again, unless the asking itself has failed.
      if (hasAsked && running?.session === session) catchUp(true);
    });
    follower.onSession?.(session, seated);
  }

  function catchUp(afresh = false): void {
    const text = source.read();
    const line = JSON.parse(text) as Line | null;
    // Telling of a failure is a change too, which must not lead to another try.
    if (isStopped || !line || text === failedAt) return;
    failedAt = undefined;
    isCatchingUp = true;
    try {
      if (afresh || running?.start !== startOf(line)) return start(line);
      const own = running.steps();
      if (sharedLength(own, line.steps) < own.length) return start(line);
      const [next, another] = line.steps.slice(own.length);
      if (next && (another || !isMove(next) || !running.session.play(next.move, next.seat).ok)) start(line);
    } catch (error) {
      failedAt = text;
      source.fail(messageOf(error));
    } finally {
      isCatchingUp = false;
    }
  }

  // A session that has just reported is still telling its own listeners.
  const unsubscribe = source.subscribe(() => queueMicrotask(catchUp));
  catchUp();
  return () => {
    isStopped = true;
    unsubscribe();
    running?.stop();
  };
}
