import { InputError } from '@turnsmith/core';

function parseUrl(text: string | URL): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/** The address of one of the server's routes, which lie under `api/` beside its app. */
export function routeOf(server: string | URL, route: string): URL {
  const url = parseUrl(server);
  if (!url || !/^(http|ws)s?:$/.test(url.protocol))
    throw new InputError(
      'bad-url',
      `“${String(server).slice(0, 80)}” is not a server’s address, such as http://127.0.0.1:4747.`,
    );
  const folder = url.pathname.replaceAll(/\/+/g, '/').replace(/\/(index\.html)?$/, '');
  return new URL(`${folder}/api/${route}`, url.origin.replace(/^ws/, 'http'));
}
