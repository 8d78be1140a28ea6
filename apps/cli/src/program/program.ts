import { runCommandLine } from '@turnsmith/command-line';
import { Command } from 'commander';
import { version } from '../../../../package.json';

/** Runs `turnsmith` with these commands, and resolves with the exit status. */
export function runProgram(args: readonly string[], commands: readonly Command[]): Promise<number> {
  const program = new Command('turnsmith')
    .description('Play Inlay and Delve, and work with their records, decks, bots and dungeons.')
    .version(version);
  for (const command of commands) program.addCommand(command);
  return runCommandLine(program, args);
}
