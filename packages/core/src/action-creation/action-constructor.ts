import type { Game, MoveOf, ViewOf } from '../game/game.js';
import type { Refusal, Verdict } from '../game/verdict.js';
import type { Prompt } from '../players/player.js';

/**
 * The types of one kind of action: the `T` of its constructor, its creators and its modifications.
 * @example
 * type Take = { game: typeof nim; draft: { heap?: number }; modification: { heap: number } };
 */
export interface ActionSpec {
  readonly game: Game;
  /** The half-built action. Immutable. */
  readonly draft: unknown;
  /** One thing that a person did to it. */
  readonly modification: unknown;
}

/** One thing that a person did towards an action of kind `T`. */
export type IActionModification<T extends ActionSpec> = T['modification'];

/** What a constructor may know: the open request, the seat's view, and the rules bound to it. */
export type ActionContext<G extends Game = Game> = Pick<Prompt<G>, 'request' | 'view' | 'verifier'>;

/** The moves that a draft stands for. More than one make a plan. */
export interface Proposal<Move> {
  readonly ok: true;
  readonly actions: readonly Move[];
}

/** Says that a draft is complete. The verifier then judges the moves, in order. */
export function propose<const Move>(...actions: readonly Move[]): Proposal<Move> {
  return { ok: true, actions };
}

/** A confirmed plan, as its constructor sees it before each further step. */
export interface PlanProgress<T extends ActionSpec> {
  /** The moves not yet sent. */
  readonly remaining: readonly MoveOf<T['game']>[];
  /** The draft as it was confirmed. */
  readonly draft: T['draft'];
  /** The view on which it was confirmed. */
  readonly view: ViewOf<T['game']>;
}

/**
 * Stateless functions that fold modifications into a draft, and turn the draft into moves.
 * @example
 * const take: ActionConstructor<Take> = {
 *   start: () => ({}),
 *   modify: (draft, modification) => ({ ...draft, ...modification }),
 *   getAction: ({ heap }) => (heap === undefined ? refuse('no-heap', 'Pick a heap.') : propose({ heap })),
 * };
 */
export interface ActionConstructor<T extends ActionSpec = ActionSpec> {
  /** The empty draft. */
  start(this: void, context: ActionContext<T['game']>): T['draft'];
  /** The draft after a modification. Return the same draft to ignore it. */
  modify(
    this: void,
    draft: T['draft'],
    modification: IActionModification<T>,
    context: ActionContext<T['game']>,
  ): T['draft'];
  /** `propose(…)` with the moves, or `refuse(…)` with what is still missing. */
  getAction(
    this: void,
    draft: T['draft'],
    context: ActionContext<T['game']>,
  ): Proposal<MoveOf<T['game']>> | Refusal;

  /** The text of its button. Default: the action's type. */
  readonly label?: string;
  /** Whether its button is enabled, or why not. Default: enabled. */
  available?(this: void, context: ActionContext<T['game']>): Verdict;
  /** The modifications that would lead somewhere legal from this draft, for a UI to highlight. Default: none. */
  targets?(
    this: void,
    draft: T['draft'],
    context: ActionContext<T['game']>,
  ): readonly IActionModification<T>[];
  /** Whether a draft that the person has modified is kept for `restoreDraft()` when it closes. Default: true. */
  isWorthKeeping?(this: void, draft: T['draft']): boolean;
  /** Asked before each further step of a plan. A refusal drops the rest. Default: go on. */
  continuePlan?(this: void, plan: PlanProgress<T>, context: ActionContext<T['game']>): Verdict;
  /** Lets a plan run on into its seat's next turn. Default: false. */
  readonly spansTurns?: boolean;
  /** Never set. It lets TypeScript read `T` back from a constructor. */
  readonly '~types'?: T;
}

/** A game's constructors by action type. One under `'reward'` replaces core's own, and serves reward requests. */
export type ActionConstructors = Readonly<Record<string, ActionConstructor>>;

/** The game that a set of constructors builds moves for. */
export type GameOf<C extends ActionConstructors> = NonNullable<C[keyof C]['~types']>['game'];

/** The action types of a set of constructors, `'reward'` included. */
export type ActionType<C extends ActionConstructors> = (keyof C & string) | 'reward';

/** The types of the reward choice: the draft and the modification are one of the request's options, or none. */
export interface RewardAction<G extends Game> {
  readonly game: G;
  readonly draft: MoveOf<G> | null;
  readonly modification: MoveOf<G> | null;
}

/** The `ActionSpec` of one action type of a set of constructors. */
export type ActionOf<C extends ActionConstructors, Type extends ActionType<C>> = Type extends keyof C
  ? NonNullable<C[Type]['~types']>
  : RewardAction<GameOf<C>>;
