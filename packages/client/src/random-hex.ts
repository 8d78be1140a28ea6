/** From the system's randomness. Unlike `crypto.subtle` and `randomUUID`, it is there on a plain HTTP page. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('');
}
