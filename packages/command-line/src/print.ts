/** JSON escapes the C0 control codes alone, but a terminal obeys these too. */
const LEFT_RAW_BY_JSON = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Prints lines on standard output. A user's text in them must have been through `printable`. */
export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Prints a value as one line of JSON that holds no raw control code. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printLines([JSON.stringify(value).replace(LEFT_RAW_BY_JSON, escape)]);
}
