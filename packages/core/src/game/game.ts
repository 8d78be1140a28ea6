import type { RecordData } from '../records/record-data.js';
import type { Forfeit } from './forfeits.js';
import type { Random } from './random.js';
import type { Verdict } from './verdict.js';

/** The seat of someone who only watches. Its view is the game's `publicView`. */
export const ONLOOKER: number = -1;

/** What every request says. */
interface RequestBase<Move> {
  readonly seat: number;
  /** Counts turns. Undo and plans both stop where it changes. */
  readonly turn: number;
  /**
   * The seat may act, but the game does not wait for it: no clock runs, and a bot may stay silent. Some other
   * request must be open that is not optional.
   */
  readonly optional?: boolean;
  /** Online, `move` is played for a seat that has not answered after `seconds`. No other seat is shown the move. */
  readonly timeout?: { readonly seconds: number; readonly move: Move };
}

/** The game waits for a seat to act. */
export interface ActionRequest<Move = unknown> extends RequestBase<Move> {
  readonly kind: 'action';
  /** Shown to controllers in place of `ActionMode.ActionCreation`. */
  readonly mode?: string;
}

/** The game waits for a seat to pick one of `options`, which are complete moves. */
export interface RewardRequest<Move = unknown> extends RequestBase<Move> {
  readonly kind: 'reward';
  readonly options: readonly Move[];
}

/** What the game waits for. */
export type GameRequest<Move = unknown> = ActionRequest<Move> | RewardRequest<Move>;

/** What a move did. */
export interface Transition<State, Event> {
  readonly state: State;
  /** What happened, in order, for logs and animation. Default: nothing. */
  readonly events?: readonly Event[];
  /**
   * True if the move showed something that was hidden or used chance, so that it cannot be undone. Left out, it is
   * false on one device and with `perfectInformation`, and otherwise true online.
   */
  readonly revealed?: boolean;
  /** True if the move cannot be undone although it revealed nothing, as a closed trade cannot. Default: false. */
  readonly final?: boolean;
}

/** How a game stands. A game may add to it. */
export interface Outcome {
  /** One for each seat. Higher is better: if the winner has given up their seat, the highest of the others wins. */
  readonly scores: readonly number[];
  /** The seats that won: several for a shared win, none while the game runs or if all lost. */
  readonly winners: readonly number[];
  /**
   * Lists of seats that win and lose together, such as `[[0, 2], [1, 3]]`. A seat in none plays for itself.
   * `scores` and `winners` are still by seat.
   */
  readonly teams?: readonly (readonly number[])[];
  /** Set by a server, never by a game: the seats that were given up. None of them is among the `winners`. */
  readonly forfeits?: readonly Forfeit[];
}

/** A game: pure functions over immutable, JSON-safe data. The first five are all that it needs. */
export interface Game<
  State = unknown,
  View = unknown,
  Move = unknown,
  Setup = unknown,
  Event = unknown,
  Result extends Outcome = Outcome,
