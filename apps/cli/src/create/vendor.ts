// A project depends on a tarball of Turnsmith in its own vendor/ folder.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, messageOf } from '@turnsmith/core';
import { writeJson, type Manifest } from './project-files.js';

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
export function vendorTurnsmith(source: string, turnsmith: Manifest, project: string): string {
  const tarball = pack(source, turnsmith);
  // Under a name that its lockfile knows, npm would install the old content from its cache.
  const hash = createHash('sha256').update(tarball).digest('hex').slice(0, 8);
  const path = `vendor/turnsmith-${turnsmith.version}-${hash}.tgz`;
  mkdirSync(join(project, 'vendor'), { recursive: true });
  writeFileSync(join(project, path), tarball);
  return `file:${path}`;
}
