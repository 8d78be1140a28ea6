/** A file is read to a depth of 100, and a move stands two levels down in its record. */
const MAX_DEPTH = 98;
/** Each value counts one, and so does each character of a text or a key. */
export const MAX_MOVE_SIZE: number = 50_000;

interface Allowance {
  size: number;
  readonly depth: number;
}

function copyWithin(value: unknown, allowance: Allowance, depth: number): unknown {
  allowance.size -= typeof value === 'string' ? value.length + 1 : 1;
  if (allowance.size < 0) throw new Error('It is too large.');
  if (depth > allowance.depth) throw new Error(`It is nested more than ${allowance.depth} deep.`);
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  // JSON has no negative zero.
  if (Number.isFinite(value)) return value === 0 ? 0 : value;
  if (Array.isArray(value)) {
    // `map` would pass over holes, and `Array.from` is several times slower.
    const items: unknown[] = [];
    for (const item of value) items.push(copyWithin(item, allowance, depth + 1));
    return items;
  }
  if (Object.prototype.toString.call(value) !== '[object Object]') throw new Error('It is not JSON.');
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value as object)) {
    const member = (value as Record<string, unknown>)[key];
    if (member === undefined || key === '__proto__') continue;
    allowance.size -= key.length;
    copy[key] = copyWithin(member, allowance, depth + 1);
  }
  return copy;
}

/** A deep copy of JSON data, several times faster than a round trip through text. Throws on anything else. */
export function copyJson<Value>(value: Value): Value {
  return copyWithin(value, { size: Infinity, depth: Infinity }, 0) as Value;
}

/** A copy that reads back the same from a record's moves. Throws on anything that would not. */
export function copyMove<Move>(move: Move, maxSize: number = MAX_MOVE_SIZE): Move {
  return copyWithin(move, { size: maxSize, depth: MAX_DEPTH }, 0) as Move;
}

/** The same for a member of the record itself, such as its setup. */
export function copyRecordMember<Value>(value: Value): Value {
  return copyWithin(value, { size: Infinity, depth: MAX_DEPTH + 1 }, 0) as Value;
}
