import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../package-layout.mjs';

const SAMPLE = /^```(tsx?|js)\n([\s\S]*?)^```$/gm;
const FILE_NAME = /^\/\/ ([\w.-]+\.(?:tsx?|m?js))\n/;

/** Every code sample of the manual. One whose first line is a file name can be imported by the others. */
export function readDocSamples() {
  const pages = [
    'README.md',
    ...readdirSync(join(root, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  return pages.flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(SAMPLE)].map(([, language, code], index) => ({
      name: FILE_NAME.exec(code)?.[1] ?? `${basename(page, '.md')}-${index + 1}.${language}`,
      code,
    })),
  );
}

/** A test file that runs each sample which is not a test itself, in a page with a root element. */
export function runnerFor(samples) {
  const names = samples.map(({ name }) => name).filter((name) => !name.includes('.test.'));
  return `// @vitest-environment jsdom
    import { act } from '@testing-library/react';
    import { test } from 'vitest';
    document.body.innerHTML = '<div id="root"></div>';
    ${names.map((name) => `test('${name} runs', () => act(() => import('./${name}')));`).join('\n')}
  `;
}
