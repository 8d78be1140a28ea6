import { InvalidArgumentError, Option } from 'commander';
import * as v from 'valibot';
import { databaseOfEnvironment, defaultDatabase } from '../environment.js';
import { DATABASE, numberIn } from '../options.js';
import type { ServeOptions } from '../serve-app.js';

/** A commander parser that holds a flag to the same rule as the option that it sets. */
export function textFor<Value>(schema: v.GenericSchema<unknown, Value>): (written: unknown) => Value {
  return (written) => {
    const { success, output, issues } = v.safeParse(schema, written);
    if (success) return output;
    throw new InvalidArgumentError(`Give ${issues[0].message}.`);
  };
}

export function numberFor(schema: v.GenericSchema<unknown, number>): (written: string) => number {
  return (written) => textFor(schema)(numberIn(written));
}

export interface DatabaseFlag {
  readonly database?: string;
}

export function databaseFlag(): Option {
  return new Option(
    '--database <path|url>',
    'an SQLite file or a postgres:// URL (default: TURNSMITH_DATABASE, or else a file in your data folder)',
  ).argParser(textFor(DATABASE));
}

/** The database that `serve` would open with this flag. */
export function databaseOf(flags: DatabaseFlag, options: ServeOptions): string {
  return flags.database ?? options.database ?? databaseOfEnvironment() ?? defaultDatabase(options.name);
}
