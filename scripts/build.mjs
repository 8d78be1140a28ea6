// Builds the installable package into dist/: the web app, one bundle for each public import, and declarations.
import { cpSync, chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { build, minify } from 'vite';
import { PUBLIC_IMPORTS, root, runBin } from './package-layout.mjs';

const { catalogs, readPo, writePo } = await tsImport('@turnsmith/messages', import.meta.url);

const dist = join(root, 'dist');
const GALLERY = ['draughts', 'hearts', 'trading'];
const input = {
  ...Object.fromEntries(PUBLIC_IMPORTS.map(({ bundle, source }) => [bundle, source])),
  cli: 'apps/cli/src/main.ts',
  'bot-worker': 'packages/server/src/bots/bot-worker.ts',
  'serve-bots': 'apps/cli/src/serve/inlay-bots.ts',
  ...Object.fromEntries(GALLERY.map((name) => [`gallery-${name}`, `packages/gallery/src/${name}/rules.ts`])),
  'arena-worker': 'apps/cli/src/arena/worker.ts',
  'playtest-worker': 'apps/cli/src/playtest/worker.ts',
  'typescript-hooks': 'apps/cli/src/runner/typescript-hooks.ts',
};
const BANNERS = {
  cli: '#!/usr/bin/env node',
  react: "'use client';",
  'inlay-react': "'use client';",
  'delve-react': "'use client';",
  shell: "'use client';",
  studio: "'use client';",
  table: "'use client';",
};
const shared = { root, configFile: false, publicDir: false, logLevel: 'warn' };

/** The playtest's chart library and TypeScript stripper go into the package, to keep the installation small. */
const BUNDLED = ['@observablehq/plot', 'linkedom', 'sucrase', '@babel/parser', '@babel/types'];
const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const minifyBundled = {
  name: 'minify-bundled',
  async generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      const holds = (name) => chunk.moduleIds?.some((id) => id.includes(`/node_modules/${name}/`));
      if (BUNDLED.some(holds)) chunk.code = (await minify(chunk.fileName, chunk.code)).code;
    }
  },
};

/** Each file reader is a chunk with its library, which an app's bundler can then leave out or load late. */
const FILE_READERS = [
  { name: 'read-text', test: /@exodus.bytes|core.src.input.decode-text\.ts/ },
  { name: 'read-json', test: /jsonc-parser|core.src.(input.parse-json|records.record-file)\.ts/ },
  {
    name: 'read-deck',
    test: /csv-parse|inlay.src.decks.((read|json|text)-deck|sheet-\w+|card-fields)\.ts/,
  },
];

/** The decoder's build for Node needs `TextDecoder` as it loads, which Jest's jsdom lacks, and is 90 kB larger. */
const alias = {
  '@exodus/bytes/encoding-browser.js': join(root, 'node_modules/@exodus/bytes/encoding-browser.browser.js'),
};

/** A game by hand uses the table kit's parts, and must not load the kits with them. */
const TABLE_PARTS = { name: 'table-parts', test: /packages.table.src.parts./ };

// One build for all entries, so that they share chunks and `instanceof` holds across them.
async function buildLibrary() {
  await build({
    ...shared,
    plugins: [minifyBundled, catalogs()],
    // The gallery imports `turnsmith` as anyone would.
    resolve: { alias, tsconfigPaths: true },
    ssr: { noExternal: true, external: Object.keys({ ...dependencies, ...peerDependencies }) },
    oxc: { jsx: { development: false } },
    build: {
      ssr: true,
      target: 'es2022',
      outDir: dist,
      license: { fileName: 'bundled-licenses.md' },
      rolldownOptions: {
        input,
        preserveEntrySignatures: 'allow-extension',
        output: {
          codeSplitting: { groups: [...FILE_READERS, TABLE_PARTS], includeDependenciesRecursively: false },
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          postBanner: (chunk) => (chunk.isEntry && BANNERS[chunk.name]) || '',
        },
      },
    },
  });
  chmodSync(join(dist, 'cli.js'), 0o755);
}

async function buildStylesheet() {
  const rolldownOptions = {
    input: {
      inlay: 'packages/inlay-react/src/styles/index.css',
      delve: 'packages/delve-react/src/styles/index.css',
      shell: 'packages/shell/src/styles/index.css',
      table: 'packages/table/src/styles/index.css',
      'table-parts': 'packages/table/src/styles/parts/index.css',
    },
    output: { assetFileNames: '[name][extname]' },
  };
  await build({ ...shared, build: { outDir: dist, emptyOutDir: false, rolldownOptions } });
}

function buildDeclarations() {
  runBin('typescript', 'tsc', ['-p', 'tsconfig.build.json']);
  const types = join(dist, 'types');
  for (const name of readdirSync(types, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.d.ts'),
  )) {
    const file = join(types, name);
    const text = readFileSync(file, 'utf8').replace(
      /(from |import\()['"](@turnsmith\/[^'"]+)['"]/g,
      (_, lead, workspace) => {
        const entry = PUBLIC_IMPORTS.find((candidate) => candidate.workspace === workspace);
        if (!entry) throw new Error(`${name} names ${workspace}, which is not a public import.`);
        return `${lead}'${entry.specifier}'`;
      },
    );
    writeFileSync(file, text);
  }
}

/** All that Turnsmith says in any app, for `turnsmith messages` to add to a catalog of a new language. */
function buildTemplateCatalog() {
  const files = ['react', 'table', 'shell'].flatMap((name) => {
    const folder = join(root, 'packages', name, 'locales');
    return existsSync(folder) ? readdirSync(folder).map((part) => join(folder, part, 'de.po')) : [];
  });
  const texts = new Set(files.flatMap((file) => readPo(readFileSync(file)).entries.map(({ text }) => text)));
  const entries = Array.from(texts, (text) => ({ text, translation: '' }));
  writeFileSync(join(dist, 'locales/turnsmith.pot'), writePo('', { headers: {}, entries, unused: [] }));
}

function buildWebApp() {
  const web = join(root, 'apps/web');
  runBin('vite', 'vite', ['build', '--logLevel', 'warn'], web);
  cpSync(join(web, 'dist'), join(dist, 'web'), { recursive: true, encoding: 'utf8' });
}

process.env.NODE_ENV = 'production';
rmSync(dist, { recursive: true, force: true });
await buildLibrary();
await buildStylesheet();
buildDeclarations();
buildTemplateCatalog();
buildWebApp();
cpSync(join(root, 'apps/cli/template'), join(dist, 'template'), { recursive: true });
for (const name of GALLERY) {
  const isSource = (file) => !/\.test\.|cover\.svg|sources\.txt/.test(file);
  cpSync(join(root, 'packages/gallery/src', name), join(dist, 'gallery', name), {
    recursive: true,
    filter: isSource,
  });
}
