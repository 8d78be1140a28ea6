import { render, screen } from '@testing-library/react';
import { phraseOf } from '@turnsmith/core';
import { readDeck } from '@turnsmith/inlay';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { act, type ReactNode } from 'react';
import { expect, test } from 'vitest';
import { click, prompt } from '../test-support/render-table.js';
import { INLAY_DECK_TRANSLATIONS } from '../translations.js';
import { InlayTable } from './inlay-table.js';

test('a table inside a German provider prompts, refuses and logs in German', async () => {
  const table = <InlayTable setup={{ players: 2, seed: 1 }} seats={[{ name: 'You' }, { name: 'Ada' }]} />;
  await act(async () => render(<LanguageProvider language="de">{table}</LanguageProvider>));
  await screen.findByRole('region', { name: 'Deine Steine' }, { timeout: 20_000 });

  await click(/^Block, 15 in der Reserve/);
  expect(prompt()).toContain('Wähle, welchen Stein du für den Block abgibst.');
  await click('Abbrechen');
  await click(/^Einer, 13 in der Reserve/);
  await click('Bestätigen');
  await screen.findByText('nimmst einen Einer');
});

function Problem({ error }: { readonly error: unknown }): ReactNode {
  const t = useTranslate();
  return <p role="alert">{t(phraseOf(error))}</p>;
}

function errorIn(file: string): unknown {
  try {
    return readDeck(file);
  } catch (error) {
    return error;
  }
}

test('a spreadsheet’s mistakes are told in Spanish, with the user’s text as it is', async () => {
  const error = errorIn('id,color,points,reward,rows\nW1,white,{x},L2,#####/#..##/#.###/#####/#####');
  await act(async () =>
    render(
      <LanguageProvider language="es" translations={INLAY_DECK_TRANSLATIONS}>
        <Problem error={error} />
      </LanguageProvider>,
    ),
  );
  expect((await screen.findByRole('alert', {}, { timeout: 20_000 })).textContent).toBe(
    'Fila 2, columna "points": "{x}" no es un número entero de 0 a 999.',
  );
});
