import { isPlain } from '../game/copy-data.js';

/** For each object or list in a state, the members that were read, each with its path. */
export type StateReads = Map<object, Map<string, string>>;

/**
 * Calls `look` on a copy of `state`, and tells which parts it read or passed on in its result.
 * The copy has getters and is no `Proxy`, which `structuredClone` would refuse.
 */
export function trackReads(state: unknown, look: (state: unknown) => unknown): StateReads {
  const reads: StateReads = new Map();
  const copies = new Map<object, object>();

  function copyOf(value: unknown, path: string): unknown {
    if (!Array.isArray(value) && !isPlain(value)) return value;
    const known = copies.get(value);
    if (known) return known;
    const copy = Array.isArray(value) ? [] : {};
    const read = new Map<string, string>();
    copies.set(value, copy);
    reads.set(value, read);
    for (const [key, member] of Object.entries(value)) {
      const get = (): unknown => {
        const memberPath = Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`;
        read.set(key, memberPath);
        return copyOf(member, memberPath);
      };
      Object.defineProperty(copy, key, { get, enumerable: true });
    }
    return copy;
  }

  JSON.stringify(look(copyOf(state, 'state')));
  return reads;
}

/** The path of a part that is in `reads` and not in `others`, or `null`. */
export function findOwnRead(reads: StateReads, others: StateReads): string | null {
  for (const [owner, members] of reads) {
    for (const [key, path] of members) if (!others.get(owner)?.has(key)) return path;
  }
  return null;
}
