import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { wholeNumber } from '@turnsmith/command-line';
import { InputError, printable, Replay } from '@turnsmith/core';
import type { ActionConstructors, Game, GameRecord } from '@turnsmith/core';
import { Option, type Command } from 'commander';
import { readRecordFile } from '../replay/record-file.js';
import { readUserFile } from '../program/read-file.js';
import { requireTerminal, runOnTerminal, type TerminalHost } from '../terminal/terminal.js';
import { GameWindow, type GameScreen } from './game-window.js';
import { SaveFile } from './save-file.js';

/** The options that both games take. */
export interface PlayOptions {
  readonly seed?: number;
  readonly resume?: string;
  readonly save?: string;
  readonly pace: number;
}

/** Adds the options that both games take. `setup` names the game's own that a resumed game has settled. */
export function withPlayOptions(command: Command, setup: string[], pace: Option): Command {
  return command
    .option('--seed <n>', 'decides all chance (default: a random one)', wholeNumber(0, 2 ** 32 - 1))
    .addOption(new Option('--resume <file>', 'continue a saved game').conflicts(['seed', ...setup]))
    .option('--save <file>', 'where to save (default: the resumed file, or a new one in this folder)')
    .addOption(pace.argParser(wholeNumber(0, 10_000)));
}

/** Reads and verifies a saved game of `game`. */
export function readSavedGame(path: string, game: Game): Promise<GameRecord> {
  return readUserFile(path, (bytes) => {
    const record = readRecordFile(bytes);
    if (record.game === game.id) return new Replay(game, record).record;
    throw new InputError(
      'wrong-game',
      `This is a game of ${record.game}. Use “turnsmith play ${record.game}”.`,
    );
  });
}

export function chooseSaveFile(game: string, { save, resume }: PlayOptions): SaveFile {
  const isResumedFile = save !== undefined && resume !== undefined && resolve(save) === resolve(resume);
  if (save !== undefined && !isResumedFile) return SaveFile.named(save);
  return (resume === undefined ? null : SaveFile.continuing(resume)) ?? SaveFile.fresh(game);
}

function asArgument(path: string): string {
  const safe = printable(path.replace(/^-/, './-'));
  if (process.platform === 'win32') return `"${safe}"`;
  return /^[\w./-]+$/.test(safe) ? safe : `'${safe.replaceAll("'", `'\\''`)}'`;
}

function closingLines<C extends ActionConstructors>(game: GameScreen<C>, wanted: SaveFile): string[] {
  const { record, session, saveProblem } = game.running;
  const isOver = session.state.request === null;
  const lines = isOver ? [...game.scoreSheet(), ''] : [];
  let file = wanted;
  const problem = saveProblem || (!file.exists && record.moves.length > 0) ? file.save(record) : null;
  if (problem) {
    lines.push(printable(`The game could not be saved in ${file.path}: ${problem}`));
    file = SaveFile.fresh(record.game, tmpdir());
    if (file.save(record)) return lines;
  }
  if (!file.exists) return ['No move was made, so nothing was saved.'];
  const path = asArgument(file.path);
  const next = isOver
    ? `To see the result again: turnsmith replay ${path}`
    : `To resume: turnsmith play ${record.game} --resume ${path}`;
  return [...lines, `Saved in ${printable(file.path)}, which the web app can import too.`, next];
}

/** Plays at the terminal until the user leaves, and then says where the game is, even after a crash. */
export async function playInTerminal<C extends ActionConstructors>(
  game: GameScreen<C>,
  file: SaveFile,
  host: TerminalHost,
): Promise<void> {
  requireTerminal(host);
  try {
    const ended = runOnTerminal(new GameWindow(game), host);
    game.running.start();
    process.exitCode = await ended;
  } finally {
    game.running.close();
    host.stdout.write(`${closingLines(game, file).join('\n')}\n`);
  }
}
