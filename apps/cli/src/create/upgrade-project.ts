import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '@turnsmith/core';
import { readManifest, writeJson } from './project-files.js';
import { vendorTurnsmith } from './vendor.js';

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
