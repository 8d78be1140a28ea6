// Checks what a host's code passes in. An option that is `undefined` counts as left out.
import { inspect } from 'node:util';
import { InputError } from '@turnsmith/core';
import * as v from 'valibot';
import { DEFAULT_LIMITS, type Limits } from './limits.js';

/** Each schema's message completes "… must be". */
type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2_000_000_000;

function numberThat(expected: string, holds: (value: number) => boolean): Schema<number> {
  return v.pipe(v.number(expected), v.check(holds, expected));
}

function countFrom(least: number): Schema<number> {
  return numberThat(
    `a whole number from ${least}, or Infinity`,
    (value) => value >= least && (Number.isInteger(value) || value === Infinity),
  );
}

function millisecondsFrom(least: number): Schema<number> {
  return numberThat(`a number from ${least} to ${MAX_TIMER_MS}`, (ms) => ms >= least && ms <= MAX_TIMER_MS);
}

function wholeNumberTo(most: number): Schema<number> {
  return numberThat(
    `a whole number from 0 to ${most}`,
    (value) => Number.isInteger(value) && value >= 0 && value <= most,
  );
}

export function text(expected: string): Schema<string> {
  return v.pipe(v.string(expected), v.regex(/\S/, expected));
}

function listOf<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.array(item, 'an array');
}

export const LIMIT_SCHEMAS: Readonly<Record<keyof Limits, Schema<number>>> = {
  connectionsPerAddress: countFrom(1),
  tablesPerAddress: countFrom(0),
  // At a lower rate, the burst would not hold one call.
  callsPerSecond: numberThat('a number from 0.2, or Infinity', (rate) => rate >= 0.2),
  windowsPerConnection: countFrom(1),
  onlookersPerTable: countFrom(0),
  movesPerTable: countFrom(1),
  botTimeMs: millisecondsFrom(1),
  ruleTimeMs: millisecondsFrom(1),
  lostSeatWaitMs: millisecondsFrom(0),
  lostSeatLongWaitMs: millisecondsFrom(0),
  retentionDays: numberThat('a number above 0, or Infinity', (days) => days > 0),
  backlogBytes: countFrom(1),
};

const AN_ORIGIN = 'an origin such as https://example.org';

/** Gives it as a browser would send it. */
export const ORIGIN: Schema<string> = v.pipe(
  v.string(AN_ORIGIN),
  v.check((given) => URL.canParse(given) && /^[^/]+:\/\/[^/*][^*]*$/.test(given), AN_ORIGIN),
  v.transform((given) => {
    const { protocol, host } = new URL(given);
    return `${protocol}//${host}`;
  }),
);
export const PORT: Schema<number> = wholeNumberTo(65_535);
export const PROXIES: Schema<number> = wholeNumberTo(10);
// Node would take an empty host for every address of the machine.
export const HOST: Schema<string> = text('an address such as 127.0.0.1');
export const DATABASE: Schema<string> = text('the path of a file, or a postgres:// URL');

const ADDRESS = v.object({ port: PORT, host: v.optional(HOST) }, 'an object');
const GAME = v.object({ setup: v.function() });
const BOTS = v.object(
  {
    module: v.instance(URL, 'a URL, such as new URL("./bots.js", import.meta.url)'),
    names: v.pipe(listOf(text('a name')), v.nonEmpty('an array of at least one name')),
    standIn: v.optional(text('a name')),
  },
  'an object',
);
const A_GAME = v.custom((value) => v.is(GAME, value), 'a game');
const HOSTED_GAME = v.lazy((value) =>
  value instanceof Object && 'game' in value
    ? v.object({ game: A_GAME, title: v.optional(text('a name')), bots: v.optional(BOTS) })
    : A_GAME,
);
const LIMITS = v.strictObject(
  Object.fromEntries(Object.entries(LIMIT_SCHEMAS).map(([name, schema]) => [name, v.optional(schema)])),
  'an object',
);
const A_SOURCE = 'one source, such as https://fonts.example.org';
const POLICY = v.record(
  v.pipe(v.string(), v.regex(/^[a-z]+(-[a-z]+)*$/, 'a directive, such as font-src')),
  v.optional(listOf(v.pipe(v.string(A_SOURCE), v.regex(/^[\x21-\x2b\x2d-\x3a\x3c-\x7e]+$/, A_SOURCE)))),
  'an object',
);

const SWITCH = v.optional(v.boolean('true or false'));

const SHARED = {
  games: v.pipe(listOf(HOSTED_GAME), v.nonEmpty('an array of at least one game')),
  proxies: v.optional(PROXIES),
  origins: v.optional(listOf(ORIGIN)),
  limits: v.optional(LIMITS),
  botPauseMs: v.optional(millisecondsFrom(0)),
  log: v.optional(v.function('a function')),
  metrics: v.optional(ADDRESS),
  chat: SWITCH,
  openTables: SWITCH,
  push: SWITCH,
};
const OPTIONS = {
  createGameServer: v.object({ ...SHARED, database: DATABASE }, 'an object'),
  listen: ADDRESS,
  serveApp: v.object(
    {
      ...SHARED,
      app: v.union([text('a folder'), v.instance(URL)], 'a folder’s path or URL'),
      name: text('a name'),
      database: v.optional(DATABASE),
      host: v.optional(HOST),
      port: v.optional(PORT),
      allowedSources: v.optional(POLICY),
    },
    'an object',
  ),
};

function describe(caller: string, issue: v.BaseIssue<unknown>): string {
  const option = v.getDotPath(issue);
  if (option === null) return `${caller} needs an object of options.`;
  if (issue.expected === 'never')
    return `There is no option ${option}. The limits are ${Object.keys(LIMIT_SCHEMAS).join(', ')}.`;
  if (issue.input === undefined) return `${caller} needs the option ${option}.`;
  // A database's address may hold a password.
  const given = option === 'database' ? '' : `, not ${inspect(issue.input, { depth: 0 }).slice(0, 80)}`;
  return `The option ${option} must be ${issue.message}${given}.`;
}

/** Throws an `InputError` that names the first option which is wrong. */
export function checkOptions(caller: 'createGameServer' | 'listen' | 'serveApp', options: unknown): void {
  const { issues } = v.safeParse(OPTIONS[caller], options, { abortEarly: true });
  if (issues) throw new InputError('bad-option', describe(caller, issues[0]));
}

/** The members of `options` that are given, so that spreading them hides no default. */
export function givenOf<Options extends object>(options: Options | undefined): Partial<Options> {
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as Partial<Options>;
}

export function limitsOf(given: Partial<Limits> | undefined): Limits {
  return { ...DEFAULT_LIMITS, ...givenOf(given) };
}

export function originsOf(given: readonly string[] = []): string[] {
  return given.map((origin) => v.parse(ORIGIN, origin));
}

/** A number from a flag or the environment. Any other text gives `NaN`, though `Number` would take '' or '0x10'. */
export function numberIn(written: string): number {
  return /^(\d+(\.\d+)?|Infinity)$/.test(written) ? Number(written) : Number.NaN;
}
