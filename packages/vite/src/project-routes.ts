// What the studio needs of the project's files: which modules there are, and a place for a new test.
import { writeFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, posix } from 'node:path';
import { json } from 'node:stream/consumers';
import type { ViteDevServer } from 'vite';

interface ProjectModule {
  /** From the project's folder. */
  readonly file: string;
  /** As its importers name it, so that a page which imports it gets the module that it has already. */
  readonly url: string;
}

const LOOPBACK = /^(::1|(::ffff:)?127\.[\d.]+)$/;
const MOST_NAME_LENGTH = 60;

/** A test is code that the developer will run, so only the project's own page, on this machine, may write one. */
function isOwnPage({ headers, socket }: IncomingMessage): boolean {
  return headers['sec-fetch-site'] === 'same-origin' && LOOPBACK.test(socket.remoteAddress ?? '');
}

/** Those that a script imports. The page's own script is none, and would start the app again. */
function modulesOf({ config, environments }: ViteDevServer): ProjectModule[] {
  const isScript = (file: string | null): file is string => /\.[cm]?[jt]sx?$/.test(file ?? '');
  return [...environments.client.moduleGraph.idToModuleMap.values()]
    .filter(({ id, importers }) => isScript(id) && [...importers].some(({ file }) => isScript(file)))
    .map(({ file, url, lastHMRTimestamp }) => ({
      file: posix.relative(config.root, file!),
      url: lastHMRTimestamp > 0 ? `${url}?t=${lastHMRTimestamp}` : url,
    }))
    .filter(({ file }) => !/^\.\.|node_modules\//.test(file))
    .toSorted((one, other) => Number(one.file.endsWith('x')) - Number(other.file.endsWith('x')));
}

async function writeTest(server: ViteDevServer, body: unknown): Promise<{ readonly file: string }> {
  const { beside, name, source } = Object(body) as Record<string, unknown>;
  const module = modulesOf(server).find(({ file }) => file === beside);
  if (!module || typeof source !== 'string')
    throw new Error('A test must lie beside a module of the project.');
  const words = typeof name === 'string' && name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  if (!words) throw new Error('The name needs a letter or a digit, since the file is named after it.');
  const file = posix.join(
    posix.dirname(module.file),
    `${words.join('-').slice(0, MOST_NAME_LENGTH)}.test.ts`,
  );
  try {
    await writeFile(join(server.config.root, file), source, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new Error(`There is a file ${file} already. Choose another name.`, { cause: error });
  }
  return { file };
}

export function projectRoutes(
  server: ViteDevServer,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  const routes: Readonly<Record<string, (body: unknown) => unknown>> = {
    '/modules': () => modulesOf(server),
    '/tests': (body) => writeTest(server, body),
  };
  return (request, response, next) => {
    const answer = (status: number, type: string, text: string): void =>
      void response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(text);
    if (request.method !== 'POST' || !Object.hasOwn(routes, request.url!)) return next();
    if (!isOwnPage(request))
      return answer(
        403,
        'text/plain',
        'A test can be saved only from the machine that holds the project, at localhost.',
      );
    json(request)
      .then(routes[request.url!])
      .then(
        (result) => answer(200, 'application/json', JSON.stringify(result)),
        (error: Error) => answer(400, 'text/plain', error.message),
      );
  };
}
