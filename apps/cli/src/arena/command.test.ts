import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUILT_IN_DECK } from '@turnsmith/inlay';
import { describe, expect, test } from 'vitest';
import { projectWith } from '../test-support/project.js';
import { runCommand, tempFile } from '../test-support/run-command.js';
import { arenaCommand } from './command.js';
import type { Report } from './report.js';

const root = fileURLToPath(new URL('../../../../', import.meta.url));
const project = await projectWith('apps/cli/src/arena/worker.ts');

function arena(...args: string[]) {
  return runCommand(arenaCommand(project.worker), 'arena', ...args);
}

async function report(bots: string, games: number, ...args: string[]): Promise<Report> {
  const { status, stdout } = await arena(
    bots,
    '--games',
    String(games),
    '--timeout',
    '60000',
    '--json',
    ...args,
  );
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

function moduleOf(source: string): string {
  const path = join(mkdtempSync(join(project.folder, 'bot-')), 'bot.mjs');
  writeFileSync(path, source);
  return path;
}

const botThat = (body: string) =>
  moduleOf(`export default ({ seat }) => ({ async getActionAsync({ view }) { ${body} } });`);
const IDLE = `return { type: view.phase === 'finishingTouches' ? 'endFinishingTouches' : 'pass' };`;

test('prints a line for each bot, and no progress bar into a pipe', async () => {
  const { stdout, stderr } = await arena('easy,medium', '--games', '2');
  expect(stdout).toMatch(/^Bot +Wins +Win rate +Points a round +Think +Slowest\neasy .*% \(.* ms\nmedium /);
  expect(stderr).toBe('');
});

test('the results depend on the seed, and not on the number of threads', async () => {
  const { bots, meanRounds } = await report('easy,easy,easy', 5, '--threads', '1');
  expect((await report('easy,easy,easy', 5, '--threads', '3')).bots).toEqual(bots);
  expect((await report('easy,easy,easy', 5, '--seed', '2')).bots).not.toEqual(bots);
  expect(bots.reduce((wins, bot) => wins + bot.wins, 0)).toBeCloseTo(5);
  expect(bots[0]!.pointsPerRound).toBeCloseTo(bots[0]!.meanScore / meanRounds);
});

test('the seats rotate', async () => {
  const onlyInSeatOne = botThat(
    `if (seat === 1 && view.round === 1 && view.actionsLeft === 3) return null; ${IDLE}`,
  );
  expect((await report(`${onlyInSeatOne},easy`, 4)).bots[0]!.illegalMoves).toBe(2);
});

test("a single bot plays the solo game, on the user's deck", async () => {
  const pointless = tempFile(JSON.stringify(BUILT_IN_DECK.map((card) => ({ ...card, points: 0 }))));
  expect((await report('easy', 1, '--deck', pointless)).bots).toMatchObject([{ wins: 0, meanScore: 0 }]);
});

test('the bot in the manual plays legal moves and scores', async () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync(join(root, 'docs/bots.md'), 'utf8'))!;
  const { bots } = await report(`${moduleOf(source!)},easy`, 4);
  expect(bots[0]).toMatchObject({ illegalMoves: 0, errors: 0, timeouts: 0 });
  expect(bots[0]!.meanScore).toBeGreaterThan(0);
});

describe('the game goes on when a bot', () => {
  test.each([
    ['sends an illegal move', `return { type: 'fly' };`, 'illegalMoves', /no such move/],
    ['throws', `throw new Error('No idea');`, 'errors', /No idea \(.*bot\.mjs:1\)/],
    ['sends what cannot be copied', `return () => {};`, 'errors', /cloned/],
    ['exits', `if (view.turn === 0) process.exit(3); ${IDLE}`, 'errors', /ended its thread/],
    ['never answers', `await new Promise(() => {});`, 'timeouts', /no move within/],
    ['loops for ever', `for (;;);`, 'timeouts', /no move within/],
  ] as const)('%s', async (_, body, counter, message) => {
    const hurry = counter === 'timeouts' ? ['--timeout', '50'] : [];
    const { bots, unfinishedGames } = await report(`${botThat(body)},easy`, 1, ...hurry);
    expect(bots[0]![counter]).toBeGreaterThan(0);
    expect(bots[0]!.firstFault).toMatch(message);
    expect([unfinishedGames, bots[1]!.firstFault]).toEqual([0, null]);
  });
});

