import { defineGame, fixedAction, OK, refuse, type Player } from '@turnsmith/core';
import { ActionButton, ConfirmButton } from '@turnsmith/react';
import { defineEntry, type GameEntry } from '../games/game-entry.js';

interface Race {
  readonly players: number;
  readonly goal: number;
  readonly turn: number;
}

/** The least that a game can be: it has no outcome and no `sampleMove`. */
const race = defineGame({
  id: 'race',
  setup: ({ players, goal }: { players: number; goal: number }): Race => ({ players, goal, turn: 0 }),
  request: ({ players, goal, turn }) => (turn < goal ? { kind: 'action', seat: turn % players, turn } : null),
  view: (state) => state,
  verify: (_view, move) => (move === 'step' ? OK : refuse('bad-move', 'Take a step.')),
  apply: (state, _move: 'step') => ({ state: { ...state, turn: state.turn + 1 } }),
});

export function raceEntry(think: () => Promise<'step'> = async () => 'step'): GameEntry {
  const bot: Player<typeof race> = { getActionAsync: think, getRewardAsync: think };
  return defineEntry({
    title: 'Race',
    game: race,
    constructors: { step: fixedAction<typeof race>('step') },
    players: { min: 2, max: 3 },
    bots: { keen: 'Keen bot' },
    createBot: () => bot,
    options: { goal: { label: 'Goal', default: 4 } },
    Table: ({ session, menu }) => (
      <div>
        <p>{session.seats?.map(({ name }) => name).join(' against ')}</p>
        <ActionButton action="step">Step</ActionButton>
        <ConfirmButton />
        {menu}
      </div>
    ),
  });
}
