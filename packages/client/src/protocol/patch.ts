/**
 * How one JSON value becomes another. `[value]` replaces it, `[]` removes it, and an object patches the members
 * or items that it names; under `length` it shortens a list, and under `without` takes one item out.
 */
export type Patch = readonly [unknown] | readonly [] | { readonly [key: string]: Patch };

type Container = Readonly<Record<string, unknown>>;

const WHOLE_NUMBER = /^(0|[1-9]\d{0,8})$/;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function memberOf(container: Container, key: string): unknown {
  return Object.hasOwn(container, key) ? container[key] : undefined;
}

/** As an own member, even under the name `__proto__`. */
function setMember(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Where `before` has the one item that `after` lacks, if they differ in nothing else and it is not the last. */
function removedIndex(before: readonly unknown[], after: readonly unknown[]): number | undefined {
  if (before.length !== after.length + 1) return undefined;
  const index = after.findIndex((item, at) => item !== before[at]);
  return index >= 0 && after.every((item, at) => at < index || item === before[at + 1]) ? index : undefined;
}

function itemChanges(before: readonly unknown[], after: readonly unknown[]): Patch | null {
  const removed = removedIndex(before, after);
  if (removed !== undefined) return { without: [removed] };
  let changed = 0;
  let changes: Record<string, Patch> | null =
    after.length < before.length ? { length: [after.length] } : null;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (!change) continue;
    (changes ??= {})[index] = change;
    changed++;
  }
  // Plain items have no identity to keep, and most of a list is shorter sent whole.
  return changed > after.length / 2 && !after.some(isContainer) ? [after] : changes;
}

/** The names of the members that JSON would hold, in its order. Whole numbers sort themselves, and are left out. */
function namesOf(container: Container): string[] {
  return Object.keys(container).filter((key) => container[key] !== undefined && !WHOLE_NUMBER.test(key));
}

/** Whether patching `before` gives the members in the order of `after`. A patch adds new ones at the end. */
function keepsOrder(before: Container, after: Container): boolean {
  const [old, present] = [Object.keys(before), Object.keys(after)];
  const isUsual = (key: string, index: number): boolean =>
    key === old[index] && (before[key] !== undefined || after[key] === undefined);
  if (present.every(isUsual)) return true;
  const names = namesOf(after);
  const kept = namesOf(before).filter((key) => memberOf(after, key) !== undefined);
  return kept.every((key, index) => key === names[index]);
}

function memberChanges(before: Container, after: Container): Patch | null {
  if (!keepsOrder(before, after)) return [after];
  let changes: Record<string, Patch> | null = null;
  for (const key of Object.keys(after)) {
    const change = diff(memberOf(before, key), after[key]);
    if (change) setMember((changes ??= {}), key, change);
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key) && before[key] !== undefined) setMember((changes ??= {}), key, []);
  }
  return changes;
}

/** The patch from `before` to `after`, or `null` if they are equal. Parts that they share cost nothing. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after))
    return [after];
  return Array.isArray(before) && Array.isArray(after)
    ? itemChanges(before, after)
    : memberChanges(before, after);
}

/** A new value that shares all its unchanged parts with `before`, so that a UI redraws only the others. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const changes = Object.entries(patch as Record<string, Patch>);
  if (Array.isArray(before)) {
    const items: unknown[] = [...before];
    for (const [key, change] of changes) {
      if (key === 'length') items.length = applyPatch(items.length, change) as number;
      else if (key === 'without') items.splice(applyPatch(undefined, change) as number, 1);
      else items[Number(key)] = applyPatch(items[Number(key)], change);
    }
    return items;
  }
  const members = { ...(before as Container) };
  for (const [key, change] of changes) {
    const member = applyPatch(memberOf(members, key), change);
    if (member === undefined) delete members[key];
    else setMember(members, key, member);
  }
  return members;
}
