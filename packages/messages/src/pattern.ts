// What an ICU message holds, by Lingui's parser.
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

type Cases = Readonly<Record<string, CompiledMessage | number | undefined>>;

export interface Placeholder {
  readonly name: string;
  /** Such as `plural`. Absent for a plain one. */
  readonly kind: string | undefined;
  readonly cases: readonly string[];
}

export function compile(text: string): CompiledMessage {
  return compileMessageOrThrow(text);
}

export function placeholdersIn(message: CompiledMessage): Placeholder[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, kind, format] = token;
    const cases = Object.entries(typeof format === 'object' ? (format as Cases) : {}).filter(
      (entry): entry is [string, CompiledMessage] => Array.isArray(entry[1]),
    );
    return [
      { name, kind, cases: cases.map(([key]) => key) },
      ...cases.flatMap(([, inner]) => placeholdersIn(inner)),
    ];
  });
}

/** None for English that is no pattern, such as a line of JSON. Such a text and its translations are taken literally. */
export function placeholdersOfEnglish(text: string): Placeholder[] {
  try {
    return placeholdersIn(compile(text));
  } catch {
    return [];
  }
}
