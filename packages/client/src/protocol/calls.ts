import { InputError, isVisible } from '@turnsmith/core';
import * as v from 'valibot';
import type { CallName, Calls } from './messages.js';

const MAX_SEATS = 16;
const MAX_NAME_LENGTH = 100;
const MAX_LISTED = 50;

const count = (): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const text = (pattern: RegExp, what: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(pattern, `Expected ${what}`));

function createSchemas(): { readonly [Name in CallName]: v.GenericSchema<unknown, Calls[Name]['ask']> } {
  const table = text(/^[\da-f]{24}$/, 'the 24 hex digits of a table');
  const token = text(/^[\da-f]{48}$/, 'the 48 hex digits of a seat token');
  const label = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
  const name = v.pipe(
    v.string(),
    v.trim(),
    v.check(isVisible, 'Expected a name'),
    v.maxLength(MAX_NAME_LENGTH),
  );
  const seat = v.object({ name, bot: v.optional(label) });
  const clock = v.union(
    [
      v.strictObject({ minutes: between(0.001, 600), incrementSeconds: v.optional(between(0, 600)) }),
      v.strictObject({ days: between(0.000_001, 14) }),
    ],
    'Expected up to 600 minutes with up to 600 incrementSeconds, or up to 14 days',
  );
  const seated = { table, token };
  const step = { window: count(), id: text(/^\w{1,32}$/, 'an id'), mark: count() };
  return {
    create: v.object({
      token,
      game: label,
      setup: v.optional(v.unknown()),
      seats: v.pipe(v.array(v.nullable(seat)), v.nonEmpty(), v.maxLength(MAX_SEATS)),
      clock: v.nullish(clock),
      allowHints: v.optional(v.boolean()),
    }),
    describe: v.object({
      tables: v.pipe(v.array(v.object({ table, token: v.optional(token) })), v.maxLength(MAX_LISTED)),
    }),
    claim: v.object({ ...seated, name, seat: v.optional(count()) }),
    setSeat: v.object({ ...seated, seat: count(), bot: v.nullable(v.object({ name, bot: label })) }),
    leave: v.object(seated),
    return: v.object(seated),
    resign: v.object(seated),
    callOff: v.object(seated),
    handOver: v.object({ ...seated, seat: count() }),
    rematch: v.object(seated),
    declineRematch: v.object(seated),
    record: v.object({ table }),
    watch: v.object({
      window: count(),
      table,
      token: v.optional(token),
      game: label,
      rulesVersion: count(),
      since: v.optional(v.object({ ply: count(), stamp: v.number(), moveCount: count() })),
    }),
    unwatch: v.object({ window: count() }),
    move: v.object({ ...step, turn: v.number(), move: v.unknown(), seenPly: v.optional(v.number()) }),
    undo: v.object(step),
    redo: v.object(step),
    ping: v.object({}),
  };
}

const SCHEMAS = /* @__PURE__ */ createSchemas();

/** Checks a client's call against the protocol's schemas, or throws an `InputError` that names the fault. */
export function parseCall<Name extends CallName>(name: Name, ask: unknown): Calls[Name]['ask'] {
  if (typeof name !== 'string' || !Object.hasOwn(SCHEMAS, name))
    throw new InputError('bad-message', 'The server knows no such call.');
  const result = v.safeParse(SCHEMAS[name], ask, { abortEarly: true });
  if (result.success) return result.output as Calls[Name]['ask'];
  const [issue] = result.issues;
  const place = v.getDotPath(issue) ?? name;
  throw new InputError('bad-message', `“${place.slice(0, 60)}” is wrong. ${issue.message.slice(0, 120)}.`);
}
