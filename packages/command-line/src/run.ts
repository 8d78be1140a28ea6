import { InputError, messageOf, printable } from '@turnsmith/core';
import { CommanderError, type Command } from 'commander';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'A part of this path is not a folder.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  ENAMETOOLONG: 'The name is too long.',
  ELOOP: 'The path is a loop of links.',
};

/** The code that the operating system gave an error, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

/** An error of the operating system as a sentence; `undefined` for any other error. */
export function describeSystemError(error: unknown): string | undefined {
  const code = systemCodeOf(error);
  return code && (CAUSES[code] ?? `The system reports ${code}.`);
}

const BAD_INPUT = 1;
const BAD_USAGE = 2;

function complain(name: string, message: string): void {
  process.stderr.write(`${name}: ${printable(message.trim().replace(/\s*\n\s*/g, ' '))}\n`);
}

/** `addCommand` passes no setting on, so each command is told how to fail. */
function reportAlike(command: Command, name: string): void {
  command.exitOverride().configureOutput({
    outputError: (message) => complain(name, message.replace(/^error: /, '')),
  });
  for (const inner of command.commands) reportAlike(inner, name);
}

/** `help play inlay` as `play inlay --help`. Commander's own `help` reads one name, and ignores a wrong one. */
function withHelpResolved(program: Command, args: readonly string[]): readonly string[] {
  if (args.length > 0 && args[0] !== 'help') return args;
  const names = args.slice(1).filter((name) => name !== 'help' && !name.startsWith('-'));
  names.reduce((parent, name, depth) => {
    const command = parent.commands.find((known) => known.name() === name);
    return command ?? program.error(`unknown command '${names.slice(0, depth + 1).join(' ')}'`);
  }, program);
  return [...names, '--help'];
}

function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const cause = messageOf(error);
  return describeSystemError(error) ?? `Something went wrong: ${cause}`;
}

/**
 * Runs one of the program's commands and resolves with the exit status. Whatever a command throws becomes one line
 * on standard error: status 2 for a wrong command line, 1 for anything else.
 */
export async function runCommandLine(program: Command, args: readonly string[]): Promise<number> {
  const name = program.name();
  reportAlike(program, name);
  try {
    await program.parseAsync(withHelpResolved(program, args), { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) {
      // A parser's error that is thrown from an action has not been through commander's output.
      if (error.name === 'InvalidArgumentError') complain(name, error.message);
      return error.exitCode === 0 ? 0 : BAD_USAGE;
    }
    complain(name, explain(error));
    if (process.env.TURNSMITH_DEBUG) console.error(error);
    return BAD_INPUT;
  }
}

/** A reader that has seen enough, as `head` has, is no fault. Any other failure to print is one. */
export function endQuietlyOnClosedPipe(name: string): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    complain(name, `Cannot write the output: ${explain(error)}`);
    process.exit(BAD_INPUT);
  });
  process.stderr.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(BAD_INPUT);
  });
}
