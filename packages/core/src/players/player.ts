import type { Observable } from 'rxjs';
import type { ActionVerifier } from '../game/action-verifier.js';
import type { ActionRequest, Game, GameRequest, MoveOf, RewardRequest, ViewOf } from '../game/game.js';
import type { Refusal } from '../game/verdict.js';

/** All that a player is given when it is asked for a move. */
export interface Prompt<G extends Game = Game> {
  readonly request: GameRequest<MoveOf<G>>;
  /** What the asked seat knows. */
  readonly view: ViewOf<G>;
  /** The rules, bound to that view. */
  readonly verifier: ActionVerifier<G>;
  /** Aborted on undo and abort: the move is no longer wanted, nor anything planned after it. */
  readonly signal: AbortSignal;
  /** Where others may move meanwhile: this prompt again, up to date, each time that one has. */
  readonly refreshed$?: Observable<Prompt<G>>;
  /** Why the seat's last move came back, if that is why it is asked again. */
  readonly refusal?: Refusal;
  /** While set, a move may be drafted but not sent, for this reason: a lost connection, say. */
  readonly hold?: Refusal;
}

/** A prompt for an action. */
export interface ActionPrompt<G extends Game = Game> extends Prompt<G> {
  readonly request: ActionRequest<MoveOf<G>>;
}

/** A prompt for one of `request.options`. */
export interface RewardPrompt<G extends Game = Game> extends Prompt<G> {
  readonly request: RewardRequest<MoveOf<G>>;
}

/**
 * Whoever answers for a seat: a person, a bot, a worker or a socket. It sees only views and sends only JSON.
 * @example
 * const cautious: Player<typeof race> = {
 *   getActionAsync: async () => 1,
 *   getRewardAsync: async ({ request }) => request.options[0]!,
 * };
 */
export interface Player<G extends Game = Game> {
  getActionAsync(prompt: ActionPrompt<G>): Promise<MoveOf<G>>;
  getRewardAsync(prompt: RewardPrompt<G>): Promise<MoveOf<G>>;
  /** Told when the turn of its `seat` has ended, and at the end of the game whoever ended it. */
  onTurnEnded?(seat: number, gameOver: boolean): void;
}

/** A player that may lack `getRewardAsync`, for a game without rewards. It is welcome wherever a `Player` is. */
export type ActionPlayer<G extends Game = Game> = Omit<Player<G>, 'getRewardAsync'> &
  Partial<Pick<Player<G>, 'getRewardAsync'>>;

/**
 * What a bot gives in place of a move, to leave an optional request unanswered. It is `undefined`, typed to fit any game.
 * @example
 * const getActionAsync = async ({ request }: Prompt) => (request.optional ? SILENCE : 1);
 */
export const SILENCE: never = undefined as never;

/** Calls `getRewardAsync` for a reward request, and `getActionAsync` for any other. */
export function askPlayer<G extends Game>(player: ActionPlayer<G>, prompt: Prompt<G>): Promise<MoveOf<G>> {
  return askFor(prompt.request, player, prompt);
}

/** The same for a caller who has the request at hand, and so spares a read through the prompt's proxy. */
export function askFor<G extends Game>(
  { kind, seat }: GameRequest,
  player: ActionPlayer<G>,
  prompt: Prompt<G>,
): Promise<MoveOf<G>> {
  if (kind !== 'reward') return player.getActionAsync(prompt as ActionPrompt<G>);
  if (player.getRewardAsync) return player.getRewardAsync(prompt as RewardPrompt<G>);
  throw new Error(`Seat ${seat} is asked for a reward, but its player has no getRewardAsync.`);
}
