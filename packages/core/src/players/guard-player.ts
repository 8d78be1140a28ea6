import { malformed } from '../game/action-verifier.js';
import { copyJson } from '../game/copy-json.js';
import type { Game, MoveOf } from '../game/game.js';
import { messageOf } from '../game/message-of.js';
import { createRandom } from '../game/random.js';
import type { Verdict } from '../game/verdict.js';
import { askPlayer, type Player, type Prompt } from './player.js';

/** What a guarded player did wrong. */
export interface PlayerFault {
  readonly kind: 'threw' | 'timeout' | 'illegal';
  readonly seat: number;
  /** A sentence that names the cause. */
  readonly message: string;
}

/** Options of `guardPlayer`. */
export interface GuardOptions {
  /** How long a move may take before the player's signal is aborted. Default: 10,000. */
  readonly timeoutMs?: number;
  /** Seeds the moves played in its place. Default: 0. */
  readonly seed?: number;
  /** Told of each fault, before a move is played for it. */
  readonly onFault?: (fault: PlayerFault) => void;
}

type Attempt<Move> = { readonly move: Move } | Omit<PlayerFault, 'seat'>;

function judge<G extends Game>(prompt: Prompt<G>, move: MoveOf<G>): Verdict {
  try {
    return prompt.verifier.verify(copyJson(move));
  } catch (error) {
    return malformed(error);
  }
}

async function answerOf<G extends Game>(player: Player<G>, prompt: Prompt<G>): Promise<Attempt<MoveOf<G>>> {
  try {
    // A view shares objects with the true state, so a careless bot gets a copy.
    const { request, view } = prompt;
    const move = await askPlayer(player, { ...prompt, request: copyJson(request), view: copyJson(view) });
    const verdict = judge(prompt, move);
    return verdict.ok ? { move } : { kind: 'illegal', message: `Its move was refused: ${verdict.message}` };
  } catch (error) {
    return { kind: 'threw', message: `It failed: ${messageOf(error)}` };
  }
}

async function attempt<G extends Game>(
  player: Player<G>,
  prompt: Prompt<G>,
  timeoutMs: number,
): Promise<Attempt<MoveOf<G>>> {
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const gaveUp = new Promise<Attempt<MoveOf<G>>>((resolve) => {
    const message = `It gave no move within ${timeoutMs / 1000} s.`;
    patience.signal.addEventListener('abort', () => resolve({ kind: 'timeout', message }));
  });
  const timer = Number.isFinite(timeoutMs) ? setTimeout(giveUp, timeoutMs) : undefined;
  prompt.signal.addEventListener('abort', giveUp);
  try {
    return await Promise.race([gaveUp, answerOf(player, { ...prompt, signal: patience.signal })]);
  } finally {
    clearTimeout(timer);
    prompt.signal.removeEventListener('abort', giveUp);
  }
}

/**
 * Wraps a bot so that the game goes on when it throws, hangs or sends an illegal move: the fault is reported,
 * and the game's `sampleMove` is played. A bot that blocks its thread can only be stopped in a worker.
 * @example
 * guardPlayer(game, bot, { timeoutMs: 5000, onFault: (fault) => console.warn(fault.message) });
 */
export function guardPlayer<G extends Game>(
  game: G,
  player: Player<G>,
  options: GuardOptions = {},
): Player<G> {
  const { timeoutMs = 10_000, seed = 0, onFault } = options;
  const sampleMove = game.sampleMove;
  if (!sampleMove)
    throw new Error('guardPlayer needs a game with sampleMove, to have a move to fall back on.');
  const random = createRandom(seed);

  const ask = async (prompt: Prompt<G>): Promise<MoveOf<G>> => {
    prompt.signal.throwIfAborted();
    const result = await attempt(player, prompt, timeoutMs);
    prompt.signal.throwIfAborted();
    if ('move' in result) return result.move;
    const { request, view } = prompt;
    onFault?.({ ...result, seat: request.seat });
    return request.kind === 'reward' ? random.pick(request.options) : sampleMove(view, random);
  };
  return {
    getActionAsync: ask,
    getRewardAsync: ask,
    onTurnEnded: (seat, gameOver) => player.onTurnEnded?.(seat, gameOver),
  };
}
