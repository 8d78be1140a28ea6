// The program of a bot's process. Bots think in a second thread, so that the first can end the process even while one spins.
import { isMainThread, Worker } from 'node:worker_threads';
import type { BotJob, BotReport } from './job.js';

const HEAP_MB = 512;
/** Buffers lie outside the heap, so the process as a whole has a limit too. */
const PROCESS_MB = 1024;
const MEMORY_CHECK_MS = 100;
const OUT_OF_MEMORY = 'It ran out of memory.';

/** `process.exit` would wait for the bot's thread, which may be stuck in native code. */
function end(): void {
  process.kill(process.pid, 'SIGKILL');
}

function endBecause(message: string): void {
  process.send!({ kind: 'broken', message } satisfies BotReport, end);
}

function superviseBots(): void {
  // A terminal or a service manager signals the whole group. The server decides when its bots stop.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
  process.on('disconnect', end);
  if (!process.connected) end();

  const thread = new Worker(process.argv[1]!, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
  process.on('message', (job: BotJob) => thread.postMessage(job));
  thread.on('message', (report: BotReport) => process.send!(report));
  thread.on('error', (error: NodeJS.ErrnoException | undefined) =>
    endBecause(
      error?.code === 'ERR_WORKER_OUT_OF_MEMORY' ? OUT_OF_MEMORY : (error?.message ?? String(error)),
    ),
  );
  thread.on('exit', (code) => endBecause(`It exited with code ${code}.`));
  setInterval(() => {
    if (process.memoryUsage.rss() > PROCESS_MB * 2 ** 20) endBecause(OUT_OF_MEMORY);
  }, MEMORY_CHECK_MS);
}

if (isMainThread) superviseBots();
else (await import('./bot-thread.js')).answerJobs();
