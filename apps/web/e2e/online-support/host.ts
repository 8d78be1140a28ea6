import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connect, type Connection } from '@turnsmith/client';
import { inspectSqlite, markAlive } from '../../../../packages/server/src/test-support/inspect.js';

const COMMAND = fileURLToPath(new URL('../../../../dist/cli.js', import.meta.url));
const FAULTY_SERVER = fileURLToPath(new URL('faulty-server.mjs', import.meta.url));
export const BUILT_APP = fileURLToPath(new URL('../../../../dist/web', import.meta.url));

/** The browser resolves this name to 127.0.0.1, and yet treats it as any plain HTTP site on a home network. */
export const HOME_NAME = 'home.test';

/** What is wrong with Inlay on a server. See `faulty-server.mjs`. */
export type Fault = 'throwing' | 'looping' | 'changed' | 'broken-bots';

/** The built `turnsmith serve`, on a database of its own. */
export class Host {
  readonly url: string;
  /** The same server, as an origin that is not secure. */
  readonly homeUrl: string;
  readonly #port: number;
  readonly #flags: readonly string[];
  readonly #folder = mkdtempSync(join(tmpdir(), 'turnsmith-online-'));
  readonly database = join(this.#folder, 'tables.db');
  #process: ChildProcess | undefined;
  #client: Connection | undefined;
  #msAhead = 0;

  /** `flags` are added to those of `turnsmith serve`. */
  constructor(port: number, flags: readonly string[] = []) {
    this.#flags = flags;
    this.#port = port;
    this.url = `http://127.0.0.1:${port}`;
    this.homeUrl = `http://${HOME_NAME}:${port}`;
  }

  /** A client outside any browser. */
  get client(): Connection {
    return (this.#client ??= connect(this.url));
  }

  /** Sets the server's clock forward, as if it had served all the while. */
  async serveFor(hours: number): Promise<void> {
    await this.kill();
    this.#msAhead += hours * 3_600_000;
    await markAlive(inspectSqlite, this.database, Date.now() + this.#msAhead);
    await this.start();
  }

  async start(fault?: Fault): Promise<void> {
    const options = ['--port', String(this.#port), '--origin', this.homeUrl, ...this.#flags];
    const command = fault
      ? [FAULTY_SERVER, fault, String(this.#port), this.database]
      : [COMMAND, 'serve', ...options, '--database', this.database];
    const skip = `const now = Date.now; Date.now = () => now() + ${this.#msAhead};`;
    const clock = this.#msAhead > 0 ? [`--import=data:text/javascript,${encodeURIComponent(skip)}`] : [];
    const server = spawn(process.execPath, [...clock, ...command]);
    this.#process = server;
    let printed = '';
    await new Promise<void>((resolve, reject) => {
      server.stderr.on('data', (chunk) => (printed += String(chunk)));
      server.stdout.on('data', (chunk) => (printed += String(chunk)).includes(this.url) && resolve());
      server.on('exit', () => reject(new Error(`The server did not start:\n${printed}`)));
    });
  }

  async restart(fault?: Fault): Promise<void> {
    await this.kill();
    await this.start(fault);
  }

  /** As a power cut does. */
  async kill(): Promise<void> {
    const server = this.#process;
    this.#process = undefined;
    if (server?.kill('SIGKILL')) await once(server, 'exit');
  }

  async remove(): Promise<void> {
    this.#client?.close();
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
