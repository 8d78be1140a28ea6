import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import {
  GameSessionManager,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  ONLOOKER,
  Replay,
} from '@turnsmith/core';
import { delve, delveActionConstructors } from '@turnsmith/delve';
import { renderZone } from '@turnsmith/testing/react';
import { expect, test, vi } from 'vitest';
import { DelveTable } from './delve-table.js';
import { Tabletop } from './tabletop.js';

vi.setConfig({ testTimeout: 60_000 });

const east = { type: 'step', direction: 'east' };
const west = { type: 'step', direction: 'west' };
const endTurn = { type: 'endTurn' };

function sitDown(map: string, lives = 3, solidChests = false) {
  const options = { game: delve, constructors: delveActionConstructors, confirmButton: false };
  return renderZone(<Tabletop />, { ...options, setup: { map, lives, solidChests } });
}

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const click = (name: string | RegExp) => userEvent.click(button(name));
const advice = () => screen.getByRole('status', { name: 'Advice' }).textContent;
const canConfirm = () => button('Confirm').getAttribute('aria-disabled') === 'false';
const warned = () =>
  [...document.querySelectorAll('.delve-warning')].map((sign) => sign.parentElement!.style.transform);
const has = (name: string) => screen.queryByRole('listitem', { name }) !== null;

test('with no monster in sight, a key steps at once, and the step can be undone', async () => {
  const { sent } = sitDown('@k.>');
  await userEvent.keyboard('{ArrowRight}');
  expect([sent, has('Keys: 1')]).toEqual([[east], true]);
  expect(screen.getByRole('status', { name: 'News' }).textContent).toBe('You pick up a key.');
  await click('Undo');
  expect(has('Keys: 0')).toBe(true);
});

test('with a monster in sight, keys draft a path that waits for Confirm and warns of danger', async () => {
  const { sent } = sitDown('>@mm');
  await userEvent.keyboard('d');
  expect([sent, canConfirm()]).toEqual([[], true]);
  expect(advice()).toContain('1 monster will strike you there.');
  await userEvent.keyboard('a');
  expect(advice()).toBe('2 steps, ending here. Confirm also ends your turn.');
  await userEvent.keyboard('{Enter}');
  expect(sent).toEqual([east, west, endTurn]);
});

test('a path can be erased a step at a time, or cleared and restored', async () => {
  const table = sitDown('@...m>');
  await userEvent.keyboard('ddd{Backspace}');
  expect(table.state().actions).toEqual([east, east, endTurn]);
  await userEvent.keyboard('{Escape}');
  expect(canConfirm()).toBe(false);
  await click('Restore');
  expect(table.state().actions).toEqual([east, east, endTurn]);
  expect(screen.queryByRole('button', { name: 'Restore' })).toBeNull();
});

test('Confirm says why a locked chest cannot be entered', async () => {
  const { sent } = sitDown('>@.c');
  await click('Locked chest 2 east');
  expect([sent, canConfirm()]).toEqual([[], false]);
  expect(advice()).toBe('The chest is locked. You need a key to open it.');
});

test('one click travels to a chest, whose treasure comes as a reward request', async () => {
  sitDown('>@k..c');
  await click('Locked chest 4 east');
  const treasures = screen.getByRole('radiogroup', { name: 'Choose one treasure' });
  expect([treasures.contains(document.activeElement), canConfirm()]).toEqual([true, false]);
  await userEvent.click(within(treasures).getByRole('radio', { name: /Swift boots/ }));
  await click('Confirm');
  expect(has('Stride: 4')).toBe(true);
  expect(document.activeElement).toBe(screen.getByRole('application', { name: 'Dungeon map' }));
  expect(screen.getByRole('log').textContent).toContain('You take the swift boots.');
});

test('exploring stops, and says so, when a monster comes into sight', async () => {
  const { sent } = sitDown('>@....m');
  await click('Explore');
  expect([sent, advice()]).toEqual([[east], 'A monster came into sight, so you stopped.']);
});

test('a walk to a place costs the same by one click as by keys', async () => {
  const { sent } = sitDown('>@kk');
  await click('Key 1 east');
  await click('Key 1 east');
  expect(sent).toEqual([east, east]);
  expect(screen.getByRole('img', { name: '1 of 3 steps left' })).toBeTruthy();
});

test('Explore leaves the rest of its last turn', async () => {
  const { sent } = sitDown('>@k');
  await click('Explore');
  expect(sent).toEqual([east]);
});

test('swift boots show their step only from the turn in which it can be taken', async () => {
  sitDown('>@k.c');
  const steps = () => screen.getByRole('img', { name: /steps left/ }).ariaLabel;
  await userEvent.keyboard('ddd');
  expect(screen.getByRole('radio', { name: /Swift boots.*from your next turn on/ })).toBeTruthy();
  await userEvent.keyboard('2c');
  expect([steps(), advice()]).toEqual([
    '2 of 3 steps left',
    'The swift boots add a step from your next turn on.',
  ]);
  await userEvent.keyboard('aa');
  expect(steps()).toBe('4 of 4 steps left');
  expect(advice()).not.toContain('boots');
});

