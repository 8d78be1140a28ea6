import { watchForMonsters } from '../src/actions/path.js';
import { delve, type DelveMove, type DelveSetup, type DelveState } from '../src/index.js';
import type { Script } from './players.js';

/** A game still going after this many turns counts as not won. */
const TURN_LIMIT = 1500;

export interface PlayedOut {
  readonly state: DelveState;
  readonly moves: readonly DelveMove[];
  /** How often the script was asked: about the number of clicks or confirms that a person needs. */
  readonly decisions: number;
}

export function playOut(setup: DelveSetup, script: Script): PlayedOut {
  let state = delve.setup(setup);
  const moves: DelveMove[] = [];
  let decisions = 0;
  for (; state.status === 'playing' && state.turn < TURN_LIMIT; decisions++) {
    const planned = delve.view(state, 0);
    for (const move of script(planned)) {
      const view = delve.view(state, 0);
      if (!watchForMonsters(planned, view).ok || !delve.verify(view, move).ok) break;
      state = delve.apply(state, move).state;
      moves.push(move);
    }
    if (decisions > moves.length) throw new Error(`The script is stuck in turn ${state.turn}.`);
  }
  return { state, moves, decisions };
}
