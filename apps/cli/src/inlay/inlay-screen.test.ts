import { readFileSync } from 'node:fs';
import { createRandom, readRecord, Replay, type Player } from '@turnsmith/core';
import { inlay, type Inlay, type InlaySetup, type Puzzle } from '@turnsmith/inlay';
import { expect, test, vi } from 'vitest';
import { keyboardOf, tempSave } from '../test-support/keyboard.js';
import { InlayScreen } from './inlay-screen.js';
import { botsOf, parseSeats } from './seats.js';

const cards = (color: Puzzle['color'], count: number, rows: string[]): Puzzle[] =>
  Array.from({ length: count }, (_, n) => ({ id: `${color}${n}`, color, points: 2, reward: 'T', rows }));

/** Every white card is a corner of three cells, which a single and a domino fill. */
const CORNERS = {
  shuffle: false,
  deck: [
    ...cards('white', 12, ['#####', '#..##', '#.###', '#####', '#####']),
    ...cards('black', 5, ['#####', '#...#', '#...#', '#####', '#####']),
  ],
};

interface Options {
  setup?: Partial<InlaySetup>;
  size?: { width: number; height: number };
  bots?: (Player<Inlay> | null)[];
}

async function sit(occupants: string, { setup = CORNERS, size, bots }: Options = {}) {
  const [seats, file] = [parseSeats(occupants), tempSave()];
  const start = { setup: { players: seats.length, ...setup } };
  const screen = new InlayScreen({ start, file, pace: 0 }, seats, bots ?? botsOf(seats));
  return { file, ...(await keyboardOf(screen, size)) };
}

const PASS_TURN = 's right enter';

// A whole game asks the hard bot for some forty hints.
vi.setConfig({ testTimeout: 180_000 });

test('arrows choose a puzzle, and Confirm says what it will do', async () => {
  const game = await sit('human,human');
  expect(game.text()).toContain('(Confirm: off)  Choose an action first.');
  await game.press('right right');
  expect(game.text()).toContain('[Enter: Confirm] Take this puzzle: it pays 2 points and the T.');
  expect(game.text()).toContain('┏━━━━━┓┏2pt━━┓╔2pt══╗┏2pt━━┓');
  await game.press('enter t left enter t down enter');
  expect(game.moves()).toMatchObject([{ puzzle: 'white1' }, { deck: 'white' }, { puzzle: 'black0' }]);
  expect(game.text()).toContain('Player 2’s puzzles');
});

test('a key for an action that is off gives the reason', async () => {
  const game = await sit('human,human');
  expect(game.text()).toContain('(p Place)');
  await game.press('1');
  expect(game.text()).toContain('» You have no puzzle to place a piece on.');
});

test('the reason follows the piece in hand, and Enter does nothing while it clashes', async () => {
  const game = await sit('human,human');
  await game.press('t enter 2');
  expect(game.text()).toMatch(/║ {2}\[]\[] {4}║.*\n.║ {2}\+\+ {6}║/);
  await game.press('right enter');
  expect(game.text()).toContain('++[]><');
  expect(game.text()).toContain(`(Confirm: off)  ${game.running.manager.actionZones.state.confirm.reason}`);
  await game.press('left r enter');
  expect(game.moves().slice(1)).toEqual([{ type: 'place', puzzle: 'white0', piece: 'I2', cells: [6, 11] }]);
});

test('two pieces are confirmed at once, and the reward is then chosen', async () => {
  const game = await sit('human,human');
  await game.press('t enter 2 space 1');
  expect(game.text()).toContain('Place 2 pieces for 2 actions, completing 1 puzzle.');
  await game.press('enter');
  expect(game.text()).toContain('Puzzle done! Take the T as your reward.');
  await game.press('1 enter');
  expect(game.text()).toContain('(Confirm: off)');
  await game.press('right enter');
  expect(game.moves().at(-1)).toEqual({ type: 'chooseReward', piece: 'T' });
});

test('Backspace takes back one piece, and Esc all of them', async () => {
  const game = await sit('human,human');
  await game.press('t enter 2 space 1 left right backspace');
  expect(game.text()).toContain('Place the domino for 1 action.');
  await game.press('1 escape');
  expect(game.text()).toContain('Choose an action first.');
});

test('pieces on two puzzles go by Master, unless it is switched off', async () => {
  const game = await sit('human,human');
  await game.press(`t enter t enter s enter ${PASS_TURN} 2 space 1 n`);
  expect(game.text()).toContain('Place 2 pieces with Master for 1 action.');
  await game.press('m');
  expect(game.text()).toContain('Place 2 pieces for 2 actions. Master (m) would save 1.');
  await game.press('m enter');
  expect(game.moves().at(-1)).toMatchObject({
    type: 'master',
    placements: [{ piece: 'I2' }, { piece: 'O1' }],
  });
  expect(game.text()).toContain('Master used');
});

test('Master can be opened by itself, and offers each puzzle once', async () => {
  const game = await sit('human,human');
  await game.press('t enter t enter m space p');
  await game.press('m space tab enter');
  expect(game.moves().at(-1)).toMatchObject({ placements: [{ puzzle: 'white0' }, { puzzle: 'white4' }] });
});

test('a piece slides over the edge of a card onto the next', async () => {
  const game = await sit('human,human');
  await game.press('t enter t enter 1 right right right right right enter');
  expect(game.moves().at(-1)).toMatchObject({ puzzle: 'white4', cells: [6] });
});

