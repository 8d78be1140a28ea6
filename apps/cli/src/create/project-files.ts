// The files of a new project that cannot lie in the template, because tools in this repository would obey them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** What is needed of Turnsmith's own package.json. */
export interface Manifest {
  readonly version: string;
  readonly files: readonly string[];
  readonly engines: object;
  readonly devDependencies: Readonly<Record<string, string>>;
}

export function readManifest(packageFolder: string): Manifest {
  return JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8')) as Manifest;
}

export function writeJson(file: string, value: unknown): void {
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** Without `exec`, npm's SIGTERM would end only the shell that runs the script. */
const SERVER = 'exec node --import tsx serve.ts';

const TOOLS = [
  '@testing-library/dom',
  '@testing-library/react',
  '@testing-library/user-event',
  '@types/react',
  '@types/react-dom',
  '@vitejs/plugin-react',
  'jsdom',
  'typescript',
  'vite',
  'vite-plugin-pwa',
  'vitest',
];

export const TSCONFIG: object = {
  compilerOptions: {
    target: 'es2023',
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    types: ['vite/client'],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src'],
};

/** A project's package.json, with the versions that Turnsmith itself is tested with. */
export function manifestOf(name: string, turnsmith: string, { engines, devDependencies }: Manifest): object {
  const versionsOf = (names: readonly string[]): object =>
    Object.fromEntries(names.map((each) => [each, devDependencies[each]]));
  return {
    name,
    private: true,
    type: 'module',
    engines,
    scripts: {
      prestart: 'node prestart.js',
      start: SERVER,
      server: SERVER,
      dev: 'exec vite',
      test: 'vitest run',
      build: 'tsc && vite build',
      messages: 'turnsmith messages',
      playtest: 'turnsmith playtest src/rules.ts --report playtest.html',
    },
    dependencies: { ...versionsOf(['react', 'react-dom', 'tsx']), turnsmith },
    devDependencies: versionsOf(TOOLS),
  };
}
