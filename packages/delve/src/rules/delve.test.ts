import { createRandom, InputError, type Random } from '@turnsmith/core';
import { checkGame } from '@turnsmith/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellKey } from '../cells/cell.js';
import { cellsWith } from '../cells/text-grid.js';
import {
  delve,
  describeDelveEvent,
  describeTreasure,
  tileAt,
  type DelveEvent,
  type DelveState,
  type DelveView,
} from '../index.js';
import { crawl, movesOf, playOn } from '../test-support/crawl.js';

const HALL = '@...........>';

describe('a turn', () => {
  test('ends after three steps or waits, or sooner if the hero says so', () => {
    const turnAfter = (script: string) => crawl(HALL, script).state.turn;
    expect(['ee', 'eee', 'e.e', 'e/', '/'].map(turnAfter)).toEqual([0, 1, 1, 1, 1]);
  });

  test('lets the hero choose a treasure from the last step before the monsters move', () => {
    const { state, verify } = crawl('@kcm>', 'ee.', { lives: 1 });
    expect(verify('/')).toMatchObject({ code: 'treasure-first' });
    expect(playOn(state, 'L').state).toMatchObject({ status: 'playing', turn: 1, hero: { lives: 1 } });
  });

  test('brings a near monster closer, on either axis', () => {
    const places = Array.from({ length: 20 }, (_, seed) => {
      const [monster] = crawl(['@..>', '....', '..m.', '....'], '/', { seed }).state.monsters;
      return `${monster!.x},${monster!.y}`;
    });
    expect(new Set(places)).toEqual(new Set(['1,2', '2,1']));
  });

  test('lets a far monster wander', () => {
    const places = Array.from(
      { length: 30 },
      (_, seed) => crawl(`${HALL}.m.`, '/', { seed }).state.monsters[0]!.x,
    );
    expect(new Set(places)).toEqual(new Set([13, 14, 15]));
  });
});

describe('a treasure', () => {
  const HOARD = '@kkkccc...........>';

  test('gives a life, a longer stride, a wider light or gold', () => {
    expect(crawl(HOARD, 'eeee.L').hero.lives).toBe(4);
    expect(crawl(HOARD, 'eeee.S/').view.stepsLeft).toBe(4);
    expect(crawl(HOARD, 'eeee.B').view.tiles[0]!.trimEnd()).toHaveLength(11);
    expect(delve.outcome(crawl(HOARD, 'eeee.Ge.Ge.G').state).scores).toEqual([400]);
  });

  test('is not offered once it could give no more', () => {
    expect(crawl(HOARD, 'eeee.Se.Se.').verify('S')).toMatchObject({ code: 'not-offered' });
  });

  test('is described by what it would do', () => {
    expect(describeTreasure('light', crawl(HOARD).hero)).toEqual({
      name: 'Bright lantern',
      effect: 'See 6 tiles far.',
    });
  });
});

test('a win scores for the escape, lives, kills and haste', () => {
  expect(delve.outcome(crawl('@m>', 'ee').state)).toEqual({
    scores: [959],
    winners: [0],
    parts: { gold: 0, monsters: 10, escape: 500, lives: 150, haste: 299 },
  });
});

test('the win is the last thing that happens, whatever else the last step shows', () => {
  expect(crawl('@>...m', 'e').happened).toEqual(['heroMoved', 'won']);
});

describe('the view', () => {
  test('is the same whatever lies in the dark, and whatever the seed', () => {
    const one = crawl('m.k..#.>@.m#.c#m');
    const other = crawl('..cc.#.>@.m#mmk.', '', { seed: 2 });
    expect(one.view).toEqual(other.view);
    expect(one.view.monsters).toHaveLength(1);
  });

  test('remembers tiles, but not the monsters on them', () => {
    const before = crawl('mck@.......>');
    const after = playOn(before.state, 'eeee');
    expect([before.view.monsters.length, after.view.monsters.length]).toEqual([1, 0]);
    expect(tileAt(after.view, { x: 2, y: 0 })).toBe('key');
    expect(after.view.lit).not.toContainEqual({ x: 2, y: 0 });
  });

  test('comes with events that say nothing of monsters in the dark', () => {
    const known = (map: string) => crawl(map, '/').events.filter((event) => delve.filterEvent(event, 0));
    expect(crawl('>@#mm..m', '/').happened).toEqual(expect.arrayContaining(['monsterRests', 'monsterMoved']));
    expect(known('>@#mm..m')).toEqual(known('>@#.....'));
    expect(known('>@....m').map(describeDelveEvent)).toEqual([null, 'A monster comes into sight.']);
  });
});

