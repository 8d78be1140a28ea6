import { readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { InputError, messageOf } from '@turnsmith/core';
import { catalogs } from './catalogs-plugin.js';
import { addTexts, type Messages } from './sources.js';

const IMPORTS_CREATE_TABLE = /^import \{[^}]*\bcreateTable\b[^}]*\} from ['"]turnsmith\/table['"]/m;

type Vite = Pick<typeof import('vite'), 'createServer'>;

/** Without the project's own config, whose plugins would start its server. */
async function load({ createServer }: Vite, root: string, file: string): Promise<object> {
  const server = await createServer({
    root: resolve(root),
    configFile: false,
    logLevel: 'silent',
    plugins: [catalogs()],
    resolve: { tsconfigPaths: true },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  return server.ssrLoadModule(resolve(file)).finally(() => server.close());
}

/**
 * Adds the words that a table of the table kit derives from its rules, such as a zone's label. Only the running table
 * knows them, so each file that makes one is loaded, and must export it or its entry.
 */
export async function addDerivedTexts(
  messages: Messages,
  root: string,
  files: readonly string[],
  loadVite: () => Promise<Vite>,
): Promise<void> {
  for (const file of files.filter((each) => IMPORTS_CREATE_TABLE.test(readFileSync(each, 'utf8')))) {
    const place = relative(root, file).replaceAll(sep, '/');
    const module = await load(await loadVite(), root, file).catch((error: unknown) => {
      throw new InputError('bad-source', `${place} cannot be loaded: ${messageOf(error)}`);
    });
    const tables = Object.values(module).flatMap(
      (value) => (Object(value) as { derivedWords?: () => string[] }).derivedWords ?? [],
    );
    if (tables.length === 0)
      messages.faults.push(`${place}: Export the table or its entry, so that its labels can be found.`);
    for (const derivedWords of tables) addTexts(messages, place, derivedWords());
  }
}
