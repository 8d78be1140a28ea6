import { setImmediate } from 'node:timers/promises';
import { printJson, printLines, wholeNumber } from '@turnsmith/command-line';
import { DUNGEON_DEFAULTS, generateDungeon, type ConnectionStyle } from '@turnsmith/delve';
import { Command, Option } from 'commander';

interface Options {
  readonly seed: number;
  readonly count: number;
  readonly width: number;
  readonly height: number;
  readonly connection: ConnectionStyle;
  readonly json?: boolean;
}

const MOST_DUNGEONS = 100_000;
const LAST_SEED = Number.MAX_SAFE_INTEGER - MOST_DUNGEONS;
const side = wholeNumber(1, 512);

async function printDungeons({ seed: first, count, json, ...shape }: Options): Promise<void> {
  for (let seed = first; seed < first + count; seed++) {
    const { rows } = generateDungeon({ ...shape, seed });
    if (json) printJson({ seed, rows });
    else printLines(seed === first ? rows : ['', ...rows]);
    // Lets the output drain, and lets a reader that has seen enough end the run.
    await setImmediate();
  }
}

export function dungeonCommand(): Command {
  return new Command('dungeon')
    .description('print Delve dungeons: # rock, . floor, @ hero, > goal, k key, c chest, m monster')
    .option('--seed <n>', 'the seed of the first dungeon', wholeNumber(-LAST_SEED, LAST_SEED), 1)
    .option('--count <n>', 'how many to print, from one seed after another', wholeNumber(1, MOST_DUNGEONS), 1)
    .option('--width <n>', 'tiles across', side, DUNGEON_DEFAULTS.width)
    .option('--height <n>', 'tiles down', side, DUNGEON_DEFAULTS.height)
    .addOption(
      new Option('--connection <style>', 'how rooms are joined')
        .choices(['winding', 'corridors'])
        .default(DUNGEON_DEFAULTS.connection),
    )
    .option('--json', 'print one line of JSON for each dungeon')
    .action(printDungeons);
}
