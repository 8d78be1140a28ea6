import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { projectWith } from '../test-support/project.js';
import { runCommand } from '../test-support/run-command.js';
import { playtestCommand } from './command.js';
import type { Results } from './results.js';

const project = await projectWith('apps/cli/src/playtest/worker.ts');
const newFolder = () => mkdtempSync(join(project.folder, 'game '));

function playtest(...args: string[]) {
  return runCommand(playtestCommand(project.worker), 'playtest', '--failures', newFolder(), ...args);
}

async function results(module: string, games: number, ...args: string[]): Promise<Results> {
  const { stdout } = await playtest(
    module,
    '--games',
    String(games),
    '--iterations',
    '30',
    '--json',
    ...args,
  );
  return JSON.parse(stdout);
}

/** Two seats roll a die three times each, or rest. `rule` is line 2 of rules.ts, and runs on every move. */
function dice({ bonus = 0, rule = '', rest = 'rest' } = {}): string {
  const folder = newFolder();
  writeFileSync(join(folder, 'start.json'), JSON.stringify([0, bonus]));
  writeFileSync(
    join(folder, 'rules.ts'),
    `import { createRandom, defineGame, OK } from 'turnsmith'; function check(state: State) {
      ${rule}
    }
    import scores from './start.json';
    export type State = { scores: number[]; turn: number; seed: number; isReal: boolean };
    export const game = defineGame({
      id: 'dice',
      setup: ({ seed }: { seed: number }): State => ({ scores, turn: 0, seed, isReal: true }),
      request: ({ turn }) => (turn < 6 ? { kind: 'action', seat: turn % 2, turn } : null),
      view: ({ scores, turn }) => ({ scores, turn }),
      verify: () => OK,
      apply(state, move: string, seat) {
        check(state);
        const random = createRandom(state.seed);
        const scores = state.scores.with(seat, state.scores[seat] + (move === 'roll' ? 5 + random.int(6) : -20));
        return { state: { ...state, scores, turn: state.turn + 1, seed: random.seed } };
      },
      outcome: ({ scores }) => ({ scores, winners: [0, 1].filter((seat) => scores[seat] >= scores[1 - seat]) }),
    });`,
  );
  writeFileSync(
    join(folder, 'search.ts'),
    `import type { Search } from 'turnsmith/search';
    export { game } from './rules.js';
    export const setup = (seed: number) => ({ seed });
    export const search: Search = {
      moves: () => ['roll', ${JSON.stringify(rest)}],
      guess: (view, random) => ({ ...view, seed: random.int(1e9), isReal: false }),
    };`,
  );
  return join(folder, 'search.ts');
}

const verdictOn = ({ findings }: Results, topic: string) =>
  findings.find((finding) => finding.topic === topic)!;

test('a fair game has no seat with an edge, and a planted advantage is found', async () => {
  const fair = await results(dice(), 100);
  expect(fair).toMatchObject({ games: 100, seats: [{ edge: null }, { edge: null }], length: { mean: 6 } });
  expect(verdictOn(fair, 'seats').verdict).toBe('noise');
  const planted = await results(dice({ bonus: 3 }), 100);
  expect(planted.seats[1]!.winRateInterval[0]).toBeGreaterThan(0.5);
  expect(verdictOn(planted, 'seats').answer).toContain('Seat 1 has an advantage');
});

test('it names the moves that are never and always chosen, and sees that skill matters', async () => {
  const report = await results(dice(), 40, '--iterations', '300');
  expect(verdictOn(report, 'moves').answer).toBe(
    'Never chosen: rest (240 offers). Always chosen: roll (240 offers).',
  );
  expect(report.skill[1]).toMatchObject({ rivals: 'random', edge: 'ahead' });
});

test('the results depend on the seed, and not on the number of threads', async () => {
  const module = dice();
  const alone = await results(module, 12, '--threads', '1');
  expect(await results(module, 12, '--threads', '3')).toEqual(alone);
  expect((await results(module, 12, '--seed', '2')).seats).not.toEqual(alone.seats);
});

