import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Logger } from 'vite';

interface TableServerOptions {
  readonly root: string;
  /** The module that calls `runServerCommand`. */
  readonly module: string;
  /** For its database. */
  readonly folder: string;
  readonly logger: Logger;
}

/** The server must not outlive Vite, even if that is killed. */
const END_WITH_PARENT = `data:text/javascript,${encodeURIComponent(
  "process.once('disconnect', () => process.kill(process.pid)); process.channel?.unref();",
)}`;

async function addressPrintedBy(child: ChildProcess): Promise<string | undefined> {
  for await (const line of createInterface({ input: child.stdout! })) {
    const [, url] = / is at (http:\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  return undefined;
}

/** The project's own server, in a process that is started when it is first needed and again after each change. */
export class TableServer {
  readonly #options: TableServerOptions;
  #running: Promise<{ readonly child: ChildProcess; readonly url: string | undefined }> | undefined;
  #stopped: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor(options: TableServerOptions) {
    this.#options = options;
  }

  /** Its address, or `undefined` if it could not start. It has then printed why, and is tried again after a change. */
  async url(): Promise<string | undefined> {
    if (this.#isClosed) return undefined;
    const running = (this.#running ??= this.#stopped.then(() => this.#start()));
    const { url } = await running;
    return running === this.#running ? url : this.url();
  }

  /** Ends the process. Pages at its tables reconnect by themselves, which starts the next. */
  restart(): void {
    const running = this.#running;
    if (!running) return;
    this.#running = undefined;
    this.#stopped = running.then(async ({ child }) => {
      if (child.kill()) await once(child, 'exit');
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.restart();
    return this.#stopped;
  }

  async #start(): Promise<{ readonly child: ChildProcess; readonly url: string | undefined }> {
    const { root, module, folder, logger } = this.#options;
    // Vite serves the app, so the server is given an empty one.
    const app = join(folder, 'app');
    mkdirSync(app, { recursive: true });
    writeFileSync(join(app, 'index.html'), '');
    const flags = [
      '--app',
      app,
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--database',
      join(folder, 'tables.db'),
    ];
    const child = fork(module, flags, {
      cwd: root,
      execArgv: ['--import', 'tsx', '--import', END_WITH_PARENT],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const url = await addressPrintedBy(child);
    child.stdout!.resume();
    if (url) logger.info('The server for online tables has loaded the rules.', { timestamp: true });
    else
      logger.error('The server for online tables could not start. Saving a file tries again.', {
        timestamp: true,
      });
    return { child, url };
  }
}
