// Players and UIs get copies in place of a game's own objects, so that what they change in place stays with them.

type Members = Record<string, unknown>;
/** What is remembered from one copy of a view to the next. */
interface CopyMemory {
  /** The last copy of each item of a list, so that a card keeps its identity when it changes its place. */
  byItem: WeakMap<object, unknown> | undefined;
  mayShare: boolean;
}

/** Only a value that contains itself goes deeper. */
const MAX_DEPTH = 500;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isPlain(value: unknown): value is Members {
  if (!isObject(value)) return false;
  if (value.constructor === Object) return true;
  const prototype: unknown = Object.getPrototypeOf(value);
  // The second is for an object of another realm, such as a frame's or Jest's.
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function deeper(depth: number): number {
  if (depth === MAX_DEPTH) throw new RangeError('The value contains itself.');
  return depth + 1;
}

/** Whether `copy` still holds just what `value` holds. */
function isCopyOf(value: object, copy: unknown, depth: number): boolean {
  const next = deeper(depth);
  if (Array.isArray(value)) {
    const { length } = value;
    if (!Array.isArray(copy) || copy.length !== length) return false;
    for (let index = 0; index < length; index++) {
      const item: unknown = value[index];
      if (isObject(item) ? !isCopyOf(item, copy[index], next) : item !== copy[index]) return false;
    }
    return true;
  }
  if (!isPlain(value) || !isPlain(copy)) return false;
  let surplusKeys = 0;
  for (const key in copy) {
    const member = value[key];
    if (isObject(member) ? !isCopyOf(member, copy[key], next) : member !== copy[key]) return false;
    if (member === undefined && !(key in value)) return false;
    surplusKeys--;
  }
  for (const _key in value) surplusKeys++;
  return surplusKeys === 0;
}

/** `previous` if it is a true copy, or else a new copy that holds those parts of `previous` that are. */
function reuseOrCopy(value: object, previous: unknown, depth: number, memory?: CopyMemory): unknown {
  return previous && isCopyOf(value, previous, depth) ? previous : copyObject(value, previous, depth, memory);
}

function copyList(
  list: readonly unknown[],
  previous: unknown,
  depth: number,
  memory?: CopyMemory,
): unknown[] {
  const copy = list.slice();
  // Lists of every kind pass here, which makes each read of a length slow.
  const { length } = copy;
  for (let index = 0; index < length; index++) {
    const item = copy[index];
    if (!isObject(item)) continue;
    const known = memory?.byItem?.get(item);
    if (known && isCopyOf(item, known, depth)) {
      copy[index] = known;
      continue;
    }
    copy[index] = copyObject(item, (previous as unknown[] | undefined)?.[index], depth, memory);
    if (memory) (memory.byItem ??= new WeakMap()).set(item, copy[index]);
  }
  return copy;
}

function copyMembers(members: Members, previous: unknown, depth: number, memory?: CopyMemory): Members {
  const copy = { ...members };
  for (const key in copy) {
    const member = copy[key];
    if (isObject(member))
      copy[key] = reuseOrCopy(member, (previous as Members | undefined)?.[key], depth, memory);
  }
  return copy;
}

function copyObject(value: object, previous: unknown, depth: number, memory?: CopyMemory): unknown {
  const next = deeper(depth);
  if (Array.isArray(value)) return copyList(value, previous, next, memory);
  if (isPlain(value)) return copyMembers(value, previous, next, memory);
  if (memory) memory.mayShare = true;
  if (value instanceof Map) return new Map(copyList([...value], null, next) as [unknown, unknown][]);
  if (value instanceof Set) return new Set(copyList([...value], null, next));
  return value;
}

function copyOrShare<Value>(value: Value, previous?: unknown, memory?: CopyMemory): Value {
  if (!isObject(value)) return value;
  try {
    return copyObject(value, previous, 0, memory) as Value;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    if (memory) memory.mayShare = true;
    return value;
  }
}

/**
 * A deep copy. Unlike `copyJson` it refuses nothing: it shares what it cannot copy, which is an instance of a class
 * or a value that contains itself.
 * @internal
 */
export function copyData<Value>(value: Value): Value {
  return copyOrShare(value);
}

/**
 * Copies one seat's views. A part that is as it was keeps its identity, which lets React skip it. A part that its
 * holder has changed is no longer as it was, so the next view is true again.
 * @internal
 */
export class ViewCopier implements CopyMemory {
  byItem: WeakMap<object, unknown> | undefined;
  /** Whether a view has held more than lists and plain objects, so that a copy may share a part with it. */
  mayShare = false;
  #last: unknown;

  /** The view itself is always a new object, as the position is. */
  copy<View>(view: View): View {
    const copy = copyOrShare(view, this.#last, this);
    this.#last = copy === view ? undefined : copy;
    return copy;
  }
}
