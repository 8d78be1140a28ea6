// Module hooks with which Node imports a project's source as a bundler would. Every line keeps its number.
import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { transform } from 'sucrase';

const TYPESCRIPT = /\.m?tsx?$/;

function spellingsOf(specifier: string): string[] {
  if (/\.m?js$/.test(specifier)) return ['ts', 'tsx'].map((ending) => specifier.replace(/js$/, ending));
  return ['.ts', '.tsx', '.js', '/index.ts', '/index.js'].map((ending) => specifier + ending);
}

export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  try {
    return await nextResolve(specifier, context);
  } catch (error) {
    // A module outside any project that has installed Turnsmith gets the one that runs it.
    if (/^turnsmith(\/|$)/.test(specifier))
      return nextResolve(specifier, { ...context, parentURL: import.meta.url });
    for (const spelling of specifier.startsWith('.') ? spellingsOf(specifier) : []) {
      const found = await Promise.resolve(nextResolve(spelling, context)).catch(() => null);
      if (found) return found;
    }
    throw error;
  }
};

function withoutTypes(source: string, url: string): string {
  const transforms = url.endsWith('x') ? (['typescript', 'jsx'] as const) : (['typescript'] as const);
  try {
    const options = { disableESTransforms: true, jsxRuntime: 'automatic', production: true } as const;
    return transform(source, { ...options, transforms: [...transforms] }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const fault = new SyntaxError(message.replace(/ \(\d+:\d+\)$/, ''));
    fault.stack = `${url}:${loc?.line ?? 1}`;
    throw fault;
  }
}

export const load: LoadHook = async (url, context, nextLoad) => {
  const read = (): Promise<string> => readFile(new URL(url), 'utf8');
  const moduleOf = (source: string) => ({ format: 'module', source, shortCircuit: true }) as const;
  if (TYPESCRIPT.test(url)) return moduleOf(withoutTypes(await read(), url));
  const isBareJson = url.endsWith('.json') && context.importAttributes && !context.importAttributes.type;
  if (isBareJson && !url.includes('/node_modules/')) return moduleOf(`export default ${await read()}`);
  return nextLoad(url, context);
};
