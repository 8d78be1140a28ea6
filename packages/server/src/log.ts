import { messageOf, printable } from '@turnsmith/core';

/** Takes one line of the server's log. */
export type Log = (line: string) => void;

const MAX_LINE = 400;
const QUIET_MS = 10_000;

export function logToConsole(line: string): void {
  console.error(`${new Date().toISOString()} ${line}`);
}

/** Writes printable single lines, and no table's whole id, since that is its invite. */
export class Logger {
  readonly #log: Log;
  readonly #lastSaid = new Map<string, number>();

  constructor(log: Log) {
    this.#log = log;
  }

  say(line: string): void {
    this.#log(printable(line.slice(0, MAX_LINE)));
  }

  ofTable(table: string, what: string): void {
    this.say(`table ${table.slice(0, 8)} ${what}`);
  }

  /** For what may happen many times a second: each `subject` is written once in ten seconds. */
  problem(subject: string, cause: unknown): void {
    const now = Date.now();
    if (now - (this.#lastSaid.get(subject) ?? 0) < QUIET_MS) return;
    this.#lastSaid.set(subject, now);
    this.say(`${subject}: ${messageOf(cause)}`);
  }
}
