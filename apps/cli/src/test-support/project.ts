import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll } from 'vitest';

/** A user's project, with as much of Turnsmith built into it as a worker needs, which cannot run from source. */
export async function projectWith(worker: string) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'turnsmith-project-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const installed = join(folder, 'node_modules', 'turnsmith');
  mkdirSync(installed, { recursive: true });
  const exports = {
    '.': './core.js',
    './inlay': './inlay.js',
    './search': './search.js',
    './rules': './rules.js',
  };
  writeFileSync(join(installed, 'package.json'), JSON.stringify({ type: 'module', exports }));
  const input = {
    worker,
    core: 'packages/core/src/index.ts',
    inlay: 'packages/inlay/src/index.ts',
    search: 'packages/search/src/index.ts',
    rules: 'packages/rules/src/index.ts',
    'typescript-hooks': 'apps/cli/src/runner/typescript-hooks.ts',
  };
  const output = { chunkFileNames: '[name]-[hash].js' };
  await build({
    root: fileURLToPath(new URL('../../../../', import.meta.url)),
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: true, outDir: installed, emptyOutDir: false, rolldownOptions: { input, output } },
  });
  return { folder, worker: pathToFileURL(join(installed, 'worker.js')) };
}
