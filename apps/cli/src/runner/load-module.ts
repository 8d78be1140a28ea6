import { spawnSync } from 'node:child_process';
import { register } from 'node:module';
import { placeIn } from './explain-fault.js';

const HOOKS = new URL('typescript-hooks.js', import.meta.url).href;
const LOCATE_TIMEOUT_MS = 20_000;

/** Node tells where a module fails to parse or to link only as it crashes, so another process is left to crash. */
function crashReportOf(url: string): string {
  const code = `(await import('node:module')).register(${JSON.stringify(HOOKS)}); await import(${JSON.stringify(url)});`;
  const options = { encoding: 'utf8', timeout: LOCATE_TIMEOUT_MS } as const;
  return spawnSync(process.execPath, ['--input-type=module', '--eval', code], options).stderr ?? '';
}

/** Imports a user's module, in JavaScript or TypeScript. */
export async function loadModule(url: string): Promise<object> {
  register(HOOKS);
  try {
    return (await import(/* @vite-ignore */ url)) as object;
  } catch (error) {
    if (error instanceof SyntaxError && !placeIn(error.stack ?? '')) error.stack = crashReportOf(url);
    throw error;
  }
}
