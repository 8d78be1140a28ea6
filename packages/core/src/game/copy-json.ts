/** A deep copy of JSON data, several times faster than a round trip through text. Throws on anything else. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (Number.isFinite(value)) return value;
  if (Array.isArray(value)) return Array.from(value, copyJson) as Value;
  if (Object.prototype.toString.call(value) !== '[object Object]') {
    throw new Error('It is not JSON.');
  }
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value as object)) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined && key !== '__proto__') copy[key] = copyJson(member);
  }
  return copy as Value;
}
