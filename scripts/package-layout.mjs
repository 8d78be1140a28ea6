// Where the public imports come from, and how the scripts reach the tools.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Read from the `exports` of package.json, which is the one list of them. */
export const PUBLIC_IMPORTS = Object.entries(readManifest(root).exports)
  .filter(([, target]) => target.types)
  .map(([path, { types, default: file }]) => {
    const [, workspace, folder] = /^\.\/dist\/types\/([^/]+)\/src(.*)\/index\.d\.ts$/.exec(types);
    return {
      specifier: `turnsmith${path.slice(1)}`,
      workspace: `@turnsmith/${workspace}${folder}`,
      source: `packages/${workspace}/src${folder}/index.ts`,
      bundle: /([^/]+)\.js$/.exec(file)[1],
      types,
    };
  });

/** Runs a command of one of this repository's dev dependencies. */
export function runBin(dependency, command, args, cwd = root) {
  const folder = join(root, 'node_modules', dependency);
  const { bin } = readManifest(folder);
  const script = join(folder, typeof bin === 'string' ? bin : bin[command]);
  execFileSync(process.execPath, [script, ...args], { cwd, stdio: ['ignore', 2, 2] });
}
