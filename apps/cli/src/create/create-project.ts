import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '@turnsmith/core';
import { manifestOf, readManifest, TSCONFIG, writeJson } from './project-files.js';
import { vendorTurnsmith } from './vendor.js';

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

/** Writes a project into `folder` that depends on a tarball of the Turnsmith at `source`. */
export function createProject(source: string, folder: string): void {
  checkEmpty(folder);
  const turnsmith = readManifest(source);
  const name = nameOf(folder);
  const dependency = vendorTurnsmith(source, turnsmith, folder);
  cpSync(join(source, 'dist/template'), folder, { recursive: true });
  for (const file of ['index.html', 'src/main.ts', 'serve.ts'].map((each) => join(folder, each)))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(PLACEHOLDER, name));
  writeJson(join(folder, 'package.json'), manifestOf(name, dependency, turnsmith));
  writeJson(join(folder, 'tsconfig.json'), TSCONFIG);
  writeFileSync(join(folder, '.gitignore'), 'node_modules\ndist\nplaytest.html\nplaytest-failures\n');
}
