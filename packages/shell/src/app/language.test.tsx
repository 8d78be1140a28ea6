import 'fake-indexeddb/auto';
import { screen, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { InputError, messageIdOf, phrase } from '@turnsmith/core';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { GameEntry } from '../games/game-entry.js';
import { progressOfNewGame } from '../games/progress.js';
import { SaveDatabase } from '../saves/save-database.js';
import { createSave } from '../saves/save.js';
import { raceEntry } from '../test-support/race.js';
import { createShell } from './create-shell.js';

const SLOW = { timeout: 20_000 };
const noWords = async () => ({ default: {} });
const newGame = {
  setup: { players: 2, goal: 4 },
  seats: [{ name: 'You' }, { name: 'Easy bot', bot: 'easy' }],
};
let unmount = () => {};

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('scrollTo', () => {});
  localStorage.clear();
  localStorage.setItem('race:settings', '{"speed":"instant","language":"de"}');
});
afterEach(() => unmount());

function open(query: string, entry: GameEntry = raceEntry()) {
  history.replaceState(null, '', `/?${query}`);
  const shell = createShell({
    games: [entry],
    storageName: 'race',
    translations: { de: noWords, es: noWords },
  });
  unmount = shell.mount(document.body.appendChild(document.createElement('div')));
}

test.each([
  ['no phrase', undefined, 'Zug 1'],
  ['a phrase', phrase('Turn {number}', { number: 7 }), 'Zug 7'],
  ['a damaged phrase', { text: '{what}', values: { what: null! } }, 'Turn 1'],
])('a save with %s is listed on a German menu', async (_, summaryPhrase, shown) => {
  const value = createSave({ ...progressOfNewGame(raceEntry(), newGame), isUntouched: false, summaryPhrase });
  await new SaveDatabase('race').update('old', () => ({ id: 'old', value }));
  open('');
  expect(await screen.findByText('Race · Du, Leichter Bot', {}, SLOW)).toBeDefined();
  expect(await screen.findByText(`${shown} · 0 Züge · gerade eben`, {}, SLOW)).toBeDefined();
});

test('a save keeps its summary in English, beside the entry’s phrase', () => {
  const summaryPhrase = phrase('Round {round}', { round: 2 });
  const progress = progressOfNewGame({ ...raceEntry(), summarize: () => summaryPhrase }, newGame);
  expect(createSave(progress)).toMatchObject({ version: 1, summary: 'Round 2', summaryPhrase });
});

test('the setup screen shows a default name in German, and the game keeps it in English', async () => {
  open('page=setup');
  expect((await screen.findByLabelText('Name für Platz 1', {}, SLOW)).getAttribute('placeholder')).toBe('Du');
  await userEvent.click(screen.getByRole('button', { name: 'Spiel starten' }));
  expect(await screen.findByText('You against Keen bot', {}, SLOW)).toBeDefined();
});

test('on the setup screen, a game’s catalog words its options and not the shell’s labels', async () => {
  const catalog = { [messageIdOf('Players')]: 'Figuren' };
  const entry = {
    ...raceEntry(),
    options: { goal: { label: 'Players', default: 4 } },
    translations: { de: async () => ({ default: catalog }) },
  };
  open('page=setup', entry);
  expect(await screen.findByRole('spinbutton', { name: 'Figuren' }, SLOW)).toBeDefined();
  expect(screen.getByRole('group', { name: 'Spieler' })).toBeDefined();
});

test('a bot’s fault is said in German', async () => {
  open(
    'game=race&seats=keen,human',
    raceEntry(() => Promise.reject(new InputError('no-move', phrase('Turn {number}', { number: 3 })))),
  );
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toContain('Fehler: Zug 3');
});

test('a link’s fault is said in German', async () => {
  open('game=race&seats=human,cat');
  expect(
    await screen.findByText('Platz 2 ist „cat“. Ein Platz ist human oder keen.', {}, SLOW),
  ).toBeDefined();
});

test('a change of language rewords the dialog that it is made in', async () => {
  Object.assign(HTMLDialogElement.prototype, {
    showModal(this: HTMLDialogElement) {
      this.open = true;
    },
    close() {},
  });
  open('game=race');
  await userEvent.click(await screen.findByRole('button', { name: 'Spielmenü' }, SLOW));
  const dialog = screen.getByRole('dialog');
  await userEvent.selectOptions(within(dialog).getByLabelText('Sprache'), 'es');
  expect(await screen.findByRole('dialog', { name: 'Menú de la partida' }, SLOW)).toBe(dialog);
});
