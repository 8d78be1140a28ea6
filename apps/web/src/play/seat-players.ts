import { guardPlayer, HumanPlayer } from '@turnsmith/core';
import type { GameRecord, Player, PlayerFault, Prompt } from '@turnsmith/core';
import type { GameEntry } from '../games/game-entry.js';
import { TIME_SCALES, type SettingsStore } from '../settings/settings.js';

/** At normal speed, the least time from one move to a bot's next. */
const BOT_PACE_MS = 800;

/** Holds back a bot's answer, so that a person can follow its turn. Its thinking counts towards the wait. */
function paced(bot: Player, settings: SettingsStore): Player {
  const after = async (answer: Promise<unknown>, { request }: Prompt): Promise<unknown> => {
    const delay =
      BOT_PACE_MS * TIME_SCALES[settings.getState().speed] * (request.kind === 'reward' ? 0.7 : 1);
    const [move] = await Promise.all([answer, new Promise((resolve) => setTimeout(resolve, delay))]);
    return move;
  };
  return {
    getActionAsync: (prompt) => after(bot.getActionAsync(prompt), prompt),
    getRewardAsync: (prompt) => after(bot.getRewardAsync(prompt), prompt),
  };
}

interface Seating {
  readonly settings: SettingsStore;
  readonly onFault: (fault: PlayerFault) => void;
}

export function seatPlayers(entry: GameEntry, { seats = [] }: GameRecord, seating: Seating): Player[] {
  const human = new HumanPlayer();
  return seats.map(({ bot: name }, seed) => {
    const bot = name === undefined ? undefined : entry.createBot?.(name, seed);
    if (!bot) return human;
    return paced(guardPlayer(entry.game, bot, { seed, onFault: seating.onFault }), seating.settings);
  });
}
