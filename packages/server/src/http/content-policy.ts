import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { contentSecurityPolicy } from 'helmet';
import { defaultTreeAdapter, parse } from 'parse5';
import { elementsIn } from './html.js';

/** Sources by directive, such as `{ 'font-src': ['https://fonts.example.org'] }`. */
export type Sources = Readonly<Record<string, readonly string[] | undefined>>;

const SELF = "'self'";
/** A bundler writes small files into the code as `data:` URLs. Neither kind leaves the browser. */
const OWN_FILES = [SELF, 'data:', 'blob:'];

const STRICT: Sources = {
  'default-src': ["'none'"],
  'script-src': [SELF],
  // Components write <style> tags. With no other site to load from, a style can send nothing away.
  'style-src': [SELF, "'unsafe-inline'"],
  'worker-src': [SELF],
  'manifest-src': [SELF],
  'connect-src': OWN_FILES,
  'img-src': OWN_FILES,
  'font-src': OWN_FILES,
  'media-src': OWN_FILES,
  'base-uri': ["'none'"],
  'form-action': [SELF],
  'frame-ancestors': [SELF],
};

/** Allows the scripts that are written into a page, and no others, by their hashes. */
export function inlineSourcesOf(html: string): Sources {
  const hashes = [...elementsIn(parse(html))]
    .filter(({ tagName }) => tagName === 'script')
    .flatMap(({ childNodes }) => childNodes.filter((child) => defaultTreeAdapter.isTextNode(child)))
    .map(({ value }) => `'sha256-${createHash('sha256').update(value).digest('base64')}'`);
  return { 'script-src': hashes };
}

function directivesOf(allowed: Sources, inline: Sources): Record<string, string[]> {
  const names = Object.keys({ ...STRICT, ...allowed }).filter((name) => STRICT[name] ?? allowed[name]);
  return Object.fromEntries(
    names.map((name) => {
      const added = allowed[name] ?? [];
      // A browser ignores 'unsafe-inline' beside a hash, and 'none' beside anything.
      const hashes = added.includes("'unsafe-inline'") ? [] : (inline[name] ?? []);
      const own = (STRICT[name] ?? []).filter((source) => source !== "'none'" || added.length === 0);
      return [name, [...new Set([...own, ...added, ...hashes])]];
    }),
  );
}

/** Gives a function that sets the Content-Security-Policy header. It throws if a source is malformed. */
export function policyOf(
  allowed: Sources,
  inline: Sources = {},
): (request: IncomingMessage, response: ServerResponse) => void {
  const middleware = contentSecurityPolicy({ useDefaults: false, directives: directivesOf(allowed, inline) });
  return (request, response) => middleware(request, response, () => {});
}
