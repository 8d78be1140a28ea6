import { defineGame, OK, type Game } from '@turnsmith/core';

/** Each seat in turn scores 4 less its number, for two rounds. So the first seat wins. */
export const race = (teams?: number[][]): Game =>
  defineGame({
    id: 'race',
    perfectInformation: true,
    setup({ players }: { players: number }) {
      if (!(players >= 2)) throw new Error('A race takes two.');
      return { turn: 0, scores: Array<number>(players).fill(0) };
    },
    request: ({ turn, scores }) =>
      turn < 2 * scores.length ? { kind: 'action', seat: turn % scores.length, turn } : null,
    view: (state) => state,
    publicView: (state) => state,
    verify: () => OK,
    apply: ({ turn, scores }, _move: 'run', seat) => ({
      state: { turn: turn + 1, scores: scores.with(seat, scores[seat]! + 4 - seat) },
    }),
    outcome: ({ turn, scores }) => ({
      scores,
      winners: turn < 2 * scores.length ? [] : (teams?.[0] ?? [0]),
      teams,
    }),
    sampleMove: () => 'run' as const,
  });
