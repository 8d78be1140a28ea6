const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Replaces control codes and direction overrides with `�`, so that a user's text is safe in a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** Something that a user brought is wrong. `message` is one printable line that names the place and the cause. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  /** Stable, for programs. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(printable(message));
    this.code = code;
  }
}
