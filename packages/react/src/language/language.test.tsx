import { act, fireEvent, render, screen } from '@testing-library/react';
import { english, phrase, type PhraseValues } from '@turnsmith/core';
import { compileCatalog } from '@turnsmith/messages';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { LanguageProvider, matchLanguage, PSEUDO_LANGUAGE, Sentence, useTranslate } from '../index.js';

const CARDS = '{name} has {count, plural, one {# card} other {# cards}}.';

function german(messages: Record<string, string>) {
  const file = Object.entries(messages).map(([text, words]) => `msgid "${text}"\nmsgstr "${words}"\n`);
  return { './locales/de.po': async () => ({ default: compileCatalog(file.join('\n')).messages }) };
}

const GAME = german({
  [CARDS]: '{name, select, Du {Du hast} other {{name} hat}} {count, plural, one {# Karte} other {# Karten}}.',
  'Take {goods}.': 'Nimm {goods}.',
  'Press {key} now.': 'Jetzt {key} drücken.',
  wool: 'Wolle',
  Pass: 'Passen',
});

function Say({ text, values }: { text: string; values?: PhraseValues }) {
  return <p>{useTranslate()(text, values)}</p>;
}

async function shown(children, { language = 'de', translations = GAME } = {}) {
  const { container } = await act(async () =>
    render(
      <LanguageProvider language={language} translations={translations}>
        {children}
      </LanguageProvider>,
    ),
  );
  await expect.poll(() => act(async () => container.textContent)).not.toBe('');
  return container;
}

test.each([
  [CARDS, { name: 'Du', count: 1 }, 'Du hast 1 Karte.'],
  [CARDS, { name: 'North', count: 1500 }, 'North hat 1.500 Karten.'],
  ['Take {goods}.', { goods: [phrase('wool'), 'wool', phrase('clay')] }, 'Nimm Wolle, wool und clay.'],
  ['No one has translated {goods}.', { goods: phrase('wool') }, 'No one has translated Wolle.'],
  ['Cancel', undefined, 'Abbrechen'],
])('“%s” with %j is “%s”', async (text, values, worded) => {
  expect((await shown(<Say text={text} values={values} />)).textContent).toBe(worded);
});

test.each(['{count}', "# $& '{", 'constructor', 'a\\u0041', 'Pass'])(
  'the name %s stays as it was typed',
  async (name) => {
    const values = { name, count: 2 };
    expect((await shown(<Say text={CARDS} values={values} />)).textContent).toBe(`${name} hat 2 Karten.`);
    expect(english(CARDS, values)).toBe(`${name} has 2 cards.`);
  },
);

test('a name in the other direction is isolated, in English too', () => {
  render(<Say text={CARDS} values={{ name: 'שרה', count: 2 }} />);
  expect(screen.getByRole('paragraph').textContent).toBe('\u2068שרה\u2069 has 2 cards.');
});

test('an element goes where the language puts it', async () => {
  const container = await shown(<Sentence text="Press {key} now." values={{ key: <kbd>C</kbd> }} />);
  expect(container.innerHTML).toBe('Jetzt <kbd>C</kbd> drücken.');
});

test('the nearest catalog is used, unless the app corrects it', async () => {
  const [shell, table] = [
    german({ Hand: 'Hand', Pass: 'Weiter' }),
    german({ Hand: 'Blatt', Pass: 'Schieben' }),
  ];
  const container = await shown(
    <LanguageProvider translations={shell}>
      <LanguageProvider translations={table}>
        <Say text="Hand" />
        <Say text="Pass" />
      </LanguageProvider>
    </LanguageProvider>,
  );
  expect(container.textContent).toBe('BlattPassen');
});

test('a catalog that cannot be fetched leaves English', async () => {
  const translations = { de: () => Promise.reject(new Error('offline')) };
  expect((await shown(<Say text="Pass" />, { translations })).textContent).toBe('Pass');
});

test('a change of language keeps what is on the screen', async () => {
  const translations = german({ Pass: 'Passen' });
  function Switch() {
    const [language, setLanguage] = useState('en');
    return (
      <LanguageProvider language={language} translations={translations}>
        <input aria-label="Draft" />
        <button onClick={() => setLanguage('de-AT')} />
        <Say text="Pass" />
      </LanguageProvider>
    );
  }
  render(<Switch />);
  fireEvent.change(screen.getByRole('textbox'), { target: { value: 'kept' } });
  await act(async () => fireEvent.click(screen.getByRole('button')));
  await screen.findByText('Passen');
  expect(screen.getByRole<HTMLInputElement>('textbox').value).toBe('kept');
});

test('the language for testing marks and lengthens only what a catalog has', async () => {
  const values = { name: 'X', count: 2 };
  const container = await shown(
    [<Say key={1} text={CARDS} values={values} />, <Say key={2} text="Stray" />],
    { language: PSEUDO_LANGUAGE },
  );
  const [marked, stray] = Array.from(container.children, ({ textContent }) => textContent);
  expect([marked, stray]).toEqual([expect.stringMatching(/^⟦X hás 2 cárds\.[ ~]+⟧$/), 'Stray']);
  expect(marked!.length).toBeGreaterThanOrEqual(1.4 * english(CARDS, values).length);
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr', 'es-419', 'de'], 'es'],
  [['en-US', 'de'], 'en'],
  [['pt'], 'pt-BR'],
  [['fr'], undefined],
])('a browser that wants %j gets %s', (wanted, language) => {
  expect(matchLanguage(wanted, ['en', 'de', 'es', 'pt-BR'])).toBe(language);
});
