import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** The gzipped size of a minified browser bundle of `names` from `source`, with all their dependencies. */
export async function gzippedBytes(names, source) {
  const entry = fileURLToPath(new URL('entry.js', import.meta.url));
  const virtualEntry = {
    name: 'virtual-entry',
    resolveId: (id) => (id === entry ? id : undefined),
    load: (id) =>
      id === entry ? `import { ${names} } from '${source}'; globalThis.kept = [${names}];` : undefined,
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [virtualEntry],
    build: { write: false, modulePreload: false, rolldownOptions: { input: entry } },
  });
  return gzipSync(output.map(({ code = '' }) => code).join('')).length;
}
