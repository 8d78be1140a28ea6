import { existsSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { printJson, printLines, wholeNumber } from '@turnsmith/command-line';
import { InputError } from '@turnsmith/core';
import { inlay, readDeck, SOLO_LEVELS, type SoloLevel } from '@turnsmith/inlay';
import { INLAY_BOT_LEVELS } from '@turnsmith/inlay/bots';
import { Command, InvalidArgumentError, Option } from 'commander';
import { readUserFile } from '../program/read-file.js';
import { playTournament, type ArenaSettings } from './tournament.js';
import type { Entrant } from './protocol.js';
import { reportLines, reportOf } from './report.js';

interface ArenaOptions {
  readonly games: number;
  readonly seed: number;
  readonly deck?: string;
  readonly pieces: number;
  readonly level?: SoloLevel;
  readonly relay?: boolean;
  readonly threads?: number;
  readonly timeout: number;
  readonly json?: boolean;
}

const MAX_BOTS = 5;
const RELAY_BOTS = [5, 6];

function entrantOf(name: string): Entrant {
  const level = INLAY_BOT_LEVELS.find((known) => known === name.toLowerCase());
  if (level) return { name: level, level };
  if (existsSync(name) && statSync(name).isFile()) return { name, url: pathToFileURL(name).href };
  throw new InputError(
    'unknown-bot',
    `"${name}" is no bot. Give easy, medium, hard, expert or the path of a module.`,
  );
}

function checkSeats(count: number, relay: boolean = false): void {
  if (relay && !RELAY_BOTS.includes(count)) {
    throw new InputError('bad-setup', `Relay seats ${RELAY_BOTS.join(' or ')} bots, not ${count}.`);
  }
  if (!relay && count > MAX_BOTS) {
    const advice = RELAY_BOTS.includes(count) ? ' Six can play with --relay.' : '';
    throw new InputError('too-many-bots', `A game seats 1 to ${MAX_BOTS} bots, not ${count}.${advice}`);
  }
}

async function settingsOf(
  bots: string,
  { deck, pieces, level, relay, seed, timeout }: ArenaOptions,
): Promise<ArenaSettings> {
  const entrants = bots.split(',').map((name) => entrantOf(name.trim()));
  checkSeats(entrants.length, relay);
  if (level !== undefined && entrants.length > 1) {
    throw new InvalidArgumentError('--level sets the solo opponent, so it needs a single bot.');
  }
  const setup = inlay.parseSetup({
    players: entrants.length,
    piecesPerShape: pieces,
    level,
    relay,
    deck: deck === undefined ? undefined : await readUserFile(deck, readDeck),
  });
  return { entrants, setup, seed, timeoutMs: timeout };
}

/** `turnsmith arena`. `workerScript` is the built form of worker.ts. */
export function arenaCommand(workerScript: URL = new URL('arena-worker.js', import.meta.url)): Command {
  return new Command('arena')
    .description('let Inlay bots play each other, and compare them')
    .argument('<bots>', '1 to 5, joined by commas: easy, medium, hard, expert or the path of a module')
    .option('--games <n>', 'games to play', wholeNumber(1, 100_000), 100)
    .option(
      '--seed <n>',
      'decides the deals and the bots’ chance',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      1,
    )
    .option('--deck <file>', 'a deck to play with')
    .option('--pieces <n>', 'pieces of each shape', wholeNumber(4, 1_000_000), 15)
    .addOption(
      new Option('--level <level>', 'the solo opponent of a single bot (default: normal)').choices(
        SOLO_LEVELS,
      ),
    )
    .option('--relay', 'play Relay, with two turns at once: 5 or 6 bots')
    .option('--threads <n>', 'games to play at once (default: one for each core)', wholeNumber(1, 256))
    .option('--timeout <ms>', 'how long a module may think about a move', wholeNumber(1, 3_600_000), 5000)
    .option('--json', 'print the results as JSON')
    .action(async (bots: string, options: ArenaOptions) => {
      const settings = await settingsOf(bots, options);
      const results = await playTournament(settings, options.games, workerScript, options.threads);
      const report = reportOf(settings, results);
      if (options.json) printJson(report);
      else printLines(reportLines(report));
    });
}
