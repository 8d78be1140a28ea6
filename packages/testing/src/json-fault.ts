function describe(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'object') return `a ${(value as object).constructor?.name ?? 'class instance'}`;
  return value === undefined ? 'undefined' : `a ${typeof value}`;
}

/** Says where a value holds something that JSON would lose or change, or returns `null`. */
export function findJsonFault(
  value: unknown,
  path: string,
  ancestors: Set<unknown> = new Set(),
): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return null;
  const isPlain =
    typeof value === 'object' && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain && !Array.isArray(value)) return `${path} is ${describe(value)}`;
  if (ancestors.has(value)) return `${path} contains itself`;

  // A member that is `undefined` reads the same once it is gone. An array's item would turn into `null`.
  const members = Array.isArray(value)
    ? Array.from(value, (item, index): [string, unknown] => [`[${index}]`, item])
    : Object.entries(value as object).flatMap(([key, member]): [string, unknown][] =>
        member === undefined ? [] : [[`.${key}`, member]],
      );
  ancestors.add(value);
  for (const [step, member] of members) {
    const fault = findJsonFault(member, path + step, ancestors);
    if (fault) return fault;
  }
  ancestors.delete(value);
  return null;
}
