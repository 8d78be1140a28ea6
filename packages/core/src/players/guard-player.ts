import { map } from 'rxjs';
import { malformed } from '../game/action-verifier.js';
import { copyJson, copyMove } from '../game/copy-json.js';
import type { Game, MoveOf } from '../game/game.js';
import { createRandom } from '../game/random.js';
import type { Verdict } from '../game/verdict.js';
import { english } from '../words/english.js';
import { phraseOf } from '../words/phrase-of.js';
import { phrase, type Phrase } from '../words/phrase.js';
import { GuardedPerson } from './guarded-person.js';
import { HumanPlayer } from './human-player.js';
import { askPlayer, SILENCE, type ActionPlayer, type Player, type Prompt } from './player.js';

/** What a guarded player did wrong. */
export interface PlayerFault {
  readonly kind: 'threw' | 'timeout' | 'illegal';
  readonly seat: number;
  /** A sentence that names the cause. */
  readonly message: string;
  /** What `message` was worded from. */
  readonly phrase?: Phrase;
}

/** Options of `guardPlayer`. */
export interface GuardOptions {
  /** How long a move may take before the player's signal is aborted. Default: 10,000, or no limit for a person. */
  readonly timeoutMs?: number;
  /** Seeds the moves played in its place. Default: 0. */
  readonly seed?: number;
  /** Told of each fault. If it cost a move, that is played afterwards. */
  readonly onFault?: (fault: PlayerFault) => void;
}

type Attempt<Move> = { readonly move: Move } | Omit<PlayerFault, 'seat'>;

/** About 25 days. A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function faultOf(kind: PlayerFault['kind'], cause: Phrase): Omit<PlayerFault, 'seat'> {
  return { kind, message: english(cause), phrase: cause };
}

function threw(error: unknown): Omit<PlayerFault, 'seat'> {
  return faultOf('threw', phrase('It failed: {cause}', { cause: phraseOf(error) }));
}

/** A move that was legal on any view that the player was shown is no fault, even if it has lost a race since. */
function judge<G extends Game>(shown: readonly Prompt<G>[], move: MoveOf<G>): Verdict {
  try {
    const copy = copyMove(move);
    const verdicts = shown.map(({ verifier }) => verifier.verify(copy));
    return verdicts.find(({ ok }) => ok) ?? verdicts.at(-1)!;
  } catch (error) {
    return malformed(error);
  }
}

/** A view shares objects with the true state, so a careless bot gets a copy. */
function copyOf<G extends Game>(prompt: Prompt<G>, signal: AbortSignal): Prompt<G> {
  const { request, view, refreshed$ } = prompt;
  return {
    ...prompt,
    request: copyJson(request),
    view: copyJson(view),
    signal,
    refreshed$: refreshed$?.pipe(map((fresh) => copyOf(fresh, signal))),
  };
}

async function answerOf<G extends Game>(
  player: ActionPlayer<G>,
  shown: readonly Prompt<G>[],
  signal: AbortSignal,
): Promise<Attempt<MoveOf<G>>> {
  try {
    const move = await askPlayer(player, copyOf(shown[0]!, signal));
    if (move === SILENCE && shown.at(-1)!.request.optional) return { move };
    const verdict = judge(shown, move);
    if (verdict.ok) return { move };
    return faultOf('illegal', phrase('Its move was refused: {cause}', { cause: phraseOf(verdict) }));
  } catch (error) {
    return threw(error);
  }
}

/** `shown` starts as the prompt alone, and gains each refresh of it. */
async function attempt<G extends Game>(
  player: ActionPlayer<G>,
  shown: Prompt<G>[],
  timeoutMs: number,
): Promise<Attempt<MoveOf<G>>> {
  const { signal, refreshed$ } = shown[0]!;
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const gaveUp = new Promise<Attempt<MoveOf<G>>>((resolve) => {
    const cause = phrase('It gave no move within {seconds} s.', { seconds: timeoutMs / 1000 });
    patience.signal.addEventListener('abort', () => resolve(faultOf('timeout', cause)));
  });
  const timer = timeoutMs <= LONGEST_TIMER_MS ? setTimeout(giveUp, timeoutMs) : undefined;
  const refreshing = refreshed$?.subscribe((fresh) => shown.push(fresh));
  // For a person it stays beyond the answer, so that an undo or an abort also reaches their plan.
  signal.addEventListener('abort', giveUp, { once: true });
  try {
    return await Promise.race([gaveUp, answerOf(player, shown, patience.signal)]);
  } finally {
    clearTimeout(timer);
    refreshing?.unsubscribe();
    if (!(player instanceof HumanPlayer)) signal.removeEventListener('abort', giveUp);
  }
}

/**
 * Wraps a bot so that the game goes on when it throws, hangs or sends an illegal move: the fault is reported,
 * and the game's `sampleMove` is played. A bot that blocks its thread can only be stopped in a worker.
 * On an optional request it stays silent instead, and slowness is no fault.
 * Around a `HumanPlayer` it gives a `HumanPlayer`, who has a time limit only if `timeoutMs` is given.
 * @example
 * guardPlayer(game, bot, { timeoutMs: 5000, onFault: (fault) => console.warn(fault.message) });
 */
export function guardPlayer<G extends Game>(
  game: G,
  player: ActionPlayer<G>,
  options: GuardOptions = {},
): Player<G> {
  const { timeoutMs = player instanceof HumanPlayer ? Infinity : 10_000, seed = 0, onFault } = options;
  const sampleMove = game.sampleMove;
  if (!sampleMove)
    throw new Error('guardPlayer needs a game with sampleMove, to have a move to fall back on.');
  const random = createRandom(seed);

  const ask = async (prompt: Prompt<G>): Promise<MoveOf<G>> => {
    prompt.signal.throwIfAborted();
    const shown = [prompt];
    const isUnhurried = prompt.request.optional && player instanceof HumanPlayer;
    const result = await attempt(player, shown, isUnhurried ? Infinity : timeoutMs);
    prompt.signal.throwIfAborted();
    if ('move' in result) return result.move;
    const { request, view } = shown.at(-1)!;
    if (!request.optional || result.kind !== 'timeout') onFault?.({ ...result, seat: request.seat });
    if (request.optional) return SILENCE;
    return request.kind === 'reward' ? random.pick(request.options) : sampleMove(view, random);
  };
  const onTurnEnded = (seat: number, gameOver: boolean): void => {
    const report = (error: unknown): void => onFault?.({ ...threw(error), seat });
    try {
      Promise.resolve(player.onTurnEnded?.(seat, gameOver)).catch(report);
    } catch (error) {
      report(error);
    }
  };
  const guard = { getActionAsync: ask, getRewardAsync: ask, onTurnEnded };
  return player instanceof HumanPlayer ? new GuardedPerson<G>(player, guard) : guard;
}
