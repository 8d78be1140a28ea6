import { delve, type DelveEvent, type DelveMove, type DelveSetup, type DelveState } from '../index.js';

const MOVES: Record<string, DelveMove> = {
  n: { type: 'step', direction: 'north' },
  e: { type: 'step', direction: 'east' },
  s: { type: 'step', direction: 'south' },
  w: { type: 'step', direction: 'west' },
  '.': { type: 'wait' },
  '/': { type: 'endTurn' },
  L: { type: 'takeTreasure', treasure: 'life' },
  S: { type: 'takeTreasure', treasure: 'stride' },
  B: { type: 'takeTreasure', treasure: 'light' },
  G: { type: 'takeTreasure', treasure: 'gold' },
};

/** Moves by letter: compass points, `.` waits, `/` ends the turn, and capitals take treasures. */
export const movesOf = (script: string) => Array.from(script, (letter) => MOVES[letter]!);

/** Plays `script` from `start`. `events` and `revealed` are those of its last move. */
export function playOn(start: DelveState, script: string) {
  let state = start;
  let events: readonly DelveEvent[] = [];
  let revealed = false;
  for (const move of movesOf(script)) {
    const verdict = delve.verify(delve.view(state, 0), move);
    if (!verdict.ok) throw new Error(`${JSON.stringify(move)} was refused: ${verdict.message}`);
    ({ state, events = [], revealed = false } = delve.apply(state, move));
  }
  const view = delve.view(state, 0);
  const verify = (letter: string) => delve.verify(view, MOVES[letter]);
  return {
    state,
    view,
    hero: state.hero,
    events,
    happened: events.map(({ type }) => type),
    revealed,
    verify,
  };
}

export function crawl(map: string | string[], script = '', options: DelveSetup = {}) {
  return playOn(delve.setup({ map, seed: 1, ...options }), script);
}
