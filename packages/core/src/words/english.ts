// English needs no catalog, and rules and servers must word it without a library. So this reads as much of ICU's
// syntax as English calls for: `{name}`, `number`, `plural` and `select`. `turnsmith messages` refuses the rest.
import { listIn, type Phrase, type PhraseValue, type PhraseValues, type Translate } from './phrase.js';

/** The place of the brace that closes the one at `open`. */
function endOf(text: string, open: number): number {
  let [at, depth] = [open, 1];
  while (depth > 0 && ++at < text.length) depth += text[at] === '{' ? 1 : text[at] === '}' ? -1 : 0;
  return at;
}

function wordNumber(count: number): string {
  return Number.isInteger(count) && Math.abs(count) < 1000 ? String(count) : count.toLocaleString('en');
}

function wordValue(value: PhraseValue): string {
  if (Array.isArray(value)) return listIn('en', value.map(wordValue));
  return typeof value === 'object' ? word(value as Phrase) : String(value);
}

/** The text of the first of `keys` that `cases`, such as `one {a card} other {# cards}`, has. */
function caseOf(cases: string, keys: readonly string[]): string {
  const found = new Map<string, string>();
  for (let from = 0, open; (open = cases.indexOf('{', from)) >= 0;) {
    const end = endOf(cases, open);
    found.set(cases.slice(from, open).trim(), cases.slice(open + 1, end));
    from = end + 1;
  }
  return found.get(keys.find((key) => found.has(key)) ?? 'other') ?? '';
}

function wordPlaceholder(inner: string, values: PhraseValues, count: number | undefined): string {
  const [, name = '', kind, cases = ''] = /^\s*(\w+)\s*(?:,\s*(\w+)\s*,?(.*))?$/s.exec(inner) ?? [];
  if (!Object.hasOwn(values, name)) return `{${inner}}`;
  const value = values[name]!;
  if (kind === 'select') return fill(caseOf(cases, [wordValue(value)]), values, count);
  if (typeof value !== 'number' || !kind) return wordValue(value);
  if (kind === 'number') return wordNumber(value);
  return fill(caseOf(cases, [`=${value}`, Math.abs(value) === 1 ? 'one' : 'other']), values, value);
}

/** `count` is what `#` stands for, within a plural. */
function fill(text: string, values: PhraseValues, count?: number): string {
  const literal = (part: string): string =>
    count === undefined ? part : part.replaceAll('#', wordNumber(count));
  let [filled, from] = ['', 0];
  for (let open; (open = text.indexOf('{', from)) >= 0;) {
    const end = endOf(text, open);
    filled += literal(text.slice(from, open)) + wordPlaceholder(text.slice(open + 1, end), values, count);
    from = end + 1;
  }
  return filled + literal(text.slice(from));
}

function word(text: string | Phrase, values?: PhraseValues): string {
  if (typeof text !== 'string') return word(text.text, text.values);
  return values ? fill(text, values) : text;
}

/** The `Translate` that leaves English as it is, and only fills it in. */
export const english: Translate = /* @__PURE__ */ Object.assign(word, { language: 'en' });
