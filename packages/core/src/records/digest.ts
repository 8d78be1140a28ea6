/** What a value holds and how it is laid out, as 32-bit numbers. Records store them, so the arithmetic never changes. */
export interface Digest {
  /** Differs if any value does. The order of an object's keys is no difference. */
  readonly content: number;
  /** The names of the fields and the types of their values, without looking into lists. */
  readonly fields: number;
  /** The `fields` of the items of all lists within, once each, so that it does not matter where a card lies. */
  readonly items: readonly number[];
  /** How many values it holds. */
  readonly size: number;
}

/** The large parts that have been digested. They then cost nothing, so a move costs what it changed. */
export type Digests = WeakMap<object, Digest>;

// The types of values.
const NOTHING = 1;
const BOOLEAN = 2;
const NUMBER = 3;
const TEXT = 4;
const LIST = 5;
const OBJECT = 6;

const NO_ITEMS: readonly number[] = [];
/** A smaller part is digested again faster than it is remembered. */
const LEAST_REMEMBERED_SIZE = 16;
/** Only a value that contains itself goes deeper. */
const MAX_DEPTH = 500;

/** Folds `value` into `hash`. The order matters. */
export function mix(hash: number, value: number): number {
  const bits = Math.imul(Math.imul(hash, 0x2c1b3c6d) + value + 0x297a2d39, 0x85ebca6b);
  return bits ^ (bits >>> 15);
}

function hashOfText(text: string): number {
  let hash = TEXT;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** A key such as `3,4` or `e2` is data, so what it holds counts as the item of a list. */
function isFieldName(key: string): boolean {
  for (let index = 0; index < key.length; index++) if (key.charCodeAt(index) < 65) return false;
  return true;
}

function leaf(type: number, content: number): Digest {
  return { content: mix(type, content), fields: type, items: NO_ITEMS, size: 1 };
}

const NO_VALUE = /* @__PURE__ */ leaf(NOTHING, 0);

function digestOfLeaf(value: unknown): Digest {
  if (typeof value === 'string') return leaf(TEXT, hashOfText(value));
  if (typeof value === 'boolean') return leaf(BOOLEAN, value ? 1 : 0);
  if (typeof value !== 'number') return NO_VALUE;
  if (value === (value | 0)) return leaf(NUMBER, value);
  // Browsers disagree on the last digits of `Math.pow` and its kin.
  return leaf(NUMBER, hashOfText(String(Number.isInteger(value) ? value : Math.fround(value))));
}

function withItem(items: readonly number[], item: number): readonly number[] {
  return item === NOTHING || items.includes(item) ? items : [...items, item];
}

function withItems(items: readonly number[], more: readonly number[]): readonly number[] {
  if (more.length === 0) return items;
  return items.length === 0 ? more : more.reduce(withItem, items);
}

/** One number for how a value is laid out: it changes when a field is added, renamed, moved or given another type. */
export function shapeOf({ fields, items }: Digest): number {
  return items.reduce((shape, item) => (shape + mix(LIST, item)) | 0, fields);
}

/** Digests an immutable value, and throws if that contains itself. */
export function digestOf(value: unknown, known?: Digests, depth = 0): Digest {
  if (typeof value !== 'object' || value === null) return digestOfLeaf(value);
  const remembered = known?.get(value);
  if (remembered) return remembered;
  if (depth > MAX_DEPTH) throw new RangeError('The value contains itself.');
  const digest = Array.isArray(value)
    ? digestOfList(value, known, depth)
    : digestOfObject(value, known, depth);
  if (digest.size >= LEAST_REMEMBERED_SIZE) known?.set(value, digest);
  return digest;
}

function digestOfList(list: readonly unknown[], known: Digests | undefined, depth: number): Digest {
  let content = LIST;
  let items = NO_ITEMS;
  let size = 1;
  for (const value of list) {
    const item = digestOf(value, known, depth + 1);
    content = mix(content, item.content);
    items = withItem(withItems(items, item.items), item.fields);
    size += item.size;
  }
  return { content, fields: LIST, items, size };
}

function digestOfObject(object: object, known: Digests | undefined, depth: number): Digest {
  if (object instanceof Map || object instanceof Set) return digestOfList([...object], known, depth);
  let content = OBJECT;
  let fields = OBJECT;
  let items = NO_ITEMS;
  let size = 1;
  for (const key of Object.keys(object)) {
    const value = (object as Record<string, unknown>)[key];
    if (value === undefined) continue;
    const member = digestOf(value, known, depth + 1);
    const name = hashOfText(key);
    content = (content + mix(name, member.content)) | 0;
    items = withItems(items, member.items);
    if (isFieldName(key)) fields = (fields + mix(name, member.fields)) | 0;
    else items = withItem(items, member.fields);
    size += member.size;
  }
  return { content, fields, items, size };
}
