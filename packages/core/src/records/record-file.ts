import { decodeAnySize, unwrapText } from '../input/decode-text.js';
import { parseJson } from '../input/parse-json.js';
import { tidyJson } from '../input/tidy-json.js';
import { phrase } from '../words/phrase.js';
import { notARecord, parseRecord, type RecordOptions } from './parse-record.js';
import { RECORD_FORMAT, type GameRecord } from './record.js';

/** Blanks the words above and below a record that was pasted into a message, so that lines keep their numbers. */
function withoutProse(text: string): string {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => /^\s*\{|["”]\s*:/.test(line));
  const last = lines.findLastIndex((line) => /^\s*[{}[\]]|["”]\s*:/.test(line));
  const isClosed = /\}\s*$/.test(lines[last] ?? '');
  return lines.map((line, index) => (index < first || (isClosed && index > last) ? '' : line)).join('\n');
}

/**
 * Reads a record file in any encoding that `decodeText` takes, and checks it as `parseRecord` does.
 * Words around it, a Markdown fence, comments, trailing commas and “smart quotes” make no difference.
 * @example
 * const record = readRecord(await readFile('game.json'), { games: ['nim', 'rummy'] });
 */
export function readRecord(file: string | Uint8Array, options?: RecordOptions): GameRecord {
  const whole = options?.trusted ? decodeAnySize(file) : unwrapText(file);
  const text = whole.includes(RECORD_FORMAT) ? tidyJson(withoutProse(whole)) : whole;
  const opening = /\S/.exec(text)?.[0];
  if (!opening) throw notARecord(phrase('the file is empty'));
  if (opening !== '{') throw notARecord(phrase('a record is JSON that starts with “{”'));
  return parseRecord(parseJson(text), options);
}
