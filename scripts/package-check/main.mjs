// Installs the package outside the checkout and uses it as a stranger would.
// It tries the tarball; with --git it tries a git URL of the committed HEAD instead.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PUBLIC_IMPORTS, root } from '../package-layout.mjs';
import { Consumer, shell } from './consumer.mjs';
import { checkCreatedProject } from './created-project.mjs';
import { readDocSamples, runnerFor } from './doc-samples.mjs';
import { stricterPackages } from './engines.mjs';
import { startWithNpm } from './npm-script.mjs';

const STYLESHEET = 'turnsmith/inlay/react/style.css';
const everyImport = PUBLIC_IMPORTS.map(({ specifier }) => specifier);
const headless = everyImport.filter((specifier) => !/\/(react|shell|table|studio)$/.test(specifier));
const reexport = (specifiers) =>
  specifiers.map((name, index) => `export * as entry${index} from '${name}';`).join('\n');

const consumer = new Consumer();
process.on('exit', () => consumer.remove());
shell(`npm pack --pack-destination "${consumer.folder}"`, root);
const tarball = join(
  consumer.folder,
  readdirSync(consumer.folder).find((name) => name.endsWith('.tgz')),
);
consumer.install(process.argv.includes('--git') ? `git+${pathToFileURL(root).href}` : tarball);

function bundle(name, code) {
  consumer.write(`${name}/index.html`, '<script type="module" src="./main.js"></script>');
  consumer.write(`${name}/main.js`, code);
  consumer.run(`npx --no -- vite build ${name}`);
  const assets = join(consumer.folder, name, 'dist/assets');
  return readdirSync(assets)
    .map((file) => readFileSync(join(assets, file), 'utf8'))
    .join('\n');
}

await test('publint and attw accept the tarball', () => {
  shell(`npx --no -- publint run "${tarball}" --strict`, root);
  shell(
    `npx --no -- attw "${tarball}" --profile esm-only --exclude-entrypoints ./inlay/react/style.css ./delve/react/style.css ./shell/style.css ./table/style.css ./table/parts.css`,
    root,
  );
});

await test('core, the games and the headless kit import with no React installed', () => {
  assert.ok(!existsSync(join(consumer.folder, 'node_modules/react')));
  consumer.evaluate(reexport(headless));
});

await test('every link in the installed docs leads to a file that is installed too', () => {
  const installed = join(consumer.folder, 'node_modules/turnsmith');
  const docs = readdirSync(join(installed, 'docs')).filter((name) => name.endsWith('.md'));
  const links = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(
      ([, target]) => join(page, '..', target),
    ),
  );
  assert.ok(links.length > 0);
  assert.deepEqual(
    links.filter((file) => !existsSync(join(installed, file))),
    [],
  );
});

await test('core loads where there is no TextEncoder or TextDecoder, as in Jest’s jsdom', () => {
  const text = consumer.evaluate(`
    globalThis.TextEncoder = globalThis.TextDecoder = undefined;
    const { decodeText } = await import('turnsmith');
    console.log(decodeText('loaded'));
  `);
  assert.equal(text, 'loaded');
});

await test('the entries share their classes', () => {
  const shared = consumer.evaluate(`
    import { InputError } from 'turnsmith';
    import { readDeck } from 'turnsmith/inlay';
    try { readDeck('I W'); } catch (error) { console.log(error instanceof InputError); }
  `);
  assert.equal(shared, 'true');
});

await test('the command serves the app, and hosts a game against a bot with no set-up', async () => {
  const server = spawn(join(consumer.folder, 'node_modules/.bin/turnsmith'), ['serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, XDG_DATA_HOME: join(consumer.folder, 'data') },
  });
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(server.stdout, 'data')));
    const page = await (await fetch(`${url}/?game=inlay&seats=human,easy&seed=1`)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    assert.match(script.headers.get('content-type'), /javascript/);
    const completed = consumer.evaluate(`
      import { connect } from 'turnsmith/client';
      import { inlay } from 'turnsmith/inlay';
      import { createInlayBot } from 'turnsmith/inlay/bots';
      const server = connect('${url}');
      const seats = [{ name: 'Bot', bot: 'hard' }, { name: 'North' }];
      const mine = await server.createTable({ game: 'inlay', setup: { players: 2 }, seats });
      const session = await server.open({ game: inlay, ...mine, player: createInlayBot({ level: 'easy' }) });
      void session.run();
      session.view$.subscribe(({ players: [{ completed }] }) => {
        if (completed.length > 0) server.close(), console.log('completed');
      });
    `);
    assert.equal(completed, 'completed');
  } finally {
    server.kill();
  }
  assert.deepEqual(await once(server, 'exit'), [0, null]);
});

await test('the other commands start without the server’s libraries', () => {
  consumer.write('loaded.cjs', `process.on('exit', () => console.log(Object.keys(require.cache).join()));`);
  const loadedBy = (command) =>
    consumer.run(`node --require ./loaded.cjs node_modules/turnsmith/dist/cli.js ${command}`);
  assert.match(loadedBy('serve --help'), /socket\.io/);
  assert.doesNotMatch(loadedBy('dungeon'), /socket\.io|prom-client|libsql/);
});

await test('SIGTERM to the checkout’s npm start ends its server', async (context) => {
  // Packing has just built it, so `prestart` is skipped.
  const args = ['start', '--ignore-scripts', '--', '--port', '0', '--database', ':memory:'];
  await (await startWithNpm(context, root, args)).assertEndsOnSigterm();
});

