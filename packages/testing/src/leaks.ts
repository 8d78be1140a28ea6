import { ONLOOKER, requestsOf, type Game, type Transition } from '@turnsmith/core';
import { findVisibleDifference, show } from './difference.js';
import type { Fault } from './game-check-error.js';

/** One seat's knowledge, put to the test: the true state, and a `twin` that differs only in what is kept from it. */
export interface Twins {
  readonly game: Game;
  /** May be `ONLOOKER`. */
  readonly seat: number;
  readonly state: unknown;
  readonly twin: unknown;
  readonly discloses: ((event: unknown, seat: number) => boolean) | undefined;
}

/** The move that the true game goes on with. */
export interface NextMove {
  readonly mover: number;
  readonly move: unknown;
  /** A few other moves, perhaps illegal, from a view of the mover's. */
  readonly guess: (view: unknown) => readonly unknown[];
}

type Result = Transition<unknown, unknown>;

function nameOf(seat: number): string {
  return seat === ONLOOKER ? 'an onlooker' : `seat ${seat}`;
}

function leak(what: string, { seat }: Twins, difference: string | null): Fault | null {
  if (difference === null) return null;
  return { problem: 'leak', detail: `${what} gives away a secret to ${nameOf(seat)}: ${difference}.` };
}

function viewOf({ game, seat }: Twins, state: unknown): unknown {
  return seat === ONLOOKER ? game.publicView?.(state) : game.view(state, seat);
}

/** Who is asked for what is public. Only a seat's own reward options and timeout are shown to it. */
function requestsSeen({ game, seat }: Twins, state: unknown): unknown[] {
  return requestsOf(game, state).map((request) =>
    request.seat === seat ? request : { ...request, options: undefined, timeout: undefined },
  );
}

function eventsSeen({ game, seat }: Twins, { events = [] }: Result): unknown[] {
  return events
    .map((event) => (game.filterEvent ? game.filterEvent(event, seat) : event))
    .filter((event) => event !== null);
}

function undisclosedEvents(twins: Twins, result: Result): unknown[] {
  return eventsSeen(twins, result).filter((event) => !twins.discloses?.(event, twins.seat));
}

/** Every seat is told why it cannot undo. A reveal is the reason that is given first. */
function isSeenAsFinal({ seat }: Twins, { final, revealed }: Result): boolean {
  return seat !== ONLOOKER && !!final && !revealed;
}

function compare(twins: Twins, path: string, look: (state: unknown) => unknown): string | null {
  return findVisibleDifference(look(twins.state), look(twins.twin), path);
}

/** Compares what the seat is shown of the two states as they stand. */
export function findLeakAtRest(twins: Twins): Fault | null {
  const member = twins.seat === ONLOOKER ? 'publicView' : 'view';
  return (
    leak(
      member,
      twins,
      compare(twins, 'view', (state) => viewOf(twins, state)),
    ) ??
    leak(
      'A request',
      twins,
      compare(twins, 'requests', (state) => requestsSeen(twins, state)),
    )
  );
}

/** Equal views can still be judged differently, by rules that reach the state behind the view's back. */
export function findLeakInVerdicts(twins: Twins, moves: readonly unknown[]): Fault | null {
  for (const move of moves) {
    const difference = compare(twins, 'verdict', (state) => twins.game.verify(viewOf(twins, state), move));
    if (difference) return leak(`verify, of ${show(move)},`, twins, difference);
  }
  return null;
}

/** Results that look alike in the seat's view must look alike in its events, and in being `final`. */
function findLeakBesideView(twins: Twins, real: Result, other: Result): Fault | null {
  if (show(viewOf(twins, real.state)) !== show(viewOf(twins, other.state))) return null;
  const inEvents = findVisibleDifference(
    undisclosedEvents(twins, real),
    undisclosedEvents(twins, other),
    'events',
  );
  if (inEvents) return leak('An event', twins, `${inEvents}. If it is meant to, name it in \`discloses\``);
  // What a disclosed event has told the seat is no secret any more.
  if (show(eventsSeen(twins, real)) !== show(eventsSeen(twins, other))) return null;
  return leak(
    'The refusal of an undo',
    twins,
    findVisibleDifference(isSeenAsFinal(twins, real), isSeenAsFinal(twins, other), 'final'),
  );
}

/** A mover who learns something must not be able to undo, and being able to must itself tell nothing. */
function findFaultInRevealed(twins: Twins, move: unknown, real: Result, other: Result): Fault | null {
  const learnt =
    findVisibleDifference(viewOf(twins, real.state), viewOf(twins, other.state), 'view') ??
    findVisibleDifference(eventsSeen(twins, real), eventsSeen(twins, other), 'events');
  if (learnt === null) {
    return leak(
      `The result of ${show(move)}`,
      twins,
      findVisibleDifference(!!real.revealed, !!other.revealed, 'revealed'),
    );
  }
  if (real.revealed && other.revealed) return null;
  const detail = `${show(move)} shows ${nameOf(twins.seat)} something hidden (${learnt}), so apply must return revealed: true.`;
  return { problem: 'unmarked-reveal', detail };
}

/** A rival's move may be the secret itself, as a sealed pick is. So other moves are tried in its place. */
function findLeakOfChoice(twins: Twins, real: Result, { mover, guess }: NextMove): Fault | null {
  const { game, state } = twins;
  const view = game.view(state, mover);
  const request = requestsOf(game, state).find(({ seat }) => seat === mover)!;
  const guesses = request.kind === 'reward' ? request.options : guess(view);
  for (const instead of guesses.filter((move) => game.verify(view, move).ok)) {
    const other = game.apply(state, instead, mover);
    const fault = findLeakBesideView(twins, real, other);
    // Two moves with one and the same result hide nothing, however differently they are told.
    if (fault && show(other.state) !== show(real.state)) return fault;
  }
  return null;
}

/** Plays on from both states, and compares what the seat is told. */
export function findLeakInMove(twins: Twins, next: NextMove): Fault | null {
  const { game, seat, state, twin } = twins;
  const { mover, move } = next;
  const real = game.apply(state, move, mover);
  // A rival may not have, in the twin, the card that the move plays.
  if (!game.verify(game.view(twin, mover), move).ok) return findLeakOfChoice(twins, real, next);
  const other = game.apply(twin, move, mover);
  return (
    findLeakBesideView(twins, real, other) ??
    (seat === mover ? findFaultInRevealed(twins, move, real, other) : findLeakOfChoice(twins, real, next))
  );
}
