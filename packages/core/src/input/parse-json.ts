import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './input-error.js';
import { phrase, type Phrase } from '../words/phrase.js';

const MAX_DEPTH = 100;

type SyntaxFault = ReturnType<typeof printParseErrorCode>;

/** @translate */
const EXPECTED: Partial<Record<SyntaxFault, string>> = {
  ValueExpected: 'a value',
  PropertyNameExpected: 'a name in double quotes',
  ColonExpected: '“:”',
  CommaExpected: '“,”',
  CloseBraceExpected: '“,” or “}”',
  CloseBracketExpected: '“,” or “]”',
  EndOfFileExpected: 'the end of the file',
};

function describeFault(fault: SyntaxFault, token: string, isLast: boolean): Phrase {
  const found = token.slice(0, 40);
  const expected = EXPECTED[fault] && phrase(EXPECTED[fault]);
  if (expected && found) return phrase('expected {expected}, but found “{found}”', { expected, found });
  if (expected) return phrase('the file is cut off before {expected}', { expected });
  if (!token.startsWith('"'))
    return phrase(isLast ? '“{found}” is not JSON, or the file is cut off' : '“{found}” is not JSON', {
      found,
    });
  if (fault === 'UnexpectedEndOfString' && isLast)
    return phrase('the file is cut off in the middle of a text');
  return phrase('a text lacks its closing quote, or holds a control code or a bad escape');
}

/** Web pages and word processors indent with spaces that JSON does not know. Those inside a text stay. */
function withPlainSpaces(text: string): string {
  let isInText = false;
  return text.replace(/\\.|"|[^\S \t\r\n]/g, (found) => {
    if (found === '"') isInText = !isInText;
    return isInText || found.trim() ? found : ' ';
  });
}

/** `JSON.parse` names no line, and silently drops a repeated key. */
function checkJson(json: string): void {
  const keysByDepth: Set<string>[] = [];
  let hasEnded = false;
  const fail = (line: number, cause: Phrase): never => {
    throw new InputError('bad-json', phrase('Line {line}: {cause}.', { line: line + 1, cause }));
  };
  const open = (_offset: number, _length: number, line: number): void => {
    if (keysByDepth.length > MAX_DEPTH)
      fail(line, phrase('the data is nested more than {depth} deep', { depth: MAX_DEPTH }));
    keysByDepth.push(new Set());
  };
  const close = (): void => {
    keysByDepth.pop();
    hasEnded = keysByDepth.length === 0;
  };
  visit(
    json,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(key, _offset, _length, line) {
        const keys = keysByDepth.at(-1)!;
        if (keys.has(key)) fail(line, phrase('"{key}" is given twice', { key: key.slice(0, 40) }));
        keys.add(key);
      },
      onError(code, offset, length, line) {
        const end = offset + length;
        const fault = hasEnded && length > 0 ? 'EndOfFileExpected' : printParseErrorCode(code);
        fail(line, describeFault(fault, json.slice(offset, end), end >= json.length));
      },
    },
    { disallowComments: true },
  );
}

/**
 * Parses JSON from a user's file, with any Unicode space between its parts.
 * Throws an `InputError` with the line of a syntax error or a repeated key.
 */
export function parseJson(text: string): unknown {
  const json = withPlainSpaces(text);
  checkJson(json);
  return JSON.parse(json);
}
