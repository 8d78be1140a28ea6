import { execSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { InputError, messageOf } from '@turnsmith/core';
import { manifestOf, TSCONFIG, type Manifest } from './project-files.js';

/** What the template calls the project. */
const PLACEHOLDER = 'my-game';

function checkEmpty(folder: string): void {
  if (folder.trim() === '') throw new InputError('no-folder', 'The folder’s name is empty.');
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory())
    throw new InputError('not-a-folder', `${folder} is a file, not a folder.`);
  const [first] = readdirSync(folder);
  if (first !== undefined)
    throw new InputError(
      'not-empty',
      `${folder} is not empty: it holds ${first}. Name a new or empty folder.`,
    );
}

/** The folder's name, as npm takes it. It also names the saves in the browser, and the server's database. */
function nameOf(folder: string): string {
  const words = basename(resolve(folder))
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const name = words?.join('-').slice(0, 100);
  return name && name !== 'turnsmith' ? name : PLACEHOLDER;
}

function writeJson(file: string, value: unknown): void {
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** Packs a copy that has no scripts, since npm would run the one that builds, and an installed copy has no source. */
function packTurnsmith(source: string, turnsmith: Manifest, stage: string): string {
  for (const name of [...turnsmith.files, 'README.md', 'LICENSE'])
    cpSync(join(source, name), join(stage, name), { recursive: true });
  writeJson(join(stage, 'package.json'), { ...turnsmith, scripts: undefined, workspaces: undefined });
  try {
    execSync('npm pack --pack-destination .', { cwd: stage, stdio: 'pipe' });
  } catch (error) {
    throw new InputError('no-npm', `npm could not pack Turnsmith for the project. ${messageOf(error)}`);
  }
  return readdirSync(stage).find((name) => name.endsWith('.tgz'))!;
}

/** Writes a project into `folder` that depends on a tarball of the Turnsmith at `source`. */
export function createProject(source: string, folder: string): void {
  checkEmpty(folder);
  const turnsmith = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8')) as Manifest;
  const name = nameOf(folder);
  const stage = mkdtempSync(join(tmpdir(), 'turnsmith-create-'));
  try {
    const tarball = packTurnsmith(source, turnsmith, stage);
    mkdirSync(join(folder, 'vendor'), { recursive: true });
    cpSync(join(stage, tarball), join(folder, 'vendor', tarball));
    cpSync(join(source, 'dist/template'), folder, { recursive: true });
    for (const file of ['index.html', 'src/main.ts', 'serve.ts'].map((each) => join(folder, each)))
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll(PLACEHOLDER, name));
    writeJson(join(folder, 'package.json'), manifestOf(name, `file:vendor/${tarball}`, turnsmith));
    writeJson(join(folder, 'tsconfig.json'), TSCONFIG);
    writeFileSync(join(folder, '.gitignore'), 'node_modules\ndist\nplaytest.html\nplaytest-failures\n');
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
