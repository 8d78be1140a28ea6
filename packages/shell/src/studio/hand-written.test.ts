// The studio on a game that is written by hand. A created project's studio is tried in a browser, by the package check.
import { compileFunction } from 'node:vm';
import { defineGame, fixedAction, HumanPlayer, OK, refuse } from '@turnsmith/core';
import * as testing from '@turnsmith/testing';
import { beforeEach, expect, test, vi } from 'vitest';
import { Memory } from '../settings/memory.js';
import { followLine } from './follow-line.js';
import { codeText } from './json-text.js';
import { testSource } from './test-source.js';
import { setupOf, WorkbenchStore } from './workbench-store.js';

function entryOf({ most = 2, breaksAt = -1 } = {}) {
  const game = defineGame({
    id: 'pile',
    perfectInformation: true,
    setup: () => ({ stones: 5, turn: 0 }),
    request: ({ stones, turn }) => (stones > 0 ? { kind: 'action', seat: turn % 2, turn } : null),
    view: (state) => state,
    verify: ({ stones }, move) => (move <= Math.min(most, stones) ? OK : refuse('many', 'That is too many.')),
    apply({ stones, turn }, move) {
      if (turn === breaksAt) throw new Error('The pile fell.');
      return { state: { stones: stones - move, turn: turn + 1 } };
    },
  });
  const constructors = { one: fixedAction(1), two: fixedAction(2) };
  return { title: 'Pile', game, constructors, players: { min: 2, max: 2 } };
}

const open = (rules?, tab = 'first') =>
  new WorkbenchStore(entryOf(rules), { tab: new Memory(tab, 'sessionStorage'), browser: new Memory('pile') });
const shown = (store) => store.state.getState().playthrough.positions[store.state.getState().at].state;

function played(...moves) {
  const store = open();
  moves.forEach((move, turn) =>
    store.add(typeof move === 'number' ? { seat: turn % 2, move } : { edit: move }),
  );
  return store;
}

beforeEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

test('new rules stop at the move that they refuse, and the old ones bring the position back', () => {
  played(1, 2, 1);
  const stricter = open({ most: 1 });
  expect(stricter.state.getState()).toMatchObject({ at: 1, playthrough: { stop: 'That is too many.' } });
  expect(open({ breaksAt: 2 }).state.getState()).toMatchObject({
    at: 2,
    playthrough: { stop: 'The pile fell.' },
  });
  expect(shown(open())).toEqual({ stones: 1, turn: 3 });
});

test('a new tab starts where the last left off, and then each keeps its own position', () => {
  played(1);
  open({}, 'second').add({ seat: 1, move: 2 });
  expect([shown(open()).stones, shown(open({}, 'second')).stones]).toEqual([4, 2]);
});

test('sessions follow the timeline and each other, and a rule that throws is told and keeps the position', async () => {
  const store = open({ breaksAt: 2 });
  const person = new HumanPlayer();
  const sessions = [];
  const stops = [person, new HumanPlayer()].map((player, index) =>
    followLine(store.entry.game, store.lineSource, {
      seat: () => ({ players: [player, player] }),
      onSession: (session) => (sessions[index] = session),
    }),
  );
  const [mover, watcher] = sessions;
  mover.play(2, 0);
  await vi.waitFor(() => expect(watcher.view(0)).toEqual({ stones: 3, turn: 1 }));

  store.add({ edit: { stones: 9, turn: 2 } });
  await vi.waitFor(() => expect(sessions.map((each) => each.view(0).stones)).toEqual([9, 9]));
  person.setAction(1);
  await vi.waitFor(() => expect(store.state.getState().failure).toBe('The pile fell.'));
  expect([shown(store).stones, person.prompt?.view.stones]).toEqual([9, 9]);
  stops.forEach((stop) => stop());
});

test('a session that cannot be opened is told once, and not tried without end', async () => {
  const store = open();
  const seat = vi.fn<() => never>(() => {
    throw new Error('No constructors.');
  });
  const stop = followLine(store.entry.game, store.lineSource, { seat });
  await new Promise((resolve) => setTimeout(resolve));
  expect([seat.mock.calls.length, store.state.getState().failure]).toEqual([1, 'No constructors.']);
  stop();
});

function run(source, { game, constructors }) {
  const names = { ...testing, game, constructors, expect, test: (_name, body) => body() };
  compileFunction(source.replaceAll(/^import .*/gm, ''), Object.keys(names))(...Object.values(names));
}

test.each([
  ['in the middle', [1, 2, { stones: 1 }]],
  ['at the end', [2, 2, 1]],
])('a position %s is saved as a test that passes, and fails under other rules', (_where, steps) => {
  const { entry, state } = played(...steps);
  const { start, playthrough } = state.getState();
  const exports = {
    game: { file: 'src/pile/rules.ts', name: 'pile' },
    constructors: { file: 'src/ui/actions.tsx', name: 'constructors' },
  };
  const name = 'it’s "quoted"\n';
  const source = testSource(entry, exports, { ...playthrough, name, setup: setupOf(entry, start) });
  expect(source).toContain("import { pile as game } from './rules.js';");
  expect(source.includes("import { constructors } from '../ui/actions.js';")).toBe(steps.at(-1) !== 1);
  run(source, entry);
  expect(() => run(source, entryOf({ most: 1 }))).toThrow('too many');
});

test('any JSON is written as code that gives it back', () => {
  const tricky = ['a": b', '"key": 1', '\\', '[', ' x, '].flatMap((text) => Array(12).fill(text));
  const value = {
    tricky,
    'a b': 1,
    'say "hi': { nested: [null, ...tricky] },
    ...Object.fromEntries(tricky.map((key) => [key, key])),
  };
  expect(compileFunction(`return ${codeText(value)}`)()).toEqual(value);
  expect(codeText({ squares: Array(64).fill(null) }).split('\n').length).toBeLessThan(10);
});
