import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, parseJson } from '../index.js';

function attempt(parse: (text: string) => unknown, text: string) {
  try {
    return { value: parse(text) };
  } catch (error) {
    return { error };
  }
}

test('reads what JSON.parse reads, and refuses damage with an InputError', () => {
  const refused = { error: expect.any(InputError) };
  fc.assert(
    fc.property(
      fc.json(),
      fc.nat(),
      fc.constantFrom('', '"', ',', '}', ']', '\\', '0', 'x'),
      (json, at, noise) => {
        expect(parseJson(json)).toEqual(JSON.parse(json));
        const cut = at % json.length;
        const damaged = json.slice(0, cut) + noise + json.slice(cut + 1);
        const [ours, native] = [attempt(parseJson, damaged), attempt(JSON.parse, damaged)];
        const refusedKeyOnly = String(ours.error).includes('given twice');
        expect(ours).toEqual('error' in native || refusedKeyOnly ? refused : native);
      },
    ),
    { seed: 4, numRuns: 500 },
  );
});

test.each([
  ['{\n"a": 1,\n"a": 2}', 'Line 3: "a" is given twice.'],
  ['[1,\n2\n3]', 'Line 3: expected “,”, but found “3”.'],
  ['{"a": [1,\n', 'Line 2: the file is cut off before a value.'],
  ['\n"abc', 'Line 2: the file is cut off in the middle of a text.'],
  ['[\u001b]', 'Line 1: “\ufffd” is not JSON.'],
  ["{\n'a': 1}", "Line 2: “'a'” is not JSON."],
  ['[\ntru', 'Line 2: “tru” is not JSON, or the file is cut off.'],
  ['["a,\n"b"]', 'Line 1: a text lacks its closing quote'],
  ['[1,\n]', 'Line 2: expected a value, but found “]”.'],
  ['['.repeat(200), 'Line 1: the data is nested more than 100 deep.'],
])('names the line and the cause (%#)', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

test('any space may stand between the parts, and one inside a text is kept', () => {
  expect(parseJson('\u00a0{"a\\"\u00a0":\u2003["\\\\",\u00a0true]}')).toEqual({ 'a"\u00a0': ['\\', true] });
});
