import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printJson, printLines, wholeNumber } from '@turnsmith/command-line';
import { InputError, printable, writeRecord } from '@turnsmith/core';
import { compare, findingsOf, reportOf, trialsOf } from '@turnsmith/search/playtest';
import type { Plan, PlaytestReport, Trial, TrialResult } from '@turnsmith/search/playtest';
import { Command } from 'commander';
import { summaryLines, type Results } from './results.js';
import { runTrials } from './run-trials.js';

interface Flags extends Plan {
  readonly compare?: string;
  readonly report?: string;
  readonly failures: string;
  readonly threads?: number;
  readonly timeout: number;
  readonly json?: boolean;
}

/** The status that shells expect after Ctrl-C. */
const INTERRUPTED = 130;

/** Before any game is played, so that a slip of the keyboard costs no wait and no source file. */
function checkPaths(modules: readonly string[], report: string | undefined): void {
  for (const path of modules) {
    if (!existsSync(path) || !statSync(path).isFile())
      throw new InputError(
        'no-module',
        `${path} is no file. Give a module that exports game, setup and search.`,
      );
  }
  if (report === undefined) return;
  if (!/\.html?$/i.test(report))
    throw new InputError(
      'bad-report',
      `The report is a web page, so its name must end in .html, unlike ${report}.`,
    );
  mkdirSync(dirname(report), { recursive: true });
}

function reportSavingFailures(plan: Plan, results: readonly TrialResult[], folder: string): PlaytestReport {
  const files = new Map<Trial, string>();
  for (const { trial, failure } of results) {
    if (!failure?.record) continue;
    const file = join(folder, `${trial.seed}-${trial.rivals}.json`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, writeRecord(failure.record));
    files.set(trial, file);
  }
  return reportOf(plan, results, (trial) => files.get(trial));
}

async function playtest(module: string, flags: Flags, script: URL, signal: AbortSignal): Promise<Results> {
  const { seed, iterations, maxMoves, threads, timeout: timeoutMs } = flags;
  const modules = flags.compare === undefined ? [module] : [module, flags.compare];
  checkPaths(modules, flags.report);
  const trials = trialsOf({ games: flags.games, seed, iterations, maxMoves });
  const [own = [], others] = await runTrials(modules, trials, { script, threads, timeoutMs, signal });
  const games = own.filter(({ trial }) => trial.rivals === 'strong').length;
  const plan = { games, seed, iterations, maxMoves };
  const report = {
    module,
    ...(own.length < trials.length && { interrupted: { planned: trials.length } }),
    ...reportSavingFailures(plan, own, flags.failures),
  };
  if (!others) return { ...report, findings: findingsOf(report) };
  const other = {
    module: flags.compare!,
    ...reportSavingFailures(plan, others, join(flags.failures, 'other')),
  };
  const comparison = compare(own, others);
  return { ...report, findings: findingsOf(report, { other, comparison }), other, comparison };
}

async function print(results: Results, { json, report }: Flags): Promise<void> {
  if (json) printJson(results);
  else if (results.played === 0) printLines(['Stopped before any game had been played.']);
  else printLines(summaryLines(results));
  // An earlier page is worth more than an empty one.
  if (report === undefined || results.played === 0) return;
  // Nothing else needs the chart library.
  writeFileSync(report, (await import('./page.js')).pageOf(results));
  if (!json) printLines(['', printable(`The report is in ${report}`)]);
}

/** A script that runs a playtest must learn of a failing game, under either set of rules. */
function throwIfAnyFailed(results: Results): void {
  if (results.finished === 0)
    throw new InputError('no-game-ended', `No game came to its end. ${results.failures[0]!.message}`);
  for (const { module, failures, played } of results.other ? [results, results.other] : [results]) {
    if (!failures[0]) continue;
    const count = `${failures.length} of ${played} games of ${module} failed.`;
    throw new InputError('games-failed', `${count} The first: ${failures[0].message}`);
  }
}

/** `turnsmith playtest`. `workerScript` is the built form of worker.ts. */
export function playtestCommand(workerScript: URL = new URL('playtest-worker.js', import.meta.url)): Command {
  return new Command('playtest')
    .description('let bots play your own game, and report on its balance')
    .argument('<module>', 'a JavaScript or TypeScript file that exports game, setup(seed) and search')
    .option('--games <n>', 'games between equal bots; as many again test skill', wholeNumber(1, 100_000), 200)
    .option(
      '--seed <n>',
      'decides the deals and the bots’ chance',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      1,
    )
    .option('--iterations <n>', 'the strong bot’s search for each move', wholeNumber(1, 10_000_000), 200)
    .option('--compare <module>', 'the same game with a rule changed, to play on the same seeds')
    .option('--report <file.html>', 'also write a page with charts')
    .option('--failures <folder>', 'where the records of failing games go', 'playtest-failures')
    .option('--max-moves <n>', 'a longer game has stalled', wholeNumber(1, 50_000), 2000)
    .option('--timeout <ms>', 'a game whose move takes longer has hung', wholeNumber(1, 3_600_000), 60_000)
    .option('--threads <n>', 'games to play at once (default: one for each core)', wholeNumber(1, 256))
    .option('--json', 'print the results as JSON')
    .action(async (module: string, flags: Flags) => {
      const interruption = new AbortController();
      const interrupt = (): void => interruption.abort();
      // It listens until all is printed, because npm passes one Ctrl-C on a second time.
      process.on('SIGINT', interrupt);
      try {
        const results = await playtest(module, flags, workerScript, interruption.signal);
        await print(results, flags);
        if (results.interrupted) process.exitCode = INTERRUPTED;
        else throwIfAnyFailed(results);
      } finally {
        process.off('SIGINT', interrupt);
      }
    });
}
