import { randomInt } from 'node:crypto';
import { wholeNumber } from '@turnsmith/command-line';
import type { SeatInfo, SessionStart } from '@turnsmith/core';
import { inlay, SOLO_LEVELS, type Inlay, type SoloLevel } from '@turnsmith/inlay';
import { Command, Option } from 'commander';
import { readDeckFile } from '../deck/deck-command.js';
import { chooseSaveFile, readSavedGame, playInTerminal, withPlayOptions } from '../play/play-in-terminal.js';
import type { PlayOptions } from '../play/play-in-terminal.js';
import { readUserFile } from '../program/read-file.js';
import type { TerminalHost } from '../terminal/terminal.js';
import { InlayScreen } from './inlay-screen.js';
import { botsOf, parseSeats, relayRefusal, resumedSeats } from './seats.js';

interface Options extends PlayOptions {
  readonly seats?: SeatInfo[];
  readonly solo?: SoloLevel;
  readonly deck?: string;
  readonly pieces?: number;
}

async function prepare(options: Options): Promise<{ start: SessionStart<Inlay>; seats: SeatInfo[] }> {
  const { resume, solo, seed = randomInt(2 ** 32) } = options;
  if (resume !== undefined) {
    const record = await readSavedGame(resume, inlay);
    return { start: { record }, seats: resumedSeats(record, options.seats) };
  }
  const seats = options.seats ?? parseSeats(solo ? 'human' : 'human,easy');
  const players = seats.length;
  const deck =
    options.deck === undefined
      ? undefined
      : await readUserFile(options.deck, (bytes) => readDeckFile(bytes, players));
  return { start: { setup: { players, seed, deck, level: solo, piecesPerShape: options.pieces } }, seats };
}

export function playInlayCommand(host: TerminalHost): Command {
  const command = new Command('inlay')
    .description('fill puzzles with pieces, against people, bots or the solo opponent')
    .option(
      '--seats <list>',
      'one to five of human, easy, medium, hard and expert, each with an optional NAME= (default: human,easy)',
      parseSeats,
    )
    .addOption(
      new Option('--solo [level]', 'the solo game').choices(SOLO_LEVELS).preset('normal').conflicts('seats'),
    )
    .option('--deck <file>', 'your own puzzles (default: the built-in deck)')
    .option('--pieces <n>', 'pieces of each shape (default: 15)', wholeNumber(4, 999));
  command.addOption(new Option('--relay').hideHelp()).on('option:relay', () => {
    throw relayRefusal();
  });
  const pace = new Option('--pace <ms>', 'the pause before each move of a bot').default(800);
  return withPlayOptions(command, ['solo', 'deck', 'pieces'], pace).action(async (options: Options) => {
    const file = chooseSaveFile('inlay', options);
    const { start, seats } = await prepare(options);
    await playInTerminal(
      new InlayScreen({ start, file, pace: options.pace }, seats, botsOf(seats)),
      file,
      host,
    );
  });
}
