import { createRandom, type Game, type GameRecord, type SetupOf } from '@turnsmith/core';

/** The record of a game of random moves, to its end or to `limit` moves, with its outcome. */
export function randomGame<G extends Game>(game: G, setup: SetupOf<G>, limit = Infinity) {
  const random = createRandom(1);
  const moves: unknown[] = [];
  let state = game.setup(setup);
  for (let request; (request = game.request(state)) && moves.length < limit;) {
    moves.push(game.sampleMove!(game.view(state, request.seat), random));
    state = game.apply(state, moves.at(-1)).state;
  }
  const record: GameRecord = { format: 'turnsmith-record', version: 1, game: game.id!, setup, moves };
  return { record, outcome: game.outcome!(state) };
}

export const ONE_CARD = 'I W 3\nR 1 L2\nP #####\nP #..##\nP #...#\nP #####\nP #####\n';
