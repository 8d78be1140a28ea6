import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameSessionManager, InputError, readRecord, Replay, writeRecord } from '../index.js';
import { climb, ladder, steadyClimber } from '../test-support/ladder.js';

const seats = [{ name: 'Zoë <b>' }, { name: 'Bot', bot: 'steady' }];
const session = new GameSessionManager({
  game: ladder,
  setup: { top: 48 },
  players: [steadyClimber, steadyClimber],
  seats,
});
const heights = [session.view(0).heights];
session.moves$.subscribe(() => heights.push(session.view(0).heights));
await session.run();
const { record } = session;
const text = writeRecord(record);
const open = (file: string | Uint8Array) =>
  new Replay(ladder, readRecord(file, { games: ['ladder', 'other'] }));
const changed = (change: object) => JSON.stringify({ ...record, ...change });

function fateOf(file: Uint8Array) {
  try {
    return open(file).length;
  } catch (error) {
    return error instanceof InputError && !/\p{Cc}/u.test(error.message) ? 'refused' : error;
  }
}

describe('reading a record', () => {
  test.each<[string, string | Uint8Array]>([
    ['as written', text],
    ['on one line', JSON.stringify(record)],
    ['with tabs and CR', JSON.stringify(record, null, '\t').replaceAll('\n', '\r')],
    ['indented with non-breaking spaces', JSON.stringify(record, null, '\u00a0')],
    [
      'in a Markdown fence, with words around it',
      `My game:\n~~~json\n${text}~~~\nGood luck`.replaceAll('~', '`'),
    ],
    ['with smart quotes', text.replace(/"(.*?)"/g, '“$1”')],
    ['with comments and a trailing comma', `// a game\n${text.replace(/\n {2}\]/, ', // the end\n]')}`],
    ['with a BOM', Buffer.from(`\ufeff${text}`)],
    ['as UTF-16 from Notepad', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('gives the same record %s', (_name, file) => {
    expect(open(file).record).toEqual(record);
  });

  test.each<[string, string | Uint8Array]>([
    ['the file is empty', ' \n'],
    ['no text or file', null as never],
    ['not a game record', 'I W 1\nR 0 O1'],
    ['rich text (RTF) file', `{\\rtf1 ${text}}`],
    ['expected the end of the file', `${text}and another:\n${text}`],
    ['Line 3: expected “:”', `A title\n${text.replace('"format":', '"format"')}`],
    ['it lacks "format"', '{ "puzzles": [] }'],
    ['format version 2', changed({ version: 2, moves: 'in some new form' })],
    ['"version" must be the number 1', changed({ version: '1' })],
    ['unknown game, “chess\ufffd”. Known games: ladder, other', changed({ game: 'chess\u001b' })],
    ['a record of "other", not of "ladder"', changed({ game: 'other' })],
    ['"moves" must be a list', changed({ moves: undefined })],
    ['seat 2 has no "name"', changed({ seats: [seats[0], {}] })],
    ['setup is wrong: top must be a whole number', changed({ setup: { top: 'x' } })],
    ['Move 2 is refused: Climb one or two rungs.', changed({ moves: [climb(1), climb(7)] })],
    ['Move 1 is refused: The move cannot be verified', changed({ moves: [null] })],
    ['Move 2 is refused: The game is over.', changed({ setup: { top: 1 } })],
    ['50001 moves; the limit is 50,000', changed({ moves: Array(50_001).fill(0) })],
    ['limit of 5 MB', new Uint8Array(5_000_001)],
    ['limit of 5 MB', 'é'.repeat(2_600_000)],
    ['not UTF-8, or is damaged', Buffer.from(`\ufeff${text}`, 'utf16le').subarray(0, 41)],
    ['Line 1: the text is not UTF-8', Buffer.from(text, 'utf16le')],
    ['Save the file as UTF-8', Buffer.from(text, 'latin1')],
    ['Line 3: the text is not UTF-8', Buffer.from(`a\r\nb\rAnn\x92s game\n${text}`, 'latin1')],
    ['This is a PDF', Buffer.from('%PDF-1.7\n%\xe2\xe3\xcf\xd3', 'latin1')],
    ['This is an office document', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
  ])('says: %s (%#)', (cause, file) => {
    expect(() => open(file)).toThrow(cause);
    expect(() => open(file)).toThrow(InputError);
  });

  test('reads a name that itself holds the replacement character', () => {
    const file = Buffer.from(text.replace('<b>', '\ufffd🎲'));
    expect(open(file).seats?.[0]?.name).toBe('Zoë \ufffd🎲');
  });

  test('a damaged file opens with all its moves, or is refused in one printable line', () => {
    // A “#” at the start of a line is no damage: it makes a comment of that move.
    const noises = fc.uint8Array({ maxLength: 3 }).filter((noise) => !noise.includes('#'.charCodeAt(0)));
    const edits = fc.tuple(fc.nat(text.length), fc.nat(8), noises);
    fc.assert(
      fc.property(edits, ([at, removed, noise]) => {
        const bytes = Buffer.from(text);
        const file = Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(at + removed)]);
        expect(fateOf(file)).toBeOneOf([record.moves.length, 'refused']);
      }),
      { seed: 9, numRuns: 1000 },
    );
  });
});

describe('Replay', () => {
  test('shows each position as it was played, in any order of seeks', () => {
    const replay = open(text);
    fc.assert(
      fc.property(fc.nat(replay.length), (moveCount) => {
        replay.seek(moveCount);
        expect(replay.view(0).heights).toEqual(heights[moveCount]);
        expect(replay.logFor(0)).toHaveLength(moveCount);
      }),
      { seed: 2, numRuns: 400 },
    );
  });

  test('emits events for a step forward, and none for a jump', () => {
    const replay = open(text);
    const events: unknown[] = [];
    replay.events$.subscribe((event) => events.push(event));
    for (const moveCount of [-5, 1, 9, 8, 1e9]) replay.seek(moveCount);
    expect(events).toEqual([{ type: 'climbed', seat: 0 }]);
    expect(replay.state).toMatchObject({ moveCount: replay.length, outcome: { winners: [0] } });
  });

  test('a game can go on from any position', async () => {
    const replay = open(text);
    replay.seek(3);
    const resumed = new GameSessionManager({
      game: ladder,
      record: replay.record,
      players: [steadyClimber, steadyClimber],
    });
    expect(resumed.state.moveCount).toBe(3);
    await resumed.run();
    expect(resumed.record).toEqual(record);
  });
});
