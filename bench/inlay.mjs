// Whole games of Inlay, recorded from bots and read back as JSON, through the public rules.
import { GameSessionManager } from '../dist/index.js';
import { inlay } from '../dist/inlay.js';
import { createInlayBot } from '../dist/inlay-bots.js';

export async function recordInlayGames(count) {
  const records = [];
  for (let seed = 0; seed < count; seed++) {
    const players = ['medium', 'easy'].map((level) => createInlayBot({ level, seed }));
    const session = new GameSessionManager({ game: inlay, setup: { players: 2, seed }, players });
    await session.run();
    records.push(JSON.parse(JSON.stringify(session.record)));
  }
  return records;
}

export function inlayWorkload(records) {
  const games = records.map(({ setup, moves }) => ({ start: inlay.setup(setup), moves }));
  return () => {
    let played = 0;
    for (const { start, moves } of games) {
      let state = start;
      for (const move of moves) {
        const verdict = inlay.verify(inlay.view(state, inlay.request(state).seat), move);
        if (!verdict.ok) throw new Error(`A recorded move is refused: ${verdict.message}`);
        state = inlay.apply(state, move).state;
      }
      if (inlay.request(state)) throw new Error('A recorded game did not reach its end.');
      played += moves.length;
    }
    return played;
  };
}
