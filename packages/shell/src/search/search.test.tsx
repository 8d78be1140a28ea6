import 'fake-indexeddb/auto';
import { screen } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { defineSearch, type Search } from '@turnsmith/search';
import { IDBFactory } from 'fake-indexeddb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createShell } from '../app/create-shell.js';
import { raceEntry } from '../test-support/race.js';

const SLOW = { timeout: 20_000 };

/** The page has no workers, so the search's own listener gets the shell's messages on this thread. */
function open(seats: string, search: Partial<Search> = {}) {
  const entry = raceEntry();
  const scope = new EventTarget();
  vi.stubGlobal('DedicatedWorkerGlobalScope', EventTarget);
  vi.stubGlobal(Symbol.for('turnsmith.searches'), undefined);
  vi.stubGlobal('addEventListener', scope.addEventListener.bind(scope));
  defineSearch(entry.game, {
    moves: () => ['step'],
    guess: (view) => view,
    evaluate: () => 0,
    iterations: 5,
    ...search,
  });
  vi.unstubAllGlobals();
  const workers = { started: 0, ended: 0 };
  const searchWorker = (): Worker => {
    workers.started++;
    const postMessage = (data: unknown, ports: unknown) =>
      scope.dispatchEvent(Object.assign(new Event('message'), { data, ports }));
    return Object.assign(new EventTarget(), {
      postMessage,
      terminate: () => workers.ended++,
    }) as unknown as Worker;
  };
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('scrollTo', () => {});
  Object.assign(HTMLDialogElement.prototype, {
    showModal(this: HTMLDialogElement) {
      this.open = true;
    },
    close() {},
  });
  localStorage.setItem('race:settings', '{"speed":"instant"}');
  history.replaceState(null, '', `/?game=race&seats=${seats}`);
  const shell = createShell({
    games: [{ ...entry, createBot: undefined, searchWorker }],
    storageName: 'race',
  });
  onTestFinished(shell.mount(document.body.appendChild(document.createElement('div'))));
  return workers;
}

async function askForHint() {
  const hint = await screen.findByRole('button', { name: 'Hint' }, SLOW);
  await expect.poll(() => hint.getAttribute('aria-disabled'), SLOW).toBe('false');
  hint.focus();
  await userEvent.keyboard('{Enter}');
}

test('the search plays a bot and gives a hint, and each of its workers ends', async () => {
  const workers = open('keen,human', { describe: () => 'Take a step' });
  await askForHint();
  expect((await screen.findByRole('listitem', {}, SLOW)).textContent).toBe('Take a step 50');
  expect(workers.ended).toBe(workers.started);
});

test('a hint that fails says why', async () => {
  open('human,keen', { moves: () => ['leap'] });
  await askForHint();
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toMatch(
    /no hint.*"leap", which the rules refuse/,
  );
});
