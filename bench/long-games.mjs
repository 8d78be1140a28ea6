// Inlay through GameSessionManager, in games that go on for as long as we like.
import { GameSessionManager } from '../dist/index.js';
import { inlay } from '../dist/inlay.js';

/** Both players swap a piece back and forth for `length` moves, and then pass to the end. */
async function playLongGame(length) {
  let asked = 0;
  const getActionAsync = async ({ view }) => {
    if (view.phase === 'finishingTouches') return { type: 'endFinishingTouches' };
    if (asked++ >= length) return { type: 'pass' };
    const [give, take] = view.players[view.seat].supply.I2 > 0 ? ['I2', 'I3'] : ['I3', 'I2'];
    return { type: 'exchangePiece', give, take };
  };
  const players = [{ getActionAsync }, { getActionAsync }];
  const session = new GameSessionManager({ game: inlay, setup: { players: 2, seed: 1 }, players });
  session.viewsFor(0).subscribe(() => {});
  await session.run();
  return session;
}

export const longGameWorkload = (length) => async () => (await playLongGame(length)).record.moves.length;

/** The heap that one finished session holds on to, as the mean of several. */
export async function retainedBytes(length, copies) {
  const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  const before = heap();
  const sessions = [];
  while (sessions.length < copies) sessions.push(await playLongGame(length));
  return (heap() - before) / sessions.length;
}
