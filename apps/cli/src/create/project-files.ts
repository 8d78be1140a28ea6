// The files of a new project that cannot lie in the template, because tools in this repository would obey them.

/** What is needed of Turnsmith's own package.json. */
export interface Manifest {
  readonly files: readonly string[];
  readonly engines: object;
  readonly devDependencies: Readonly<Record<string, string>>;
}

const TOOLS = [
  '@testing-library/dom',
  '@testing-library/react',
  '@testing-library/user-event',
  '@types/react',
  '@types/react-dom',
  '@vitejs/plugin-react',
  'jsdom',
  'tsx',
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
      start: 'vite build --logLevel warn && tsx serve.ts',
      dev: 'vite',
      test: 'vitest run',
      build: 'tsc && vite build',
      playtest: 'turnsmith playtest src/search.ts --report playtest.html',
    },
    dependencies: { ...versionsOf(['react', 'react-dom']), turnsmith },
    devDependencies: versionsOf(TOOLS),
  };
}
