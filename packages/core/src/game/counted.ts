/**
 * A number with its English noun, for refusals, logs and labels.
 * @example
 * counted(1, 'card'); // 1 card
 * counted(3, 'life', 'lives'); // 3 lives
 */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${Math.abs(count) === 1 ? noun : plural}`;
}
