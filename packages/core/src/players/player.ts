import type { ActionVerifier } from '../game/action-verifier.js';
import type { ActionRequest, Game, GameRequest, MoveOf, RewardRequest, ViewOf } from '../game/game.js';

/** All that a player is given when it is asked for a move. */
export interface Prompt<G extends Game = Game> {
  readonly request: GameRequest<MoveOf<G>>;
  /** What the asked seat knows. */
  readonly view: ViewOf<G>;
  /** The rules, bound to that view. */
  readonly verifier: ActionVerifier<G>;
  /** Aborted on undo and abort: the move is no longer wanted, nor anything planned after it. */
  readonly signal: AbortSignal;
}

/** A prompt for an action. */
export interface ActionPrompt<G extends Game = Game> extends Prompt<G> {
  readonly request: ActionRequest;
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

export function askPlayer<G extends Game>(player: Player<G>, prompt: Prompt<G>): Promise<MoveOf<G>> {
  return prompt.request.kind === 'reward'
    ? player.getRewardAsync(prompt as RewardPrompt<G>)
    : player.getActionAsync(prompt as ActionPrompt<G>);
}