test('at a chest, Enter chooses the treasure that has the focus, and a second Enter takes it', async () => {
  sitDown('@kc>');
  await userEvent.keyboard('dd{Enter}');
  expect(screen.getByRole('radio', { checked: true, name: /Healing draught/ })).toBeTruthy();
  expect(has('Lives: 3')).toBe(true);
  await userEvent.keyboard('{Enter}');
  expect(has('Lives: 4')).toBe(true);
});

test.each([
  ['Undo', 'z', '', /nothing to undo/],
  ['Undo', 'z', 'd', /revealed/],
  ['Confirm', 'c', '', /Choose an action/],
  ['Erase', '{Backspace}', '', /no path to erase/],
  ['Explore', 'x', 'aa', /Choose a treasure first/],
  ['Step east', 'd', 'aa', /Choose a treasure first/],
])('%s and its key %s say why they are off after the keys “%s”', async (name, key, before, reason) => {
  for (const press of [() => click(name), () => userEvent.keyboard(key)]) {
    const table = sitDown('ck@.......>');
    if (before) await userEvent.keyboard(before);
    await press();
    expect(advice()).toMatch(reason);
    table.unmount();
  }
});

test('after the help was opened by a click and closed, Enter confirms', async () => {
  const { sent } = sitDown('>@m');
  await userEvent.keyboard('d');
  await click('How to play');
  await userEvent.keyboard('{Escape}{Enter}');
  expect([sent, screen.queryByRole('dialog')]).toEqual([[east, endTurn], null]);
});

test('with Plan first on, even a safe step waits for Confirm', async () => {
  const { sent } = sitDown('@..>');
  await click('Plan first');
  await click('Step east');
  expect(sent).toEqual([]);
  await click('Confirm');
  expect(sent).toEqual([east, endTurn]);
});

test('ending the turn beside a monster takes a Confirm, and the last life ends the game', async () => {
  const { sent } = sitDown('>@m', 1);
  await click('End turn');
  expect([sent, advice()]).toEqual([[], 'Your turn ends here. 1 monster will strike you there.']);
  await userEvent.keyboard('e');
  expect([sent, advice()]).toEqual([[], 'Only Confirm ends this turn. 1 monster will strike you there.']);
  await click('Confirm');
  expect(document.activeElement).toBe(screen.getByRole('heading', { name: 'You fell in the dark' }));
});

test('the result closes by its button or Escape, and can be brought back', async () => {
  sitDown('@>');
  const result = () => screen.queryByRole('region', { name: 'You escaped!' });
  await userEvent.keyboard('d');
  await click('Close result');
  expect([result(), document.activeElement]).toEqual([null, button('Show result')]);
  await userEvent.keyboard('{Enter}');
  expect(result()?.contains(document.activeElement)).toBe(true);
  await userEvent.keyboard('{Escape}');
  expect([result(), document.activeElement]).toEqual([null, button('Show result')]);
});

test('C confirms, but not with Ctrl', async () => {
  const { sent } = sitDown('>@m');
  await userEvent.keyboard('d{Control>}c{/Control}');
  expect(sent).toEqual([]);
  await userEvent.keyboard('c');
  expect(sent).toEqual([east, endTurn]);
});

test.each([
  ['u', 'y'],
  ['z', '{Shift>}Z{/Shift}'],
])('%s undoes and %s redoes', async (undo, redo) => {
  sitDown('@k.>');
  await userEvent.keyboard(`d${undo}`);
  expect(has('Keys: 0')).toBe(true);
  await userEvent.keyboard(redo);
  expect(has('Keys: 1')).toBe(true);
});

test('with no draft, Confirm says that there is no path', () => {
  const manager = new HumanPlayerActionCreationManager(delveActionConstructors);
  const session = new GameSessionManager({
    game: delve,
    setup: { map: '@.>' },
    players: [new HumanPlayer()],
    actionManager: manager,
  });
  void session.run();
  render(<DelveTable session={session.feedFor(0)} manager={manager} />);
  screen.getByRole('button', { name: 'Confirm', description: 'There is no path to confirm yet.' });
  expect(canConfirm()).toBe(false);
});

test('tiles beside a monster bear a warning, until the path slays the monster', async () => {
  sitDown('>.@.m.');
  expect(warned()).toEqual(['translate(300px, 0px)']);
  await userEvent.keyboard('dd');
  expect(warned()).toEqual([]);
});

test('a hero who stands beside a monster is warned against staying', () => {
  sitDown('>@m');
  expect(warned()).toEqual(['translate(100px, 0px)']);
});

