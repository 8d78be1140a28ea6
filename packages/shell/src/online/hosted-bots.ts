import type { ServerInfo } from '@turnsmith/client';
import { idOf, type GameEntry } from '../games/game-entry.js';

/** The bots that the server has for a game, as labels by name. With none, no bot can carry on for a person. */
export function hostedBots({ games }: ServerInfo, entry: GameEntry): [name: string, label: string][] {
  const names = games.find(({ id }) => id === idOf(entry))?.bots ?? [];
  return names.map((name) => [name, entry.bots?.[name] ?? `${name[0]!.toUpperCase()}${name.slice(1)} bot`]);
}
