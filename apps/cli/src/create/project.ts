import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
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
import { manifestOf, readManifest, TSCONFIG, writeJson, type Manifest } from './project-files.js';

// A project depends on a tarball of Turnsmith in its own vendor/ folder.

/** Packs a copy that has no scripts, since npm would run the one that builds, and an installed copy has no source. */
function pack(source: string, turnsmith: Manifest): Buffer {
  const stage = mkdtempSync(join(tmpdir(), 'turnsmith-pack-'));
  try {
    for (const name of [...turnsmith.files, 'README.md', 'LICENSE'])
      cpSync(join(source, name), join(stage, name), { recursive: true });
    writeJson(join(stage, 'package.json'), { ...turnsmith, scripts: undefined, workspaces: undefined });
    execSync('npm pack --pack-destination .', { cwd: stage, stdio: 'pipe' });
    const tarball = readdirSync(stage).find((name) => name.endsWith('.tgz'))!;
    return readFileSync(join(stage, tarball));
  } catch (error) {
    throw new InputError('no-npm', `npm could not pack Turnsmith for the project. ${messageOf(error)}`);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/** Packs the Turnsmith at `source` into the project, and gives the dependency on it. */
function vendorTurnsmith(source: string, turnsmith: Manifest, project: string): string {
  const tarball = pack(source, turnsmith);
  // Under a name that its lockfile knows, npm would install the old content from its cache.
  const hash = createHash('sha256').update(tarball).digest('hex').slice(0, 8);
  const path = `vendor/turnsmith-${turnsmith.version}-${hash}.tgz`;
  mkdirSync(join(project, 'vendor'), { recursive: true });
  writeFileSync(join(project, path), tarball);
  return `file:${path}`;
}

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

export const GALLERY_TITLES: Readonly<Record<string, string>> = {
  draughts: 'Draughts',
  hearts: 'Hearts',
  trading: 'Fenmarket',
};
const TEMPLATE_TITLE = 'Windowbox';

function replaceIn(folder: string, names: readonly string[], old: string, text: string): void {
  for (const file of names.map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(old, text));
}

/** Writes a project into `folder` that depends on a tarball of the Turnsmith at `source`. `from` names a game of the gallery. */
export function createProject(source: string, folder: string, from?: string): void {
  checkEmpty(folder);
  const turnsmith = readManifest(source);
  const name = nameOf(folder);
  const dependency = vendorTurnsmith(source, turnsmith, folder);
  cpSync(join(source, 'dist/template'), folder, { recursive: true });
  replaceIn(folder, ['index.html', 'src/main.ts', 'serve.ts'], PLACEHOLDER, name);
  if (from !== undefined) {
    cpSync(join(source, 'dist/gallery', from), join(folder, 'src'), { recursive: true });
    replaceIn(folder, ['index.html', 'README.md', 'vite.config.ts'], TEMPLATE_TITLE, GALLERY_TITLES[from]!);
  }
  writeJson(join(folder, 'package.json'), manifestOf(name, dependency, turnsmith));
  writeJson(join(folder, 'tsconfig.json'), TSCONFIG);
  writeFileSync(join(folder, '.gitignore'), 'node_modules\ndist\nplaytest.html\nplaytest-failures\n');
}

interface ProjectManifest {
  readonly dependencies?: Readonly<Record<string, string>>;
}

const VENDORED = /^file:vendor\/turnsmith-[\w.+-]+\.tgz$/;

function readProject(file: string): ProjectManifest | null {
  if (!existsSync(file)) throw new InputError('no-project', `There is no ${file}. Name a project’s folder.`);
  try {
    return JSON.parse(readFileSync(file, 'utf8').replace(/^\ufeff/, '')) as ProjectManifest | null;
  } catch (error) {
    throw new InputError('no-project', `${file} cannot be read: ${messageOf(error)}`);
  }
}

/** Replaces a project's tarball with one of the Turnsmith at `source`. Gives false if it has that one already. */
export function upgradeProject(source: string, folder: string): boolean {
  const file = join(folder, 'package.json');
  const project = readProject(file);
  const old = project?.dependencies?.turnsmith ?? '';
  if (!project || !VENDORED.test(old))
    throw new InputError(
      'no-project',
      `${file} does not take Turnsmith from vendor/, as a created project does. Upgrade it with “npm install”.`,
    );
  const turnsmith = vendorTurnsmith(source, readManifest(source), folder);
  if (turnsmith === old) return false;
  writeJson(file, { ...project, dependencies: { ...project.dependencies, turnsmith } });
  rmSync(join(folder, old.replace('file:', '')), { force: true });
  return true;
}
