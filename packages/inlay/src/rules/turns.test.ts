import { describe, expect, test } from 'vitest';
import { FINISHING_TOUCHES, inlay, standings, type InlayPlayer } from '../index.js';
import {
  card,
  cards,
  draw,
  END_TOUCHES,
  judge,
  PASS,
  passes,
  pieces,
  place,
  play,
  start,
  take,
  viewOf,
  withPlayer,
  withTable,
} from '../test-support/tables.js';

const SINGLE = { type: 'takePiece', piece: 'O1' } as const;
const touching = withTable(start(), { phase: 'finishingTouches', actionsLeft: 0 });

describe('the end', () => {
  test('an empty black deck triggers it; the round is played out, and then one more', () => {
    const triggered = play(start({ black: 5 }), draw('black'));
    const phaseAfter = (actions: number) => viewOf(play(triggered, ...passes(actions))).phase;
    expect([0, 4, 5, 10, 11].map(phaseAfter)).toEqual([
      'endTriggered',
      'endTriggered',
      'finalRound',
      'finalRound',
      'finishingTouches',
    ]);
  });

  test("a trigger on a round's last action starts the final round at once", () => {
    const state = play(start({ black: 5 }), ...passes(5), take('B1'));
    expect(viewOf(state)).toMatchObject({ phase: 'finalRound', activeSeat: 0, round: 2 });
    expect(viewOf(play(state, ...passes(6)))).toMatchObject({ phase: 'finishingTouches', round: 2 });
  });

  test('one black take may follow the triggering one, and one in each later turn', () => {
    const state = play(start({ black: 5 }), take('B1'), take('B2'));
    expect([take('B3'), take('W1')].map((move) => judge(state, move))).toEqual(['one-black-a-turn', 'ok']);
    expect(judge(play(state, PASS, take('B3')), take('B4'))).toBe('one-black-a-turn');
  });

  test.each([2, 3, 5])('%i turns of passes in a row trigger it for that many players', (players) => {
    const almost = play(start({ players }), PASS, SINGLE, PASS, ...passes(3 * players - 1));
    expect(viewOf(almost).phase).toBe('normal');
    expect(viewOf(play(almost, PASS))).toMatchObject({ phase: 'endTriggered', activeSeat: 1 });
  });

  test('any other action starts the count of passed turns again', () => {
    expect(viewOf(play(start(), ...passes(3), SINGLE, ...passes(7))).phase).toBe('normal');
  });

  test('after a trigger by passes, the black limit covers the deck too', () => {
    expect(judge(play(start(), ...passes(6), take('B1')), draw('black'))).toBe('one-black-a-turn');
  });

  test('five players take their turns and their finishing touches by seat', () => {
    let state = start({ players: 5 });
    const seats = [];
    for (let request = inlay.request(state); request; request = inlay.request(state)) {
      seats.push(request.seat);
      const touches = request.kind === 'action' && request.mode === FINISHING_TOUCHES;
      state = play(state, ...(touches ? [END_TOUCHES] : passes(3)));
    }
    expect(seats.join('')).toBe('012340123401234');
    expect(inlay.outcome(state)).toMatchObject({ winners: [0, 1, 2, 3, 4], rounds: 2 });
  });
});

describe('scoring', () => {
  test('16 points, a 5-point puzzle in two touches and a 3-point one in one make 21', () => {
    const before = withPlayer(touching, {
      score: 16,
      completed: [card('Bz', 2, 16)],
      supply: pieces({ O1: 1, I2: 2 }),
      holding: [card('Ba', 3, 5), card('Bb', 2, 3)],
    });
    const state = play(before, place('Ba', 'I2', 0, 1), place('Ba', 'O1', 2), place('Bb', 'I2', 0, 1));
    expect(viewOf(state)).toMatchObject({ reward: null, reserve: viewOf(before).reserve });
    expect(viewOf(state).players[0]!.supply).toEqual(pieces({}));
    expect(standings(viewOf(state))[0]).toMatchObject({ total: 21, completedPoints: 24, touches: 3 });
    expect(inlay.outcome(play(state, END_TOUCHES, END_TOUCHES))).toMatchObject({
      scores: [21, 0],
      winners: [0],
    });
  });

  test('unfinished puzzles come off only when the game is finished', () => {
    const state = play(withPlayer(touching, { holding: [card('Ba', 9, 4)] }), END_TOUCHES);
    expect(inlay.outcome(state)).toMatchObject({ scores: [0, 0], winners: [] });
    expect(inlay.apply(state, END_TOUCHES).events.at(-1)).toEqual({
      type: 'gameEnd',
      scores: [-4, 0],
      winners: [1],
    });
  });

  test.each<[string, Partial<InlayPlayer>, number[]]>([
    ['more completed puzzles, before pieces', { completed: cards('W', 2), supply: pieces({}) }, [1]],
    ['more pieces, whatever their size', { supply: pieces({ O1: 3 }) }, [1]],
    ['both, when all is equal', { supply: pieces({ T: 2 }) }, [0, 1]],
  ])('a tie goes to %s', (_, second, winners) => {
    const tied = { score: 2, completed: [card('Wa', 2, 2)] };
    const state = withPlayer(withPlayer(touching, tied), { ...tied, ...second }, 1);
    expect(inlay.outcome(play(state, END_TOUCHES, END_TOUCHES)).winners).toEqual(winners);
  });
});
