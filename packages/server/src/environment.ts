// What a server takes from its environment, where no option or flag says otherwise.
import { join } from 'node:path';
import { InputError } from '@turnsmith/core';
import envPaths from 'env-paths';
import * as v from 'valibot';
import { numberIn, PORT } from './options.js';

/** An app's name, as it suits a folder or a command. */
export function slugOf(name: string): string {
  return name.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, '-');
}

export function databaseOfEnvironment(): string | undefined {
  return process.env.TURNSMITH_DATABASE || undefined;
}

export function defaultDatabase(name: string): string {
  return join(envPaths(slugOf(name), { suffix: '' }).data, 'tables.db');
}

export function portOfEnvironment(): number | undefined {
  const written = process.env.PORT;
  if (!written) return undefined;
  const { success, output, issues } = v.safeParse(PORT, numberIn(written));
  if (success) return output;
  throw new InputError(
    'bad-option',
    `The environment variable PORT must be ${issues[0].message}, not “${written}”.`,
  );
}
