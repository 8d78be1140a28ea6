import { requestsOf } from '@turnsmith/core';

/** Plays moves that must be legal, each as `[seat, move]` or for the first seat that is asked. */
export function play(game, state, ...moves) {
  for (const entry of moves) {
    const [seat, given] = Array.isArray(entry) ? entry : [game.request(state).seat, entry];
    const move = typeof given === 'string' ? { type: given } : given;
    const verdict = game.verify(game.view(state, seat), move);
    if (!verdict.ok) throw new Error(`Seat ${seat} cannot play ${JSON.stringify(move)}: ${verdict.message}`);
    // Through JSON, as a position must survive that.
    state = JSON.parse(JSON.stringify(game.apply(state, move, seat).state));
  }
  return state;
}

export const asked = (game, state) => requestsOf(game, state).map(({ seat }) => seat);
