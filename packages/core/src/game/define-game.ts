import type { Game, GameRequest, Outcome, Transition } from './game.js';

/** A game as its author writes it: `apply` is always told who moves. */
export interface GameRules<State, View, Move, Setup, Event, Result extends Outcome> extends Omit<
  Game<State, View, Move, Setup, Event, Result>,
  'apply'
> {
  /** Plays a verified move of `seat`. */
  apply(this: void, state: State, move: Move, seat: number): Transition<State, Event>;
}

/** The rules of a game that asks several seats at once: `requests` takes the place of `request`. */
export interface SeveralSeatsRules<State, View, Move, Setup, Event, Result extends Outcome> extends Omit<
  GameRules<State, View, Move, Setup, Event, Result>,
  'request' | 'requests'
> {
  /** Every open request, at most one a seat, and none at the end. */
  requests(this: void, state: State): readonly GameRequest<NoInfer<Move>>[];
  readonly request?: undefined;
}

/**
 * Makes a game with its types inferred: annotate the return of `setup` and the move of `apply`, and write
 * `view` before `verify`. With several kinds of event, let `apply` return `Transition<State, Event>`.
 * Given `requests`, it supplies `request`.
 * @example
 * const race = defineGame({
 *   setup: (): State => ({ total: 0, turn: 0 }),
 *   request: ({ total, turn }) => (total < 10 ? { kind: 'action', seat: turn % 2, turn } : null),
 *   view: (state) => state,
 *   verify: (_view, move) => (move === 1 || move === 2 ? OK : refuse('bad-step', 'Add 1 or 2.')),
 *   apply: ({ total, turn }, move: 1 | 2) => ({ state: { total: total + move, turn: turn + 1 } }),
 * });
 */
export function defineGame<State, View, Move, Setup, Event = never, Result extends Outcome = Outcome>(
  rules:
    | GameRules<State, View, Move, Setup, Event, Result>
    | SeveralSeatsRules<State, View, Move, Setup, Event, Result>,
): Game<State, View, Move, Setup, Event, Result> {
  if (rules.request) return rules;
  const { requests, apply } = rules;
  if (!requests) throw new Error('A game needs `request`, or `requests` if it asks several seats at once.');
  return {
    ...rules,
    request: (state) => requests(state)[0] ?? null,
    apply: (state, move, seat) => apply(state, move, seat ?? requests(state)[0]!.seat),
  };
}