> {
  /** The first state. All chance comes from a seed in `options`. */
  setup(this: void, options: Setup): State;
  /** What the game waits for, or `null` at the end. */
  request(this: void, state: State): GameRequest<NoInfer<Move>> | null;
  /** What `seat` may know. It may share objects with the state: players and UIs get a copy. */
  view(this: void, state: State, seat: number): View;
  /** Judges any value at all as a move by the view's seat, and never throws. */
  verify(this: void, view: View, move: unknown): Verdict;
  /** Plays a verified move of `seat`. Turnsmith always names the seat; without one, it is the first request's. */
  apply(this: void, state: State, move: Move, seat?: number): Transition<State, Event>;

  /** Names the game in records. Default: `'game'`. */
  readonly id?: string;
  /** How the game stands; final once `request` is `null`. Default: no scores and no winners. */
  outcome?(this: void, state: State): Result;
  /**
   * How far the game has got, for a list of online games. It reads a view, since `outcome` may count secret points.
   * Default: no round, and the scores of `outcome` only with `perfectInformation`.
   */
  progressIn?(this: void, view: View): { readonly round?: number; readonly scores?: readonly number[] };
  /**
   * The view after a verified move, as far as the view alone can tell, or `null` where it cannot.
   * Plans are verified through it. Default: `null`, so that all steps but the first are provisional.
   * If the move opens a reward, leave the reward out or give `null`: the plan's next step comes after it.
   * Give `null` once the turn passes to another seat, if plans may span turns.
   */
  preview?(this: void, view: View, move: NoInfer<Move>): NoInfer<View> | null;
  /**
   * Says that the game hides nothing from any seat. Online, its events are then public without `filterEvent`, and
   * a move may be undone unless it says `revealed` or `final`. Default: false.
   */
  readonly perfectInformation?: boolean;
  /**
   * What `seat` may know of an event, or `null` for nothing. Default: on one device and with `perfectInformation`
   * every event is public, and otherwise a server sends none.
   */
  filterEvent?(this: void, event: NoInfer<Event>, seat: number): NoInfer<Event> | null;
  /**
   * Checks options from a file or a link, and throws an `InputError` that names the cause. Check a seed with `isSeed`.
   * Default: no check on one device, and a server takes no options from a table's creator.
   */
  parseSetup?(this: void, input: unknown): NoInfer<Setup>;
  /** Options that give the same game with the deal or the map written out, for records. Default: as given. */
  resolveSetup?(this: void, options: Setup): NoInfer<Setup>;
  /** Some legal move for the view's seat, which is the one asked. `checkGame` and `guardPlayer` use it. */
  sampleMove?(this: void, view: View, random: Random): NoInfer<Move>;
  /**
   * Every open request, at most one a seat, and none at the end. `request` is the first.
   * Default: one seat is asked at a time.
   */
  requests?(this: void, state: State): readonly GameRequest<NoInfer<Move>>[];
  /**
   * For a seat that is not asked: how its view would look if its next turn began now, and the `mode` of that
   * request, or `null` if it will have no turn. A `Planner` judges drafts on it. Default: no one plans ahead.
   */
  turnAhead?(this: void, view: View): { readonly view: NoInfer<View>; readonly mode?: string } | null;
  /** What an onlooker may know. `filterEvent` gets `ONLOOKER` as their seat. Default: no one may watch. */
  publicView?(this: void, state: State): NoInfer<View>;
  /**
   * The options for a table on a server: `options` without any seed or order that their sender chose, dealt from
   * the secret `key` with `createSecureRandom`. Default: `seed` is replaced by a wide seed.
   */
  deal?(this: void, options: Setup, key: string): NoInfer<Setup>;
  /**
   * A state that differs from `state` only in what `seat` must not know, with those parts drawn anew. `checkGame`
   * looks for leaks with it. Default: it looks for none.
   */
  vary?(this: void, state: State, seat: number, random: Random): NoInfer<State>;
  /** With `vary`: the events that are meant to show `seat` more than its view keeps. Default: none. */
  discloses?(this: void, event: NoInfer<Event>, seat: number): boolean;
  /** Raise it when a rule changes what a record means. Default: 1. */
  readonly rulesVersion?: number;
  /** Rewrites a record of older rules for today's, or gives `null` if it cannot. Default: it is refused. */
  migrate?(this: void, record: RecordData): RecordData | null;
}

/** A game's state. */
export type StateOf<G extends Game> = ReturnType<G['setup']>;
/** What one seat of a game knows. */
export type ViewOf<G extends Game> = ReturnType<G['view']>;
/** A game's moves. */
export type MoveOf<G extends Game> = Parameters<G['apply']>[1];
/** A game's setup options. */
export type SetupOf<G extends Game> = Parameters<G['setup']>[0];
/** A game's events. */
export type EventOf<G extends Game> = NonNullable<ReturnType<G['apply']>['events']>[number];
/** A game's outcome. */
export type OutcomeOf<G extends Game> = G extends {
  outcome?(this: void, state: never): infer Result extends Outcome;
}
  ? Result
  : Outcome;

export function idOf(game: Game): string {
  return game.id ?? 'game';
}

export function outcomeOf<G extends Game>(game: G, state: unknown): OutcomeOf<G> {
  return (game.outcome?.(state) ?? { scores: [], winners: [] }) as OutcomeOf<G>;
}

/** The scores so far, or none from an `outcome` that works only at the end. */
export function standingOf(game: Game, state: unknown): Outcome {
  try {
    return outcomeOf(game, state);
  } catch {
    return { scores: [], winners: [] };
  }
}

export function requestsOf<G extends Game>(game: G, state: unknown): readonly GameRequest<MoveOf<G>>[] {
  if (game.requests) return game.requests(state);
  const request = game.request(state);
  return request ? [request] : [];
}

export function viewOf<G extends Game>(game: G, state: unknown, seat: number): ViewOf<G> {
  if (seat !== ONLOOKER) return game.view(state, seat) as ViewOf<G>;
  if (!game.publicView) throw new Error('This game has no publicView, so no one can watch it.');
  return game.publicView(state) as ViewOf<G>;
}