test('a move is revealing if it shows a new tile or monster, or ends the turn', () => {
  expect(crawl(HALL, 'e').revealed).toBe(true);
  expect(crawl(HALL, 'ew').revealed).toBe(false);
  expect(crawl('@k>', '/').revealed).toBe(true);
  expect(crawl('mc..@....>', 'e/w')).toMatchObject({
    revealed: true,
    happened: ['heroMoved', 'monsterSighted'],
  });
});

describe('the preview', () => {
  const previewOf = (view: DelveView | null, script: string) =>
    movesOf(script).reduce((seen, move) => seen && delve.preview(seen, move), view);

  test('carries a key across the end of a turn to a chest', () => {
    const seen = previewOf(crawl('@k..c>').view, 'eeee');
    expect(seen).toMatchObject({ turn: 1, stepsLeft: 2, hero: { x: 4, keys: 0 } });
  });

  test('knows neither an unseen tile nor what a monster will do', () => {
    expect(previewOf(crawl(HALL).view, 'eeee')).not.toBeNull();
    expect(previewOf(crawl(HALL).view, 'eeeee')).toBeNull();
    expect(previewOf(crawl('>@..m').view, '/')).toBeNull();
  });

  test('is exact where nothing is hidden', () => {
    const map = ['@kc', '.m>'];
    expect(previewOf(crawl(map).view, 'esne')).toEqual(crawl(map, 'esne').view);
  });
});

describe('setup', () => {
  test('resolves to a written-out map on which the monsters move as in the original', () => {
    const resolved = delve.resolveSetup({ seed: 5 });
    expect(resolved).toMatchObject({ seed: 5, lives: 3, solidChests: false, map: { length: 56 } });
    expect(playOn(delve.setup(resolved), '////').state).toEqual(
      playOn(delve.setup({ seed: 5 }), '////').state,
    );
  });

  test.each([
    [null, 'must be an object'],
    [{ seed: '1' }, 'The seed must be'],
    [{ lives: 0 }, 'The number of lives must be'],
    [{ solidChests: 'yes' }, 'true or false'],
    [{ map: [1] }, 'The map must be'],
    [{ map: ['@x>'] }, 'Row 1, column 2'],
    [{ life: 3 }, 'no option "life"'],
  ])('refuses %j', (options, message) => {
    expect(() => delve.parseSetup(options)).toThrow(message);
    expect(() => delve.setup(options as never)).toThrow(InputError);
  });
});

test('verify refuses any junk without throwing', () => {
  const { view } = crawl(HALL);
  const nearMiss = fc.record({ type: fc.constantFrom('step', 'takeTreasure'), direction: fc.anything() });
  fc.assert(
    fc.property(fc.oneof(fc.anything(), nearMiss), (move) => {
      expect(delve.verify(view, move).ok).toBe(false);
    }),
    { seed: 1 },
  );
});

test('random play keeps creatures apart and out of rock, and states plain JSON', () => {
  for (let seed = 0; seed < 4; seed++) {
    const random = createRandom(seed);
    let state = delve.setup({ seed, lives: 9 });
    for (let move = 0; move < 300 && delve.request(state); move++) {
      const places = [state.hero, ...state.monsters];
      expect(new Set(places.map(({ x, y }) => `${x},${y}`)).size).toBe(places.length);
      expect(places.map((place) => tileAt(state, place))).not.toContain('rock');
      state = delve.apply(state, delve.sampleMove(delve.view(state, 0), random)).state;
    }
    expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
  }
}, 60_000);

