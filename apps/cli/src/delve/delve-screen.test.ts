import { setImmediate as nextTask } from 'node:timers/promises';
import { createRandom } from '@turnsmith/core';
import type { DelveSetup } from '@turnsmith/delve';
import { expect, test } from 'vitest';
import { keyboardOf, tempSave } from '../test-support/keyboard.js';
import { DelveScreen } from './delve-screen.js';

const enter = (setup: DelveSetup) =>
  keyboardOf(new DelveScreen({ start: { setup }, file: tempSave(), pace: 0 }));
const CORRIDOR = `@${'.'.repeat(40)}>`;

test('with no monster in sight a key steps at once, and a wall says why not', async () => {
  const game = await enter({ map: [CORRIDOR] });
  await game.press('right up');
  expect(game.moves()).toEqual([{ type: 'step', direction: 'east' }]);
  expect(game.text()).toMatch(/Steps ●●○[^]*» .*rock/i);
});

test('a crawl is won: key, chest, treasure, stairs', async () => {
  const game = await enter({ map: ['k@c..>'] });
  await game.press('right');
  expect(game.text()).toMatch(/» .*key/);
  await game.press('left right right');
  expect(game.text()).toMatch(/Choose one treasure[^]*► 1 Healing draught/);
  await game.press('up');
  expect(game.text()).toContain('[Enter: Confirm] Take the 100 gold.');
  await game.press('1 enter tab enter');
  expect(game.text()).toMatch(/Lives ♥♥♥♥[^]*The hero escaped on turn \d[^]*Escape +500/);
});

test('the swift boots’ step is shown from the turn in which it can be taken', async () => {
  const game = await enter({ map: ['@k.c........>'] });
  await game.press('right right right space 2 enter');
  expect(game.text()).toMatch(/Steps ●●○ [^]*You take the swift boots/);
  await game.press('right right');
  expect(game.text()).toContain('Steps ●●●● ');
});

test('with a monster in sight a path is drawn, judged and confirmed', async () => {
  const game = await enter({ map: ['@...m.....>'] });
  expect(game.text()).toContain('@ + + + M');
  await game.press('right right right');
  expect(game.text()).toMatch(/@ {2}1 2 3M[^]*Beware: 1 monster beside you!/);
  await game.press('right enter');
  expect([game.text().includes('(Confirm: off)'), game.moves()]).toEqual([true, []]);
  await game.press('backspace backspace enter');
  expect(game.moves().map(({ type }) => type)).toEqual(['step', 'step', 'endTurn']);
  await game.press('tab enter');
  expect(game.text()).toContain('You slay a monster.');
});

test('a crawl is lost, and a stray key does not hide the score', async () => {
  const game = await enter({ map: ['@m.>'], lives: 1 });
  await game.press('e enter enter right');
  expect(game.text()).toContain('The hero fell on turn');
});

test('exploring finds the stairs, and the cursor goes to any tile', async () => {
  const game = await enter({ map: [CORRIDOR] });
  await game.press('g right right right left');
  expect(game.text()).toContain('Take 2 steps and end the turn.');
  await game.press('enter');
  for (let tries = 0; tries < 20 && !game.text().includes('You see the stairs'); tries++)
    await game.press('x');
  await game.press('tab enter');
  expect(game.text()).toContain('The hero escaped');
});

test('any key stops a long walk', async () => {
  const game = await enter({ map: [CORRIDOR] });
  await game.press(`${'right '.repeat(20)}g${' left'.repeat(20)}`);
  game.window.press('enter', game.size);
  await nextTask();
  await game.press('up');
  expect(game.text()).toContain(game.running.manager.state.planDropped!.message);
  expect(game.running.session.view(0).hero.x).toBeGreaterThan(10);
});

test('no run of keys breaks a generated dungeon', async () => {
  const keys =
    'enter enter enter up down left right tab shift-tab space backspace escape x x g p e u y 1 9'.split(' ');
  const random = createRandom(1);
  const game = await enter({ seed: 1, lives: 99 });
  for (let presses = 0; presses < 300; presses++) {
    await game.press(random.pick(keys));
    expect(game.text()).toContain(
      game.running.manager.state.canConfirm ? '[Enter: Confirm]' : '(Confirm: off)',
    );
  }
  expect(game.moves().length).toBeGreaterThan(20);
});
