import { GameSessionManager } from 'turnsmith';

/** A session from a given setup, with shorthands that fail with the rule's own words. */
export function startAt(game, setup) {
  const session = new GameSessionManager({ game, setup, players: [] });
  const moveOf = (move) => (typeof move === 'string' ? { type: move } : move);
  return {
    session,
    view: (seat = 0) => session.view(seat),
    asked: () => session.state.requests.map(({ seat }) => seat),
    whyNot: (seat, move) => game.verify(session.view(seat), moveOf(move)).message,
    play: (seat, ...moves) => {
      for (const move of moves) {
        const played = session.play(moveOf(move), seat);
        if (!played.ok)
          throw new Error(`Seat ${seat} cannot play ${JSON.stringify(move)}: ${played.message}`);
      }
    },
  };
}