test('the game keeps the contract', () => {
  const map = ['@.k.c..', '.k.c.m.', 'm.....>'];
  const setup = (seed: number) => ({ map, seed, solidChests: seed % 2 === 0 });
  expect(checkGame(delve, { setup, games: 12 }).moves).toBeGreaterThan(100);
}, 60_000);

/** Puts keys or floor on what was never seen, and the monsters in the dark elsewhere in it. */
function varyTheDark(state: DelveState, _seat: number, random: Random): DelveState {
  const tiles = state.tiles.map((row, y) =>
    row.replace(/[.k]/g, (tile, x: number) => (state.known[y]![x] === ' ' ? random.pick(['.', 'k']) : tile)),
  );
  const lit = new Set(state.lit.map(cellKey));
  const dark = random.shuffle(cellsWith(tiles, '.').filter((cell) => !lit.has(cellKey(cell))));
  const monsters = state.monsters.flatMap((monster) => {
    if (monster.id > 0) return [monster];
    return dark.splice(0, 1).map((cell) => ({ ...monster, ...cell }));
  });
  return { ...state, tiles, monsters, seed: random.int(2 ** 32) };
}

test('nothing tells what lies in the dark', () => {
  const map = ['@.k.c..#..m.', '.k#c.#...#..', '...#...m.#..', '.m....#....>'];
  const setup = (seed: number) => ({ map, seed, solidChests: seed % 2 === 0 });
  // What monsters do in the light is shown step by step, and the view keeps only where they end up.
  const discloses = (event: DelveEvent) =>
    'seen' in event ? event.seen : ['monsterSighted', 'heroHit'].includes(event.type);
  expect(checkGame(delve, { setup, games: 4, vary: varyTheDark, discloses }).varied).toBeGreaterThan(100);
}, 60_000);

test('the events of a turn do not grow with the monsters in the dark', () => {
  const eventsWith = (count: number) =>
    delve.apply(delve.setup({ map: [`>@..m#${'.m.'.repeat(count)}`] }), { type: 'endTurn' }).events!;
  expect(eventsWith(150)).toEqual(eventsWith(0));
  expect(eventsWith(0).map(({ type }) => type)).toEqual(['turnEnded', 'monsterMoved']);
});

test('only the key decides a server’s dungeon, and a map that was brought is kept', () => {
  const key = '0123456789abcdef0123456789abcdef';
  const dealt = delve.deal!({ lives: 5 }, key);
  expect(delve.deal!({ lives: 5, seed: 7 }, key)).toEqual(dealt);
  expect(delve.resolveSetup(dealt)).toEqual({ ...dealt, lives: 5 });
  expect(delve.deal!({}, `${key}0`).map).not.toEqual(dealt.map);
  expect(delve.deal!({ map: HALL }, key).map).toEqual([HALL]);
});

test('a server’s monsters move by a wide seed, and each move says whether it revealed anything', () => {
  const random = createRandom(1);
  let state = delve.setup(delve.deal!({ lives: 99 }, '0123456789abcdef'.repeat(4)));
  const seeds = new Set([state.seed]);
  for (let moves = 0; moves < 100 && delve.request(state); moves++) {
    const played = delve.apply(state, delve.sampleMove(delve.view(state, 0), random));
    expect(played.revealed).toBeTypeOf('boolean');
    state = played.state;
    seeds.add(state.seed);
  }
  expect(seeds.size).toBeGreaterThan(1);
  for (const seed of seeds) expect(seed).toMatch(/[\da-f]{64}/);
});

test('lighting a remembered tile again is final, even if no monster stands there', () => {
  const { state } = crawl('@................>', 'eeeeeewwwwww');
  expect(delve.apply(state, { type: 'step', direction: 'east' }).revealed).toBe(true);
});

test('a move that cannot be read is refused', () => {
  const hostile = Object.defineProperty({}, 'type', { get: () => JSON.parse('{') as unknown });
  expect(delve.verify(crawl('@>', '').view, hostile)).toMatchObject({ code: 'malformed-move' });
});
