// How long a person waits for an `easy` bot while thirty other tables play against `expert`.
// By itself, `node bench/server/fair-bots.mjs DIST` measures another build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { median } from '../measure.mjs';

const EXPERT_TABLES = 30;
const SECONDS = 30;

/** Starts `turnsmith serve`, whose bots take at least 0.6 s over a move so that people can follow it. */
async function serve(dist) {
  const folder = mkdtempSync(join(tmpdir(), 'turnsmith-bench-'));
  const flags = ['--port', '0', '--database', join(folder, 'tables.db')];
  const child = spawn(process.execPath, [join(dist, 'cli.js'), 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = async () => {
    child.kill();
    await once(child, 'exit');
    rmSync(folder, { recursive: true, force: true });
  };
  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\/\/\S+:\d+/.exec(line) ?? [];
    if (url) return { url, stop };
  }
  throw new Error('The server did not start.');
}

/** On a server that has just started, gives the seconds that each of `easy`'s moves took, and the experts' moves. */
async function measure(dist, expertTables) {
  const load = (name) => import(pathToFileURL(join(dist, name)).href);
  const [{ connect }, { inlay }, { createInlayBot }] = await Promise.all(
    ['client.js', 'inlay.js', 'inlay-bots.js'].map(load),
  );
  const host = await serve(dist);
  const server = connect(host.url);

  /** The person answers at once, and sets up a new table when a game ends. */
  async function keepPlaying(bot, seconds) {
    for (let seed = 0; ; seed++) {
      const seats = [{ name: 'Bot', bot }, { name: 'Person' }];
      let since = performance.now();
      const ticket = await server.createTable({ game: 'inlay', setup: { players: 2 }, seats });
      const player = createInlayBot({ level: 'easy', seed });
      const session = await server.open({ game: inlay, ...ticket, player });
      session.entries$.subscribe(({ seat }) => {
        if (seat === 0) seconds.push((performance.now() - since) / 1000);
        since = performance.now();
      });
      await session.run();
    }
  }

  const easy = [];
  const experts = Array.from({ length: expertTables }, () => []);
  const games = [...experts.map((seconds) => keepPlaying('expert', seconds)), keepPlaying('easy', easy)];
  try {
    await Promise.race([sleep(SECONDS * 1000), ...games]);
  } finally {
    server.close();
    await host.stop();
  }
  return { easy, expertMoves: experts.map((seconds) => seconds.length) };
}

export async function fairBots(row, dist = fileURLToPath(new URL('../../dist', import.meta.url))) {
  const [busy, calm] = [await measure(dist, EXPERT_TABLES), await measure(dist, 0)];
  const compare = (name, figureOf) =>
    row(
      `easy beside ${EXPERT_TABLES} experts: ${name}`,
      `${figureOf(busy.easy).toFixed(2)} against ${figureOf(calm.easy).toFixed(2)}`,
    );
  compare('median s a move', median);
  compare('s for its first move', ([first]) => first);
  compare('s for its slowest move', (seconds) => Math.max(...seconds));
  row(
    `The experts' moves in ${SECONDS} s`,
    String(busy.expertMoves.reduce((sum, moves) => sum + moves)),
    `${Math.min(...busy.expertMoves)} to ${Math.max(...busy.expertMoves)} at a table`,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await fairBots((...cells) => console.log(cells.join('   ')), process.argv[2]);
