import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runCommand, tempFile, tempFolder } from '../test-support/run-command.js';
import { createCommand, upgradeCommand } from './create-command.js';

const root = join(import.meta.dirname, '../../../..');

/** A package that has the real manifest and template, and no other build. */
function turnsmithWith(code: string) {
  const source = tempFolder();
  for (const name of ['package.json', 'README.md', 'CHANGELOG.md', 'LICENSE'])
    cpSync(join(root, name), join(source, name));
  for (const name of ['docs', 'api']) mkdirSync(join(source, name));
  cpSync(join(root, 'apps/cli/template'), join(source, 'dist/template'), { recursive: true });
  cpSync(join(root, 'packages/gallery/src/hearts'), join(source, 'dist/gallery/hearts'), { recursive: true });
  writeFileSync(join(source, 'dist/index.js'), code);
  return pathToFileURL(source);
}

const create = (folder: string) => runCommand(createCommand(turnsmithWith('// Old')), 'create', folder);
const upgrade = (folder: string) => runCommand(upgradeCommand(turnsmithWith('// New')), 'upgrade', folder);

test('a project is named after its folder, and depends on the tarball inside it', async () => {
  const folder = join(tempFolder(), 'new', 'Žluté Karty & Co');
  expect(await create(folder)).toMatchObject({ status: 0, stdout: expect.stringContaining('npm start') });
  const { name, dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect(name).toBe('zlute-karty-co');
  expect(dependencies.turnsmith).toBe(`file:vendor/${readdirSync(join(folder, 'vendor')).join()}`);
  expect(readFileSync(join(folder, 'src/main.ts'), 'utf8')).toContain("storageName: 'zlute-karty-co'");
});

test('a project from the gallery has that game and its title', async () => {
  const folder = tempFolder();
  const createFrom = (game: string) =>
    runCommand(createCommand(turnsmithWith('')), 'create', folder, '--from', game);
  expect(await createFrom('chess')).toMatchObject({
    stderr: expect.stringContaining('draughts, hearts, trading'),
  });
  expect(await createFrom('hearts')).toMatchObject({ status: 0 });
  const texts = ['src/rules.ts', 'src/table.tsx', 'index.html', 'README.md', 'vite.config.ts'].map((name) =>
    readFileSync(join(folder, name), 'utf8'),
  );
  expect(texts.filter((text) => /windowbox/i.test(text) || !text.includes('Hearts'))).toEqual([]);
});

test('a folder that is not empty is refused, and left as it is', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, '.notes'), 'Mine.');
  expect(await create(folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not empty: it holds .notes'),
  });
  expect(readdirSync(folder)).toEqual(['.notes']);
});

test('a file is refused', async () => {
  expect(await create(tempFile('Mine.'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is a file'),
  });
});

test('an upgrade replaces the tarball under a new name, and changes nothing else', async () => {
  const folder = tempFolder();
  const manifest = () => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  await create(folder);
  const before = manifest();
  expect(await upgrade(folder)).toMatchObject({ status: 0, stdout: expect.stringContaining('npm install') });
  const turnsmith = `file:vendor/${readdirSync(join(folder, 'vendor')).join()}`;
  expect(turnsmith).not.toBe(before.dependencies.turnsmith);
  expect(manifest()).toEqual({ ...before, dependencies: { ...before.dependencies, turnsmith } });
  expect((await upgrade(folder)).stdout).toContain('has this copy of Turnsmith already');
  expect(readdirSync(join(folder, 'vendor'))).toHaveLength(1);
});

test.each([
  ['notes.txt', '', 'There is no'],
  ['package.json', '{', 'cannot be read'],
  ['package.json', '{ "dependencies": { "turnsmith": "file:../mine.tgz" } }', 'from vendor/'],
])('an upgrade refuses a folder whose %s holds “%s”', async (name, content, cause) => {
  const folder = tempFolder();
  writeFileSync(join(folder, name), content);
  expect(await upgrade(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(readdirSync(folder)).toEqual([name]);
});

test('the project has at most 400 lines of source', () => {
  const template = join(root, 'apps/cli/template');
  const sources = readdirSync(template, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(tsx?|m?js|css)$/.test(name),
  );
  const text = sources.map((name) => readFileSync(join(template, name), 'utf8')).join('');
  expect(text.split('\n').length - 1).toBeLessThanOrEqual(400);
});