test('a piece is taken, exchanged by digits and by arrows, and a row is recycled in order', async () => {
  const game = await sit('human,human');
  await game.press('g enter x 2 4 enter x right enter right enter c right right space enter');
  expect(game.moves()).toEqual([
    { type: 'takePiece', piece: 'O1' },
    { type: 'exchangePiece', give: 'I2', take: 'L2' },
    { type: 'exchangePiece', give: 'O1', take: 'I2' },
    { type: 'recycle', row: 'white', order: ['white2', 'white0', 'white1', 'white3'] },
  ]);
});

test('undo and redo change the game, the log and the save; a revealed card bars them', async () => {
  const game = await sit('human,human');
  const saved = () => readRecord(readFileSync(game.file.path)).moves;
  await game.press('g enter u');
  expect([saved(), game.text().includes('takes a single')]).toEqual([[], false]);
  await game.press('y');
  expect([saved().length, game.text().includes('takes a single')]).toEqual([1, true]);
  await game.press('t enter u');
  expect(game.text()).toContain('» The last move revealed something');
});

test('finishing touches cost a point a piece, and the score sheet shows it', async () => {
  const game = await sit('human,human');
  await game.press(`t down enter t enter s enter ${PASS_TURN} ${PASS_TURN} ${PASS_TURN}`);
  expect(game.text()).toContain('Finishing touches');
  await game.press('2 n space 1');
  expect(game.text()).toContain('Place 2 pieces for 2 points, completing 1 puzzle.');
  await game.press('enter e enter e enter');
  expect(game.text()).toMatch(/2\. Player 1 +2 +-2 +-2 +-2 /);
  await game.press('space');
  expect(game.text()).not.toContain('Unfinished');
});

test.each(['human,easy', 'human', 'easy,human,human,easy,easy'])(
  '%s is played to the end by hints',
  async (seats) => {
    const game = await sit(seats, { setup: { seed: 3, ...(seats.length > 10 && CORNERS) } });
    while (!game.isOver()) {
      await game.press('h');
      expect(game.text()).toMatch(/» Hint: [^]*\[Enter: Confirm]/);
      await game.press('enter');
    }
    expect(game.text()).toMatch(/ wins?\b[^]*Total/);
    const replay = new Replay(inlay, readRecord(readFileSync(game.file.path)));
    expect(replay.state.outcome).toEqual(game.running.session.standing);
  },
);

test('the person cannot move or undo for a bot, and a bot that fails has a move played for it', async () => {
  const broken = () => Promise.reject(new Error('no idea'));
  const game = await sit('human,easy', { bots: [null, { getActionAsync: broken, getRewardAsync: broken }] });
  await game.press('s enter s enter s');
  for (const key of ['enter', 't', 'enter', 'u']) game.window.press(key, game.size);
  expect(game.text()).toContain('» Wait for your turn.');
  await game.settle();
  expect(game.text()).toContain('A move was played for the bot in seat 2. It failed: no idea');
  expect(game.text()).toContain('Round 2');
});

test('v shows another player’s board until the next key', async () => {
  const game = await sit('human,easy');
  await game.press('v');
  expect(game.text()).toContain('Easy bot’s puzzles');
  await game.press('t');
  expect(game.text()).toContain('Your puzzles');
});

test('a larger window gets larger cards, and a small one a message', async () => {
  const game = await sit('human,human');
  expect(game.text()).not.toContain('░░');
  Object.assign(game.size, { width: 100, height: 36 });
  expect(game.text()).toContain('░░░░░░');
  Object.assign(game.size, { width: 79, height: 24 });
  await game.press('g enter');
  expect([game.text().includes('The window is too small: it is 79x24'), game.moves()]).toEqual([true, []]);
  await game.press('q');
  expect(game.hasQuit()).toBe(true);
});

test('the help fits the smallest window, and the log holds every turn', async () => {
  const game = await sit('human,human');
  await game.press(`g enter ${PASS_TURN} ${PASS_TURN} ?`);
  expect(game.text()).toMatch(/Fill puzzles[^]*each move is saved/);
  await game.press('escape l');
  expect(game.text()).toMatch(/Turn 1\n +Player 1 takes a single\.[^]*Turn 2/);
});

test('a name cannot send control codes, and a wide one keeps the columns', async () => {
  const game = await sit('\u001b[2J=human,名前=human');
  await game.press('g enter');
  expect(game.text().replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(game.text()).toContain(`►\ufffd[2J${' '.repeat(11)}0 pt`);
  expect(game.text()).toContain(` 名前${' '.repeat(11)}0 pt`);
});

test.each([
  ['human,human', { width: 80, height: 24 }],
  ['human', { width: 130, height: 45 }],
  ['human,human,human,human,human', { width: 130, height: 30 }],
])('no run of keys breaks %s, or hides Confirm', async (seats, size) => {
  const keys =
    'enter enter enter enter enter up down left right tab shift-tab space backspace t p g x c m s e r f n u y v 1 2 3 9 ü'.split(
      ' ',
    );
  const random = createRandom(7);
  const game = await sit(seats, { setup: { ...CORNERS, piecesPerShape: 5 }, size });
  for (let presses = 0; presses < 600; presses++) {
    await game.press(random.pick(keys));
    expect(game.text()).toContain(
      game.running.manager.state.canConfirm ? '[Enter: Confirm]' : '(Confirm: off)',
    );
  }
  expect(game.moves().length).toBeGreaterThan(10);
});
