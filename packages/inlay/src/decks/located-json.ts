import { deckError, quote } from './check-deck.js';

/** Parsed JSON, and for each list in it the line of each item. */
export interface LocatedJson {
  readonly value: unknown;
  readonly lines: ReadonlyMap<unknown, readonly number[]>;
}

const MAX_DEPTH = 20;

/**
 * Parses JSON with comments, and with keys in lower case. `JSON.parse` cannot serve: it tells no lines,
 * and it keeps the last of two equal keys, so a missing `},{` would lose a card in silence.
 */
export function parseLocated(text: string): LocatedJson {
  const tokens = /\n|(?:#|\/\/).*|"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"|[\w.+-]+|[^\s\p{Cf}]/gu;
  const lines = new Map<unknown, number[]>();
  let line = 1;
  let token = '';

  function advance(): void {
    do {
      token = tokens.exec(text)?.[0] ?? '';
      if (token === '\n') line++;
    } while (token === '\n' || token.startsWith('#') || token.startsWith('//'));
  }

  function fail(cause: string): never {
    throw deckError('bad-json', `Line ${line}`, cause);
  }

  function expected(what: string): never {
    if (token === '') fail('the JSON is cut off at the end of the file.');
    fail(`this is not valid JSON: expected ${what}, but found ${quote(token.replace(/^"(.+)"$/, '$1'))}.`);
  }

  function skip(mark: string, what: string): void {
    if (token !== mark) expected(what);
    advance();
  }

  function readItems(close: string, readItem: () => void): void {
    advance();
    while (token !== close) {
      readItem();
      if (token !== close) skip(',', `"," or "${close}"`);
    }
    advance();
  }

  function readList(depth: number): unknown[] {
    const [items, starts]: [unknown[], number[]] = [[], []];
    readItems(']', () => {
      starts.push(line);
      items.push(readValue(depth + 1));
    });
    if (depth <= 1 && items.length > 0) lines.set(items, starts);
    return items;
  }

  function readObject(depth: number): object {
    const fields = new Map<string, unknown>();
    readItems('}', () => {
      if (!token.startsWith('"')) expected('a name in double quotes');
      const key = String(readValue(depth)).toLowerCase();
      if (fields.has(key)) fail(`${quote(key)} appears twice in one object.`);
      skip(':', '":"');
      fields.set(key, readValue(depth + 1));
    });
    return Object.fromEntries(fields);
  }

  function readValue(depth: number): unknown {
    if (depth > MAX_DEPTH) fail('the JSON is nested too deeply to be a deck.');
    if (token === '[') return readList(depth);
    if (token === '{') return readObject(depth);
    let value: unknown;
    try {
      value = JSON.parse(token);
    } catch {
      expected('a value');
    }
    advance();
    return value;
  }

  advance();
  const value = readValue(0);
  if (token !== '') expected('the end of the file');
  return { value, lines };
}
