// A project outside the checkout that has installed Turnsmith, as a user's would.
import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../package-layout.mjs';

// `npm run` passes on settings, such as the project's own folder, that a user's shell would not have.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^NODE_TEST/.test(name),
  ),
);

/** Returns the command's output, and throws with all of it if the command fails. */
export function shell(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
  } catch (error) {
    throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

export class Consumer {
  folder = mkdtempSync(join(tmpdir(), 'turnsmith-consumer-'));

  constructor() {
    this.write('package.json', { name: 'consumer', private: true, type: 'module' });
  }

  write(name, content) {
    const file = join(this.folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  }

  run(command) {
    return shell(command, this.folder);
  }

  install(...specifiers) {
    this.run(
      `npm install --no-audit --no-fund --prefer-offline ${specifiers.map((name) => `"${name}"`).join(' ')}`,
    );
  }

  /** Installs the versions that this repository's lockfile holds. */
  installLocked(...names) {
    const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
    this.install(...names.map((name) => `${name}@${packages[`node_modules/${name}`].version}`));
  }

  evaluate(code) {
    this.write('evaluate.mjs', code);
    return this.run('node evaluate.mjs').trim();
  }

  typeCheck(include, compilerOptions) {
    this.write('tsconfig.json', {
      compilerOptions: { strict: true, noEmit: true, jsx: 'react-jsx', ...compilerOptions },
      include,
    });
    return this.run('npx --no -- tsc');
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
