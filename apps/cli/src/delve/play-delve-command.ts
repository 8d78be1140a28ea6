import { randomInt } from 'node:crypto';
import { wholeNumber } from '@turnsmith/command-line';
import { delve, readMap } from '@turnsmith/delve';
import { Command, Option } from 'commander';
import { chooseSaveFile, readSavedGame, playInTerminal, withPlayOptions } from '../play/play-in-terminal.js';
import type { PlayOptions } from '../play/play-in-terminal.js';
import { readUserFile } from '../program/read-file.js';
import type { TerminalHost } from '../terminal/terminal.js';
import { DelveScreen } from './delve-screen.js';

interface Options extends PlayOptions {
  readonly map?: string;
  readonly lives?: number;
  readonly solidChests?: boolean;
}

export function playDelveCommand(host: TerminalHost): Command {
  const command = new Command('delve')
    .description('find the stairs out of a dark dungeon')
    .option('--map <file>', 'a dungeon in text form (default: one generated from the seed)')
    .option('--lives <n>', 'the hero’s lives (default: 3)', wholeNumber(1, 99))
    .option('--solid-chests', 'open chests from beside them');
  const pace = new Option('--pace <ms>', 'the time for each step of a long walk').default(45);
  return withPlayOptions(command, ['map', 'lives', 'solidChests'], pace).action(async (options: Options) => {
    const { resume, seed = randomInt(2 ** 32), lives, solidChests } = options;
    const file = chooseSaveFile('delve', options);
    const map = options.map === undefined ? undefined : await readUserFile(options.map, readMap);
    const start =
      resume === undefined
        ? { setup: { seed, map, lives, solidChests } }
        : { record: await readSavedGame(resume, delve) };
    await playInTerminal(new DelveScreen({ start, file, pace: options.pace }), file, host);
  });
}
