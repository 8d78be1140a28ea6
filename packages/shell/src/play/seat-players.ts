import { askPlayer, guardPlayer, HumanPlayer, SILENCE, timedAnswerMs } from '@turnsmith/core';
import type { ActionPlayer, Player, PlayerFault, Prompt, SeatInfo } from '@turnsmith/core';
import type { GameEntry } from '../games/game-entry.js';
import { searchPlayer } from '../search/search-player.js';
import { TIME_SCALES, type SettingsStore } from '../settings/settings.js';
import { BotUnavailableError } from './bot-unavailable-error.js';

/** At normal speed, the least time from one move to a bot's next. */
const BOT_PACE_MS = 800;
/** How long the bots leave their seats to another tab that has just moved, so that only one tab plays them. */
const OTHER_TAB_MS = 3000;

export interface Seating {
  readonly settings: SettingsStore;
  /** Whether another tab made the last move. */
  readonly isFollowing: () => boolean;
  /** A random legal move is played for the bot. */
  readonly onFault: (fault: PlayerFault) => void;
  /** The game waits. Resolves when the bot is to try again. */
  readonly onStuck: (fault: PlayerFault, signal: AbortSignal) => Promise<void>;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** One slip of a bot costs one random move. A bot that cannot run, or that fails twice in a row, stops the game. */
function supervised(
  { game }: GameEntry,
  createBot: () => Player | ActionPlayer,
  seed: number,
  seating: Seating,
): Player {
  let bot = createBot();
  let hasJustFailed = false;

  const attempt = async (
    prompt: Prompt,
  ): Promise<{ move: unknown; fault?: PlayerFault; mayStandIn: boolean }> => {
    let fault: PlayerFault | undefined;
    let mayStandIn = !hasJustFailed && game.sampleMove !== undefined;
    const watched = (asked: Prompt): Promise<unknown> =>
      Promise.resolve(askPlayer(bot, asked)).catch((error: unknown) => {
        if (error instanceof BotUnavailableError) mayStandIn = false;
        throw error;
      });
    const guarded = guardPlayer(
      { ...game, sampleMove: game.sampleMove ?? (() => null) },
      { getActionAsync: watched, getRewardAsync: watched },
      { seed, onFault: (found) => (fault = found) },
    );
    const move = await askPlayer(guarded, prompt);
    return { move, fault, mayStandIn };
  };

  const think = async (prompt: Prompt): Promise<unknown> => {
    for (;;) {
      const { move, fault, mayStandIn } = await attempt(prompt);
      if (fault) bot = createBot();
      // The guard has made it silent, which costs the game nothing.
      if (prompt.request.optional) return move;
      hasJustFailed = fault !== undefined;
      if (!fault) return move;
      if (mayStandIn) {
        seating.onFault(fault);
        return move;
      }
      await seating.onStuck(fault, prompt.signal);
    }
  };

  // It answers after a fixed time, ready or not, so that the time tells nothing of what its seat holds.
  const answerOnTime = async (
    prompt: Prompt,
    timeout: { seconds: number; move: unknown },
  ): Promise<unknown> => {
    const wanted = new AbortController();
    const stop = (): void => wanted.abort();
    let move = prompt.request.optional ? SILENCE : timeout.move;
    prompt.signal.addEventListener('abort', stop);
    attempt({ ...prompt, signal: wanted.signal }).then(
      (found) => (found.fault ? (bot = createBot()) : (move = found.move)),
      () => {},
    );
    await sleep(timedAnswerMs(timeout.seconds));
    prompt.signal.removeEventListener('abort', stop);
    stop();
    return move;
  };

  // A bot's answer is held back, so that a person can follow its turn. Its thinking counts towards the wait.
  const answer = async (prompt: Prompt): Promise<unknown> => {
    if (seating.isFollowing()) await sleep(OTHER_TAB_MS);
    if (prompt.request.timeout) return answerOnTime(prompt, prompt.request.timeout);
    const pace = BOT_PACE_MS * TIME_SCALES[seating.settings.getState().speed];
    const [move] = await Promise.all([
      think(prompt),
      sleep(pace * (prompt.request.kind === 'reward' ? 0.7 : 1)),
    ]);
    return move;
  };
  return {
    getActionAsync: answer,
    getRewardAsync: answer,
    onTurnEnded: (seat, gameOver) => bot.onTurnEnded?.(seat, gameOver),
  };
}

export function seatPlayers(entry: GameEntry, seats: readonly SeatInfo[], seating: Seating): Player[] {
  const human = new HumanPlayer();
  const { createBot = entry.searchWorker && searchPlayer.bind(null, entry) } = entry;
  return seats.map(({ bot: name }, seed) => {
    return createBot && name !== undefined
      ? supervised(entry, () => createBot(name, seed), seed, seating)
      : human;
  });
}
