// Whole games of Inlay, recorded from bots and read back as JSON, through the public rules.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { inlay } from '../dist/inlay.js';

/**
 * Records in another thread, as if the games came from a file. Sessions keep their events alive, and a V8 that has
 * seen this allocates the rules' objects as long-lived, which halves the rate of this workload.
 */
export async function recordInlayGames(count) {
  const [json] = await once(
    new Worker(new URL('record-inlay.mjs', import.meta.url), { workerData: count }),
    'message',
  );
  return JSON.parse(json);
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
