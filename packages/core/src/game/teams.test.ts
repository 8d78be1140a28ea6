import { describe, expect, test } from 'vitest';
import { defineGame, describeWinners, GameSessionManager, OK, readRecord } from '../index.js';
import { Replay, writeRecord, type Game, type GameRecord, type Outcome } from '../index.js';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
const PAIRS = [
  [0, 2],
  [1, 3],
];

test.each<[number[], Outcome['teams'], string | null]>([
  [[], PAIRS, null],
  [[1], undefined, 'Bob won'],
  [[0, 1, 2], undefined, 'Ann, Bob and Cy won'],
  [[1, 3], PAIRS, 'Bob and Di won as a team'],
  [[4], PAIRS, 'Ed won'],
  [[0, 1, 2, 3], PAIRS, 'Ann and Cy shared the win with Bob and Di'],
  [[0, 1, 2, 3, 4], PAIRS, 'Ann and Cy shared the win with Bob and Di, and with Ed'],
  [[0], PAIRS, 'Ann won'],
])('the winners %j with the teams %j are told as: %s', (winners, teams, words) => {
  expect(describeWinners({ scores: [], winners, teams }, (seat) => NAMES[seat])).toBe(words);
});

describe('records', () => {
  const gameWith = (teams: unknown): Game =>
    defineGame({
      setup: () => 0,
      request: (turn) => (turn < 4 ? { kind: 'action', seat: turn, turn } : null),
      view: (turn) => turn,
      verify: () => OK,
      apply: (turn, _move: 'play') => ({ state: turn + 1 }),
      outcome: (turn) => ({ scores: [turn, 0, turn, 0], winners: turn < 4 ? [] : [0, 2], teams }) as Outcome,
    });
  const resume = (game: Game, record: GameRecord) => new GameSessionManager({ game, record, players: [] });

  function recordOf(game: Game): GameRecord {
    const session = new GameSessionManager({ game, players: [] });
    for (const seat of [0, 1, 2, 3]) session.play('play', seat);
    return readRecord(writeRecord(session.record));
  }

  const withoutTeams = recordOf(gameWith(undefined));

  test('a result names the teams, and a game that is cut short has none', () => {
    const game = gameWith(PAIRS);
    const record = recordOf(game);
    expect(record.result).toEqual({ scores: [4, 0, 4, 0], winners: [0, 2], teams: PAIRS });
    expect(resume(game, record).record).toEqual(record);
    expect(resume(game, { ...record, moves: ['play'] }).record.result).toBeUndefined();
  });

  test('teams change no check, so a game may gain or lose them and keep its records', () => {
    const withTeams = recordOf(gameWith(PAIRS));
    expect(withTeams.checks).toEqual(withoutTeams.checks);
    expect(resume(gameWith(PAIRS), withoutTeams).record).toEqual(withTeams);
    expect(new Replay(gameWith(undefined), withTeams).length).toBe(4);
  });

  const OWN_MEMBERS = [
    2,
    'NS',
    null,
    [],
    [4, 0],
    ['NS', 'EW'],
    { ns: 4 },
    [['Ann']],
    [[0, 1]],
    [[0, 2], [2]],
    [[7]],
    [[]],
  ];

  test.each(OWN_MEMBERS.map((own) => [own]))('a game’s own `teams` of %j is left alone', (own) => {
    const game = gameWith(own);
    expect(recordOf(game)).toEqual(withoutTeams);
    const { standing } = resume(game, withoutTeams);
    expect(standing.teams).toEqual(own);
    expect(describeWinners(standing, (seat) => NAMES[seat])).toBe('Ann and Cy won');

    const embedders = { ...withoutTeams, result: standing };
    expect(resume(game, embedders).record).toEqual(embedders);
  });
});
