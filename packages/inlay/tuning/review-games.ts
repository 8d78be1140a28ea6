import type { GameRecord } from '@turnsmith/core';
import { chooseInlayMove, type InlayBotLevel } from '../src/bots/index.js';
import { inlay, type Inlay, type InlayMove, type InlaySetup } from '../src/index.js';

/** The levels that stand in for people. */
export const LEVELS: readonly InlayBotLevel[] = ['easy', 'medium', 'hard'];

export function botGame(setup: InlaySetup, levels: readonly InlayBotLevel[]): GameRecord<Inlay> {
  const moves: InlayMove[] = [];
  for (let state = inlay.setup(setup); inlay.request(state);) {
    const move = chooseInlayMove(state.table, { level: levels[state.table.seat]!, seed: setup.seed });
    moves.push(move);
    state = inlay.apply(state, move).state;
  }
  return { format: 'turnsmith-record', version: 1, game: inlay.id, setup, moves };
}

/** One `expert` against the lower levels. Its seat and their levels go round with the seed. */
export function gameAgainstExpert(players: number, seed: number): GameRecord<Inlay> {
  const levels = Array.from({ length: players }, (_, seat) =>
    seat === seed % players ? 'expert' : LEVELS[(Math.floor(seed / players) + seat) % LEVELS.length]!,
  );
  return botGame({ players, seed }, levels);
}
