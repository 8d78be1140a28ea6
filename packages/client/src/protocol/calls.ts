import { InputError, isVisible, phrase } from '@turnsmith/core';
import * as v from 'valibot';
import { PROTOCOL, type CallName, type Calls } from './messages.js';

const MAX_SEATS = 16;
const MAX_NAME_LENGTH = 100;
const MAX_LISTED = 50;
const MAX_CHOICES = 16;
const MAX_CHOICE_LENGTH = 40;
const MAX_URL_LENGTH = 2000;

/** What a person can get wrong. Any other fault is a program's, and its cause is told in the validator's English. @translate */
const EXPECTED = {
  name: 'Expected a name',
  clock: 'Expected up to 600 minutes with up to 600 incrementSeconds, or up to 14 days',
  text: 'Expected some text',
} as const;

const count = (): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const text = (pattern: RegExp, what: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(pattern, `Expected ${what}`));

function createSchemas(): { readonly [Name in CallName]: v.GenericSchema<unknown, Calls[Name]['ask']> } {
  const table = text(/^[\da-f]{24}$/, 'the 24 hex digits of a table');
  const token = text(/^[\da-f]{48}$/, 'the 48 hex digits of a seat token');
  const label = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
  const name = v.pipe(v.string(), v.trim(), v.check(isVisible, EXPECTED.name), v.maxLength(MAX_NAME_LENGTH));
  const seat = v.object({ name, bot: v.optional(label) });
  const clock = v.union(
    [
      v.strictObject({ minutes: between(0.001, 600), incrementSeconds: v.optional(between(0, 600)) }),
      v.strictObject({ days: between(0.000_001, 14) }),
    ],
    EXPECTED.clock,
  );
  const seated = { table, token, until: v.optional(v.number()) };
  const id = text(/^\w{1,32}$/, 'an id');
  const step = { window: count(), id, mark: count() };
  const word = v.pipe(v.string(), v.maxLength(MAX_CHOICE_LENGTH));
  const choices = v.pipe(v.record(word, v.union([word, v.number(), v.boolean()])), v.maxEntries(MAX_CHOICES));
  const message = v.pipe(
    v.string(),
    v.trim(),
    v.check(isVisible, EXPECTED.text),
    v.check(
      (said) => Array.from(said).length <= PROTOCOL.maxChatLength,
      `Expected at most ${PROTOCOL.maxChatLength} characters`,
    ),
  );
  const endpoint = v.pipe(v.string(), v.maxLength(MAX_URL_LENGTH));
  const keys = v.object({
    p256dh: text(/^[\w-]{87}=?$/, '65 bytes as base64url'),
    auth: text(/^[\w-]{22}={0,2}$/, '16 bytes as base64url'),
  });
  return {
    create: v.object({
      token,
      game: label,
      setup: v.optional(v.unknown()),
      seats: v.pipe(v.array(v.nullable(seat)), v.nonEmpty(), v.maxLength(MAX_SEATS)),
      clock: v.nullish(clock),
      allowHints: v.optional(v.boolean()),
      drawOrder: v.optional(v.boolean()),
      listed: v.optional(v.boolean()),
      choices: v.optional(choices),
    }),
    describe: v.object({
      tables: v.pipe(v.array(v.object({ table, token: v.optional(token) })), v.maxLength(MAX_LISTED)),
    }),
    listOpen: v.object({ game: v.optional(label) }),
    claim: v.object({ ...seated, name, seat: v.optional(count()) }),
    setSeat: v.object({ ...seated, seat: count(), bot: v.nullable(v.object({ name, bot: label })) }),
    setListed: v.object({ ...seated, isListed: v.boolean() }),
    start: v.object(seated),
    leave: v.object(seated),
    return: v.object(seated),
    resign: v.object(seated),
    callOff: v.object(seated),
    handOver: v.object({ ...seated, seat: count() }),
    askForSeat: v.object({ ...seated, seat: count() }),
    withdrawSeatRequest: v.object(seated),
    answerSeatRequest: v.object({ ...seated, code: text(/^\d{4}$/, 'four digits'), isAgreed: v.boolean() }),
    say: v.object({ ...seated, id, text: message }),
    eraseChat: v.object(seated),
    subscribe: v.object({
      tables: v.pipe(v.array(v.object(seated)), v.maxLength(MAX_LISTED)),
      address: v.object({ endpoint, keys }),
    }),
    unsubscribe: v.object({ endpoint }),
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
  const place = (v.getDotPath(issue) ?? name).slice(0, 60);
  const cause = phrase(issue.message.slice(0, 120));
  throw new InputError('bad-message', phrase('“{place}” is wrong. {cause}.', { place, cause }));
}
