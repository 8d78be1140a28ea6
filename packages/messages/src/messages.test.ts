import { messageIdOf } from '@turnsmith/core';
import { describe, expect, test } from 'vitest';
import { extract } from './extract.js';
import { compileCatalog, EMPTY_CATALOG, readPo, updateCatalog, writePo } from './index.js';

const entry = (text: string, translation: string) => `msgid "${text}"\nmsgstr "${translation}"\n`;
const sourceOf = (...texts: string[]) => ({ places: new Map(texts.map((text) => [text, ['rules.ts']])) });

describe('extraction', () => {
  test.each([
    ["t(isOn ? 'On' : 'Off'); props.t('Wait'); other('No')", ['On', 'Off', 'Wait']],
    [
      "refuse('code', phrase('Pay {cost}.', { cost })); new InputError('code', 'Bad')",
      ['Pay {cost}.', 'Bad'],
    ],
    [
      "action({ rules: { 'Follow suit.': check, named }, prompts: { card: 'Pick one.' }, log: 'Done.' })",
      ['Follow suit.', 'Pick one.', 'Done.'],
    ],
    ["table.log('{seat} won.', { seat }); console.log('Debug')", ['{seat} won.']],
    ['const help = `Two\nlines`; createTable(rules, { help, hide: ["stock"] })', ['Two\nlines']],
    [
      "/** @translate */ export const SUITS = { c: ['clubs'], d: 'diamonds' } as const; const ID = 'no'",
      ['clubs', 'diamonds'],
    ],
    ['<Sentence text="Press {key}." values={values} />; t("{a} {b}", values)', ['Press {key}.']],
  ])('%s holds %j', (source, texts) => {
    const found = extract(source, 'game.tsx');
    expect([found.texts.toSorted(), found.faults]).toEqual([texts.toSorted(), []]);
  });

  test.each([
    ['\nt(`${count} cards`)', /^2: .*put together from parts/],
    ["refuse('code', 'Pay ' + cost)", /put together from parts/],
    ["t('{n, plural, one {a card}}', { n })", /needs the case “other”/],
    ["t('{when, date}', { when })", /not date/],
    ['t("\'{name}\' won", { name })', /straight quote/],
    ["t('{name won', { name })", /^1: /],
  ])('%s is reported', (source, fault) => {
    expect(extract(source, 'game.ts').faults).toEqual([expect.stringMatching(fault)]);
  });

  test('a file that does not parse is named', () => {
    expect(() => extract('const = 1', 'src/rules.ts')).toThrow(/src.rules.ts: .*\(1:6\)/);
  });
});

describe('a catalog', () => {
  test('says what is missing, unused and wrong', () => {
    const file = [
      entry('Pay {cost}.', 'Zahle {Kosten}.'),
      entry('{name} won', 'Gewonnen'),
      entry('Gone', 'Weg'),
      `#, fuzzy\n${entry('Guess', 'Geraten')}`,
      entry('Undo', 'Zurück'),
    ];
    const source = sourceOf('Pay {cost}.', '{name} won', 'Guess', 'New');
    expect(updateCatalog(readPo(file.join('\n')), source, (text) => text === 'Undo')).toMatchObject({
      missing: ['Guess', 'New'],
      unused: ['Gone'],
      wrong: [{ fault: 'The English has no {Kosten}.' }, { fault: 'It leaves out {name}.' }],
    });
  });

  test('loses no translation, note or header while its English is away', () => {
    const first = readPo(
      `${entry('', 'Last-Translator: North\\n')}\n# Not the verb\n${entry('Hand \\"A\\"\\nB', 'Blatt')}`,
    );
    const away = readPo(writePo('de', updateCatalog(first, sourceOf('Other')).catalog));
    const back = readPo(writePo('de', updateCatalog(away, sourceOf('Hand "A"\nB')).catalog));
    expect([back.entries, back.headers['Last-Translator']]).toEqual([first.entries, 'North']);
  });

  test('reads alike as editors save it', () => {
    const text = writePo('de', updateCatalog(readPo(entry('Size', 'Größe')), sourceOf('Size')).catalog);
    const saved = [
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    for (const file of saved)
      expect(compileCatalog(file).messages).toEqual({ [messageIdOf('Size')]: 'Größe' });
    expect(() => readPo(Buffer.from(text, 'latin1'))).toThrow('not UTF-8');
  });

  test.each([
    [entry('A', 'say "B"'), /line 2/],
    [`${entry('A', 'B')}\n${entry('A', 'C')}`, /Duplicate msgid/],
  ])('that is broken is refused with the cause', (file, cause) => {
    expect(() => readPo(file)).toThrow(cause);
  });

  test('is compiled without what is empty, a guess or wrong', () => {
    const file = [
      entry('A', ''),
      `#, fuzzy\n${entry('B', 'b')}`,
      entry('{n} C', '{m} c'),
      entry('{ D: 1 }', '{ d: 1 }'),
    ];
    expect(compileCatalog(file.join('\n'))).toEqual({
      messages: { [messageIdOf('{ D: 1 }')]: '{ d: 1 }' },
      warnings: ['“{n} C”: The English has no {m}.'],
    });
    expect(updateCatalog(EMPTY_CATALOG, sourceOf('A')).missing).toEqual(['A']);
  });
});