test('a bot is told when its turn ends, and when the game does', async () => {
  const bot = moduleOf(`export default () => ({
    async getActionAsync({ view }) { ${IDLE} },
    onTurnEnded(seat, gameOver) { appendFileSync(new URL('told', import.meta.url), seat + ' ' + gameOver + ','); },
  });
  import { appendFileSync } from 'node:fs';`);
  const { meanRounds } = await report(`easy,${bot}`, 1);
  expect(readFileSync(join(bot, '../told'), 'utf8')).toBe(`${'1 false,'.repeat(meanRounds)}1 true,`);
});

test('the time that a bot takes to start is not its thinking time', async () => {
  const slow = moduleOf(`export default async () => {
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return { async getActionAsync({ view }) { ${IDLE} } };
  };`);
  expect((await report(slow, 1, '--timeout', '2000')).bots[0]).toMatchObject({ timeouts: 0, errors: 0 });
});

test('what a bot prints stays out of the results', async () => {
  expect((await report(botThat(`console.log('Hmm'); ${IDLE}`), 1)).games).toBe(1);
});

test('a game that would never end is stopped', async () => {
  const stall = botThat(
    `return { type: 'recycle', row: 'white', order: view.rows.white.map(({ id }) => id) };`,
  );
  expect(await report(`${stall},${stall}`, 1)).toMatchObject({ unfinishedGames: 1, meanRounds: 200 });
});

test.each<[string, () => string[], RegExp]>([
  ['an unknown bot', () => ['easy,brilliant'], /"brilliant" is no bot/],
  ['six bots', () => ['easy,easy,easy,easy,easy,easy'], /1 to 5 bots/],
  ['no games', () => ['easy,easy', '--games', '0'], /whole number from 1/],
  [
    'too small a deck',
    () => ['easy,easy', '--deck', tempFile(JSON.stringify(BUILT_IN_DECK.slice(0, 40)))],
    /Too few cards/,
  ],
  [
    'a module that does not parse',
    () => [`easy,${moduleOf('\n\nexport default (;')}`],
    /cannot be loaded.*bot\.mjs:3\)/,
  ],
  [
    'an import that is not there',
    () => [`easy,${moduleOf(`\nimport { nothing } from 'turnsmith/inlay';`)}`],
    /'nothing' \(.*bot\.mjs:2\)/,
  ],
  ['a module with no bot', () => [`easy,${moduleOf('export const bot = 1;')}`], /default export/],
])('%s is refused in one line', async (_, args, message) => {
  const { status, stdout, stderr } = await arena(...args());
  expect([1, 2]).toContain(status);
  expect([stdout, stderr]).toEqual(['', expect.stringMatching(/^turnsmith: .+\n$/)]);
  expect(stderr).toMatch(message);
});

test('six bots play Relay, with the same result on any number of threads', async () => {
  const run = (threads: string) =>
    report('easy,easy,easy,easy,easy,easy', 2, '--relay', '--threads', threads);
  const { bots, unfinishedGames } = await run('1');
  expect([unfinishedGames, ...bots.map(({ illegalMoves }) => illegalMoves)]).toEqual(Array(7).fill(0));
  expect((await run('2')).bots).toEqual(bots);
});

test.each([
  [['easy,easy', '--relay'], 'Relay seats 5 or 6 bots, not 2'],
  [['easy,easy,easy,easy,easy,easy'], 'Six can play with --relay'],
  [['easy,easy', '--level', 'hard'], 'needs a single bot'],
])('%j is refused with its cause', async (args, cause) => {
  expect((await arena(...args)).stderr).toContain(cause);
});