await test('every locked tool accepts each Node version that package.json admits', () => {
  assert.deepEqual(stricterPackages(root), []);
});

await test('installing compiles nothing and takes under 60 MB', (context) => {
  const modules = join(consumer.folder, 'node_modules');
  const bytes = readdirSync(modules, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
  context.diagnostic(`${(bytes / 1e6).toFixed(1)} MB`);
  assert.ok(bytes < 60e6);
  const { packages } = JSON.parse(readFileSync(join(consumer.folder, 'package-lock.json'), 'utf8'));
  const scripted = Object.keys(packages).filter((name) => packages[name].hasInstallScript);
  assert.deepEqual(
    scripted.filter((name) => name !== 'node_modules/turnsmith'),
    [],
  );
});

await test('the command finds its arena worker', () => {
  const { bots } = JSON.parse(
    consumer.run('npx --no -- turnsmith arena easy,easy --games 2 --seed 1 --json'),
  );
  assert.deepEqual(
    bots.map(({ illegalMoves }) => illegalMoves),
    [0, 0],
  );
});

await test('the command playtests each game of the gallery, where it lies', () => {
  for (const name of ['draughts', 'hearts', 'trading']) {
    const module = join(root, 'packages/gallery/src', name, 'rules.ts');
    const { games, failures } = JSON.parse(
      consumer.run(`npx --no -- turnsmith playtest "${module}" --games 2 --iterations 10 --json`),
    );
    assert.deepEqual({ games, failures }, { games: 2, failures: [] });
  }
});

await test('the headless imports have types with no React installed', () => {
  consumer.installLocked('typescript');
  consumer.write('headless.ts', reexport(headless));
  consumer.typeCheck(['headless.ts'], { module: 'nodenext' });
});

await test('every import works in Node, with types under nodenext and bundler', () => {
  consumer.installLocked(
    'react',
    'react-dom',
    '@types/react',
    '@types/react-dom',
    '@types/node',
    'vite',
    'vitest',
    'jsdom',
    '@testing-library/react',
    '@testing-library/dom',
    '@testing-library/user-event',
  );
  consumer.evaluate(reexport(everyImport));
  consumer.write('every.ts', reexport(everyImport));
  consumer.typeCheck(['every.ts'], { module: 'nodenext' });
  consumer.typeCheck(['every.ts'], { module: 'esnext', moduleResolution: 'bundler' });
});

await test('two InlayTables render on a server, and share no id', () => {
  const html = consumer.evaluate(`
    import { createElement as h } from 'react';
    import { renderToString } from 'react-dom/server';
    import { InlayTable } from 'turnsmith/inlay/react';
    console.log(renderToString([1, 2].map((seed) => h(InlayTable, { key: seed, setup: { players: 2, seed } }))));
  `);
  const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  assert.equal(html.match(/aria-label="Inlay table"/g).length, 2);
  assert.equal(new Set(ids).size, ids.length);
});

await test('Vite bundles every import, and the inspector only on request', () => {
  const forBrowsers = everyImport.filter((name) => !/\/(server|vite)$/.test(name));
  const imports = forBrowsers.map((name) => `import('${name}').then(console.log);`).join('\n');
  const everything = bundle('everything', `import '${STYLESHEET}';\n${imports}`);
  assert.ok(everything.includes('Turnsmith inspector') && everything.includes('.inlay'));
  const lean = bundle(
    'lean',
    `import { ConfirmButton, createHooks, TurnsmithProvider, useGame } from 'turnsmith/react';
    console.log(ConfirmButton, createHooks, TurnsmithProvider, useGame);`,
  );
  assert.ok(lean.includes('Confirm') && !lean.includes('Turnsmith inspector'));
});

await test('only a program that reads a file bundles the decoder', () => {
  const hasDecoder = (name, code) => bundle(name, code).includes('x-user-defined');
  const playing = `import { delve } from 'turnsmith/delve'; import { inlay } from 'turnsmith/inlay'; console.log(delve, inlay);`;
  assert.ok(!hasDecoder('playing', playing));
  assert.ok(hasDecoder('reading', `import { readMap } from 'turnsmith/delve'; console.log(readMap);`));
});

await test('only a game that imports the rules kit bundles it', () => {
  const hasKit = (name, code) => bundle(name, code).includes('asked no one');
  const imports = ['turnsmith', 'turnsmith/search', 'turnsmith/shell', 'turnsmith/inlay/react'];
  assert.ok(!hasKit('without-kit', imports.map((name) => `import('${name}').then(console.log);`).join('\n')));
  assert.ok(hasKit('with-kit', `import { defineRules } from 'turnsmith/rules'; console.log(defineRules);`));
});

await test('the samples in the docs compile and run', (context) => {
  const samples = readDocSamples();
  assert.ok(samples.length > 0);
  assert.equal(
    new Set(samples.map(({ name }) => name)).size,
    samples.length,
    'two samples share a file name',
  );
  for (const { name, code } of samples) consumer.write(`docs/${name}`, code);
  consumer.typeCheck(['docs'], {
    module: 'nodenext',
    skipLibCheck: true,
    allowJs: true,
    types: ['node', 'vite/client'],
  });
  consumer.write('docs/samples.test.js', runnerFor(samples));
  consumer.run('npx --no -- vitest run --globals --dir docs --testTimeout=120000');
  context.diagnostic(`${samples.length} samples`);
});

await test('a created project installs, passes its tests, builds, and plays in the browser', (context) =>
  checkCreatedProject(consumer, context));