test('a comparison shows what a rule changed, and nothing where none did', async () => {
  const same = await results(dice(), 20, '--compare', dice());
  expect(same.comparison!.filter(({ before, after }) => before !== after)).toEqual([]);
  const changed = await results(dice(), 60, '--compare', dice({ bonus: 4 }));
  expect(verdictOn(changed, 'change').answer).toMatch(/Seat 1 wins: up from \d+% to \d+%/);
  expect(changed.comparison!.find(({ measure }) => measure === 'Moves in a game')!.verdict).toBe('noise');
});

const AT_TIMES = 'if (state.isReal && state.turn === 3 && state.seed % 2)';

test.each([
  ['threw', `${AT_TIMES} throw new Error('Bent die');`, [], /played "roll": Bent die \(.*rules\.ts:2\)/],
  ['hung', `${AT_TIMES} for (;;);`, ['--timeout', '3000'], /no sign for 3 s/],
  [
    'stalled',
    `if (state.turn === 2 && state.seed % 2) state.turn = -2;`,
    ['--max-moves', '7'],
    /not over after 7/,
  ],
])('a game that %s is saved as a record, and the others count', async (kind, rule, flags, message) => {
  const { failures, finished } = await results(dice({ rule }), 4, ...flags);
  expect(failures[0]).toMatchObject({ kind, message: expect.stringMatching(message) });
  expect(finished).toBe(4 - failures.filter(({ rivals }) => rivals === 'strong').length);
  const record = JSON.parse(readFileSync(failures[0]!.file!, 'utf8'));
  expect(record).toMatchObject({
    format: 'turnsmith-record',
    game: 'dice',
    setup: { seed: failures[0]!.seed },
  });
  expect(record.moves).toHaveLength(kind === 'stalled' ? 7 : 3);
});

test('the status is 1 if some games fail, under either set of rules, and the report is still printed', async () => {
  const [sound, bent] = [dice(), dice({ rule: `${AT_TIMES} throw new Error('Bent die');` })];
  for (const modules of [[bent], [sound, '--compare', bent]]) {
    const { status, stdout, stderr } = await playtest(...modules, '--games', '4', '--iterations', '10');
    expect([status, stdout]).toEqual([1, expect.stringContaining('How long is a game?')]);
    expect(stderr).toMatch(/^turnsmith: \d of 8 games of .+ failed\. The first: .*Bent die/);
    expect(stderr).toContain(bent);
  }
});

/** Presses Ctrl-C, twice as npm does, in a game that never ends: the one after the first `games` of a module. */
async function interruptAfter(games: number, argsFor: (module: string) => string[]) {
  const sign = join(newFolder(), 'stuck');
  const module = dice({
    rule: `if (state.isReal && state.turn === 0 && (globalThis.begun = (globalThis.begun ?? 0) + 1) > ${games}) {
      process.getBuiltinModule('node:fs').writeFileSync(${JSON.stringify(sign)}, '');
      for (;;);
    }`,
  });
  const others = process.listeners('SIGINT');
  const run = playtest(...argsFor(module), '--games', '50', '--iterations', '10', '--threads', '1');
  await vi.waitUntil(() => existsSync(sign), { timeout: 50_000 });
  const press = () => process.listeners('SIGINT').find((listener) => !others.includes(listener))!('SIGINT');
  press();
  press();
  const ended = await run;
  expect(process.listeners('SIGINT')).toEqual(others);
  return ended;
}

test('Ctrl-C reports on the games so far, and does not count the one that it cut off', async () => {
  const page = join(newFolder(), 'report.html');
  const { status, stdout } = await interruptAfter(8, (module) => [module, '--json', '--report', page]);
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({
    interrupted: { planned: 100 },
    games: 4,
    played: 8,
    skill: [{ games: 2 }, { games: 2 }],
    failures: [],
  });
  expect(readFileSync(page, 'utf8')).toContain('Stopped after 8 of 100 games: 4 games between equal bots');
});

