/** “Ann, Bo and Cy” */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