test('a monster that comes into sight is news, and stays out of the log', async () => {
  sitDown('>@....m');
  await userEvent.keyboard('d');
  expect(screen.getByRole('status', { name: 'News' }).textContent).toBe('A monster comes into sight.');
  expect(screen.getByRole('log').textContent).not.toContain('into sight');
});

test('a win shows where the score came from', async () => {
  sitDown('@m>');
  await userEvent.keyboard('dd{Enter}');
  expect(screen.getByRole('region', { name: 'You escaped!' }).textContent).toMatch(
    /1 monster slain10.*3 lives left150.*Score959/,
  );
});

test('a replay is drawn at any position, with no controls', async () => {
  const record = { format: 'turnsmith-record', version: 1, game: 'delve' } as const;
  const replay = new Replay(delve, { ...record, setup: { map: '@k>' }, moves: [east, east] });
  render(<DelveTable session={replay} />);
  expect(screen.getByRole('log').textContent).toContain('escape');
  act(() => replay.seek(0));
  await userEvent.keyboard('d');
  expect([has('Keys: 0'), screen.queryByRole('button', { name: 'Confirm' })]).toEqual([true, null]);
});

test('End turn plays the drafted path, and does not replace it', async () => {
  const { sent } = sitDown('#@m..>#');
  await userEvent.keyboard('de');
  expect(sent).toEqual([east, endTurn]);
});

test('steps beyond the turn’s last leave the path as it is, and nothing more to erase', async () => {
  const table = sitDown('@...m>');
  await userEvent.keyboard('dddddddd');
  expect([table.state().actions, canConfirm()]).toEqual([[east, east, east], true]);
  expect(advice()).toMatch(/only this turn's 3 steps.*1 monster will strike/);
  await userEvent.keyboard('{Backspace}');
  expect(advice()).toContain('2 steps, ending 2 east.');
});

test('steps into rock leave nothing to erase behind a good one', async () => {
  const table = sitDown('#@.m>');
  await userEvent.keyboard('aaad{Backspace}');
  expect([table.state().actions, table.state().canStepBack]).toEqual([[], false]);
});

test('a path stops at the stairs', async () => {
  const { sent } = sitDown('#@>..m#');
  await userEvent.keyboard('dd');
  expect(advice()).toBe('1 step, ending 1 east. Confirm also ends your turn.');
  await userEvent.keyboard('{Enter}');
  expect(sent).toEqual([east]);
});

test('after Escape in a choice of treasure, the arrows still choose', async () => {
  sitDown('@kc>');
  await userEvent.keyboard('dd{Escape}{ArrowRight}');
  expect(canConfirm()).toBe(true);
});

test('Enter confirms after a click on a tool', async () => {
  const { sent } = sitDown('@..m>');
  await click('Step east');
  await userEvent.keyboard('{Enter}');
  expect(sent).toEqual([east, endTurn]);
});

test('Undo takes back the news, and the reason why a journey stopped', async () => {
  sitDown('>@kc');
  await userEvent.keyboard('depd a{Enter}2c');
  expect(advice()).toContain('choose your path anew');
  await click('Undo');
  expect(advice()).not.toContain('choose your path anew');
  expect(screen.getByRole('status', { name: 'News' }).textContent).toBe('');
});

test('Undo and Redo during a choice of treasure say that the rest of the path is dropped', async () => {
  sitDown('#####\n#@kc#\n#>###');
  await userEvent.keyboard('pdd aa{Enter}');
  await userEvent.keyboard('zy');
  expect(advice()).toContain('The rest of your path was not walked.');
});

test('with solid chests, the advice knows that the hero stays in front of one', async () => {
  sitDown('>@kc', 3, true);
  await userEvent.keyboard('pdd');
  expect(advice()).toContain('2 steps, ending 1 east.');
  await userEvent.keyboard('{Enter}');
  expect(advice()).toBe('Step east into the open chest to search it.');
});

test('an onlooker sees the moves and the result, and has no controls', async () => {
  const manager = new HumanPlayerActionCreationManager(delveActionConstructors);
  const session = new GameSessionManager({
    game: delve,
    setup: { map: '@k>' },
    players: [new HumanPlayer()],
    actionManager: manager,
  });
  void session.run();
  render(<DelveTable session={session.feedFor(ONLOOKER)} manager={manager} />);
  await userEvent.keyboard('d');
  await click('Stairs 2 east');
  expect([session.state.moveCount, screen.queryByRole('button', { name: 'Confirm' })]).toEqual([0, null]);
  await act(async () => {
    manager.modify('path', { type: 'route', to: { x: 2, y: 0 } });
    manager.confirm();
  });
  await screen.findByRole('region', { name: 'The hero escaped!' });
  expect(has('Keys: 1')).toBe(true);
});
