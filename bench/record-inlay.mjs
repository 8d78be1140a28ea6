// A worker that plays `workerData` games between bots, and posts their records as JSON.
import { parentPort, workerData } from 'node:worker_threads';
import { GameSessionManager } from '../dist/index.js';
import { inlay } from '../dist/inlay.js';
import { createInlayBot } from '../dist/inlay-bots.js';

const records = [];
for (let seed = 0; seed < workerData; seed++) {
  const players = ['medium', 'easy'].map((level) => createInlayBot({ level, seed }));
  const session = new GameSessionManager({ game: inlay, setup: { players: 2, seed }, players });
  await session.run();
  records.push(session.record);
}
parentPort.postMessage(JSON.stringify(records));
