import { InputError } from './input-error.js';

const MAX_DEPTH = 100;
const BLANK = /\s*/y;
const BARE_VALUE = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/** Reads JSON itself, because `JSON.parse` names no line and silently drops a repeated key. */
class JsonReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  readAll(): unknown {
    const value = this.#value(0);
    if (this.#peek() !== undefined) throw this.#expected('the end of the file');
    return value;
  }

  #value(depth: number): unknown {
    if (depth > MAX_DEPTH) throw this.#fault(`the data is nested more than ${MAX_DEPTH} deep`);
    if (this.#take('{')) return this.#object(depth + 1);
    if (this.#take('[')) return this.#array(depth + 1);
    if (this.#peek() === '"') return this.#string();
    const bare = this.#match(BARE_VALUE);
    if (!bare) throw this.#expected('a value');
    return JSON.parse(bare);
  }

  #array(depth: number): unknown[] {
    const items: unknown[] = [];
    this.#list(']', () => items.push(this.#value(depth)));
    return items;
  }

  #object(depth: number): unknown {
    const members = new Map<string, unknown>();
    this.#list('}', () => {
      if (this.#peek() !== '"') throw this.#expected('a name in double quotes');
      const key = this.#string();
      if (members.has(key)) throw this.#fault(`"${key.slice(0, 40)}" is given twice`);
      if (!this.#take(':')) throw this.#expected('“:”');
      members.set(key, this.#value(depth));
    });
    return Object.fromEntries(members);
  }

  #list(closing: string, readItem: () => void): void {
    if (this.#take(closing)) return;
    do readItem();
    while (this.#take(','));
    if (!this.#take(closing)) throw this.#expected(`“,” or “${closing}”`);
  }

  #string(): string {
    const text = this.#text;
    let end = this.#at + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
    if (end >= text.length) throw this.#fault('the file is cut off in the middle of a text');
    try {
      const value = JSON.parse(text.slice(this.#at, end + 1)) as string;
      this.#at = end + 1;
      return value;
    } catch {
      throw this.#fault('a text lacks its closing quote, or holds a control code or a bad escape');
    }
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #peek(): string | undefined {
    this.#match(BLANK);
    return this.#text[this.#at];
  }

  #take(character: string): boolean {
    if (this.#peek() !== character) return false;
    this.#at++;
    return true;
  }

  #expected(what: string): InputError {
    const found = this.#peek();
    return this.#fault(
      found ? `expected ${what}, but found “${found}”` : `the file is cut off before ${what}`,
    );
  }

  #fault(cause: string): InputError {
    const line = this.#text.slice(0, this.#at).split('\n').length;
    return new InputError('bad-json', `Line ${line}: ${cause}.`);
  }
}

/**
 * Parses JSON from a user's file, with any Unicode space between its parts.
 * Throws an `InputError` with the line of a syntax error or a repeated key.
 */
export function parseJson(text: string): unknown {
  return new JsonReader(text).readAll();
}