test('a comparison that is stopped covers the games that both modules have played', async () => {
  const { stdout } = await interruptAfter(5, (module) => [dice(), '--compare', module, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ played: 5, other: { played: 5, failures: [] } });
});

test('Ctrl-C in the first game says so, and writes no page', async () => {
  const page = join(newFolder(), 'report.html');
  const { status, stdout } = await interruptAfter(0, (module) => [module, '--report', page]);
  expect([status, stdout, existsSync(page)]).toEqual([
    130,
    'Stopped before any game had been played.\n',
    false,
  ]);
});

test('a partnership game is reported by team, in words, tables and charts', async () => {
  const module = moduleOf(`import { defineGame, OK } from 'turnsmith';
    export const game = defineGame({
      setup: () => ({ turn: 0 }),
      request: ({ turn }) => (turn < 4 ? { kind: 'action', seat: turn, turn } : null),
      view: (state) => state,
      verify: () => OK,
      apply: ({ turn }) => ({ state: { turn: turn + 1 } }),
      outcome: ({ turn }) => ({ scores: [5, 2, 5, 2], winners: turn < 4 ? [] : [0, 2], teams: [[0, 2], [1, 3]] }),
    });
    export const setup = () => ({});
    export const search = { moves: () => ['play'], guess: (view) => view };`);
  const page = join(newFolder(), 'report.html');
  const { stdout } = await playtest(module, '--games', '10', '--report', page);
  expect(stdout).toMatch(/Does a team have an advantage[^]*Team 1\+3 +0% .* 2\n[^]*leads the next by 3 /);
  expect(readFileSync(page, 'utf8')).toContain('Games won: Team 0+2 100%, Team 1+3 0%');
});

test('an error that a bot only imagines is told, and ends no game', async () => {
  const report = await results(dice({ rule: `if (!state.isReal) throw new Error('Bad guess');` }), 2);
  expect(report).toMatchObject({ finished: 2, failures: [], searchErrors: { games: 4 } });
  expect(verdictOn(report, 'failures')).toMatchObject({
    verdict: 'fault',
    answer: expect.stringContaining('Bad guess'),
  });
});

test('a created project is playtested as it stands', async () => {
  const folder = newFolder();
  cpSync(join(import.meta.dirname, '../../template/src'), folder, { recursive: true });
  const { status, stdout } = await playtest(join(folder, 'rules.ts'), '--games', '2', '--iterations', '10');
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Seat 2 +\d+% \(\d+% to \d+%\)[^]*None of 4 games failed/),
  ]);
});

test('the page has charts, refers to no other file, and keeps a game’s text as text', async () => {
  const file = join(newFolder(), 'new', 'report.html');
  await results(dice({ rest: '"><script>alert(1)' }), 10, '--report', file);
  const page = readFileSync(file, 'utf8');
  expect(page.match(/<svg/g)).toHaveLength(4);
  const { document } = (await import('linkedom')).parseHTML(page);
  expect(document.querySelectorAll('script, link, [src], [href]')).toHaveLength(0);
  expect(document.querySelector('main')!.textContent).toContain('"><script>alert(1)');
});

function moduleOf(source: string): string {
  const path = join(newFolder(), 'game.ts');
  writeFileSync(path, source);
  return path;
}

test.each<[string, () => string[], RegExp]>([
  ['a missing file', () => ['nowhere.ts'], /nowhere\.ts is no file/],
  ['a module with no game', () => [moduleOf('export const rules = 1;')], /must export `game`/],
  ['a syntax error in an import', () => [dice({ rule: 'let = = 1;' })], /Unexpected token.*rules\.ts:2\)/],
  ['a report that would replace a source file', () => [dice(), '--report', dice()], /must end in \.html/],
  ['a game that always throws', () => [dice({ rule: 'null.x;' }), '--games', '1'], /No game came to its end/],
])('%s is refused in one line', async (_, args, message) => {
  const { status, stderr } = await playtest(...args());
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^turnsmith: .+\n$/)]);
  expect(stderr).toMatch(message);
});
