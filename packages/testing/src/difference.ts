const LONGEST_SHOWN = 80;

export function show(value: unknown): string {
  return JSON.stringify(value) ?? 'undefined';
}

export function brief(value: unknown): string {
  const text = show(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function hasMembers(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Says where two JSON values first differ, or returns `null`. The order of an object's keys does not count. */
export function findDifference(one: unknown, other: unknown, path: string): string | null {
  if (one === other) return null;
  if (!hasMembers(one) || !hasMembers(other) || Array.isArray(one) !== Array.isArray(other)) {
    return `${path} is ${brief(one)} or ${brief(other)}`;
  }
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const difference = findDifference(
      one[key],
      other[key],
      path + (Array.isArray(one) ? `[${key}]` : `.${key}`),
    );
    if (difference) return difference;
  }
  return null;
}

/** As `findDifference`, but for one who reads the JSON text, in which the order of keys shows too. */
export function findVisibleDifference(one: unknown, other: unknown, path: string): string | null {
  if (show(one) === show(other)) return null;
  return findDifference(one, other, path) ?? `the keys in ${path} change their order`;
}
