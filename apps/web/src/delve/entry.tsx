import { InputError } from '@turnsmith/core';
import { delve, delveActionConstructors, type DelveActionConstructors } from '@turnsmith/delve';
import { DelveTable } from '@turnsmith/delve-react';
import '@turnsmith/delve-react/style.css';
import type { ReactNode } from 'react';
import { useSettings } from '../app/services.js';
import { defineEntry, type GameEntry, type TableProps } from '../games/game-entry.js';
import { numberIn } from '../games/start-link.js';
import { useStartGame } from '../games/use-start-game.js';
import { SEATS } from './seats.js';

/** A journey goes at this many milliseconds a step, so that it can be followed and stopped. */
const STEP_TIME = 95;

function Table({
  session,
  manager,
  isReplay,
  menu,
  ...ways
}: TableProps<DelveActionConstructors>): ReactNode {
  const { theme, speed } = useSettings();
  const startGame = useStartGame();
  const retry = (): void => startGame(entry, { setup: session.record.setup, seats: SEATS });
  return (
    <DelveTable
      session={session}
      manager={isReplay ? undefined : manager}
      theme={theme === 'system' ? 'auto' : theme}
      animationSpeed={speed === 'instant' ? 'off' : speed}
      controls={menu}
      waysOn={[
        { label: 'New dungeon', onPress: ways.onRematch },
        { label: 'This one again', onPress: retry },
        { label: 'Watch replay', onPress: ways.onWatchReplay },
        { label: 'Main menu', onPress: ways.onExit },
      ]}
    />
  );
}

function switchIn(link: URLSearchParams, name: string): boolean {
  const text = link.get(name) ?? 'false';
  if (text === 'true' || text === 'false') return text === 'true';
  throw new InputError('bad-link', `“${name}” must be true or false, not “${text.slice(0, 40)}”.`);
}

export const entry: GameEntry = defineEntry({
  game: delve,
  constructors: delveActionConstructors,
  Table,
  linkOptions: ['lives', 'solidChests'],
  fromLink: (link, seed) => ({
    setup: { seed, lives: numberIn(link, 'lives'), solidChests: switchIn(link, 'solidChests') },
    seats: SEATS,
  }),
  rematch: ({ setup: { lives, solidChests } }, seed) => ({
    setup: { seed, lives, solidChests },
    seats: SEATS,
  }),
  pauseAfterMove: ({ plan }) => (plan?.remaining.some(({ type }) => type === 'step') ? STEP_TIME : 0),
  summarize(session) {
    const { status, turn, hero } = session.view(0);
    const points = `${session.standing.scores[0]} points`;
    if (status === 'playing') return `Turn ${turn + 1}, ${hero.lives} ${hero.lives === 1 ? 'life' : 'lives'}`;
    return status === 'won' ? `Escaped with ${points}` : `Fell in turn ${turn + 1} with ${points}`;
  },
});
