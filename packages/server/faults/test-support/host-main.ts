// A server in a process of its own: host-main.ts DATABASE PORT
import { bazaar } from '@turnsmith/core/test-support/bazaar';
import { createGameServer } from '../../src/index.js';
import type { Append } from '../../src/storage/backend.js';
import { Store } from '../../src/storage/store.js';
import { agentFor } from '../../src/test-support/push-service.js';
import { race } from '../../src/test-support/race-game.js';

const [database, port] = process.argv.slice(2);
const { PUSH_PORT, MS_AHEAD } = process.env;

const realNow = Date.now.bind(Date);
if (MS_AHEAD) Date.now = () => realNow() + Number(MS_AHEAD);

// On any message it dies at the worst moment: a person's move, resignation or hand-over is committed, and no one has been told.
process.on('message', () => {
  const append = Reflect.get(Store.prototype, 'append');
  Store.prototype.append = async function (this: Store, entry: Append) {
    const isStored = await append.call(this, entry);
    if (isStored && /"(tag|run|resigned|absent)"/.test(entry.entry)) process.kill(process.pid, 'SIGKILL');
    return isStored;
  };
});
process.on('disconnect', () => process.exit());

const limits = { connectionsPerAddress: 1000, callsPerSecond: 2000 };
const host = await createGameServer({
  games: [bazaar, race()],
  push: PUSH_PORT !== undefined,
  pushAgent: agentFor(Number(PUSH_PORT)),
  database: database!,
  limits,
  log: (line) => process.send!(line),
});
await host.listen({ port: Number(port) });
process.send!('listening');
