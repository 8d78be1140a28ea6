import { describe, expect, test } from 'vitest';
import { delve, tileAt } from '../index.js';
import { crawl, playOn } from '../test-support/crawl.js';

const second = { x: 2, y: 0 };

describe('anyone', () => {
  test('is refused by rock, and by the edge of the map', () => {
    const { verify } = crawl('>@#');
    expect(verify('e')).toMatchObject({ ok: false, code: 'rock' });
    expect(verify('n')).toMatchObject({ ok: false, code: 'rock' });
    expect(crawl('>@#m', '/').state.monsters).toMatchObject([{ x: 3 }]);
  });

  test('enters an empty tile', () => {
    const { hero, state } = crawl('>@...m', 'e/');
    expect([hero.x, state.monsters[0]!.x]).toEqual([2, 4]);
  });
});

describe('the hero', () => {
  test('picks up a key', () => {
    const { hero, view } = crawl('>@k', 'e');
    expect([hero.x, hero.keys, tileAt(view, second)]).toEqual([2, 1, 'floor']);
  });

  test('is told that a closed chest needs a key', () => {
    expect(crawl('>@c').verify('e')).toMatchObject({ ok: false, message: expect.stringContaining('key') });
  });

  test('spends a key to open a chest, and has no reward yet', () => {
    const { hero, view, state } = crawl('@kc>', 'ee');
    expect([hero.x, hero.keys, tileAt(view, second)]).toEqual([2, 0, 'openChest']);
    expect(delve.request(state)?.kind).toBe('action');
  });

  test.each([
    ['stepping back onto', 'eewe'],
    ['waiting on', 'ee.'],
  ])('chooses one treasure by %s an open chest, which is then empty', (_, script) => {
    const { state } = crawl('@kc>', script);
    expect(delve.request(state)).toMatchObject({ kind: 'reward', options: { length: 4 } });
    const after = playOn(state, 'G');
    expect([after.hero.gold, tileAt(after.view, second)]).toEqual([100, 'emptyChest']);
  });

  test('enters an empty chest and gets nothing more', () => {
    const { hero, happened, state } = crawl('@kc>', 'ee.Gwe');
    expect([hero.x, happened, delve.request(state)?.kind]).toEqual([2, ['heroMoved'], 'action']);
  });

  test('kills a monster', () => {
    const { hero, state } = crawl('>@m', 'e');
    expect([hero.x, hero.slain, hero.lives, state.monsters]).toEqual([2, 1, 3, []]);
  });

  test('wins on the goal, before any monster can answer', () => {
    const { state } = crawl('@..>m', 'eee', { lives: 1 });
    expect(delve.request(state)).toBeNull();
    expect(delve.outcome(state).winners).toEqual([0]);
  });

  test('meets the monster first and then the item under it', () => {
    expect(crawl('>@km', '/e').happened).toEqual(['heroMoved', 'monsterSlain', 'keyTaken']);
    expect(crawl('@>m', '/e').happened).toEqual(['heroMoved', 'monsterSlain', 'won']);
  });
});

describe('a monster', () => {
  test('takes a life and stays where it is', () => {
    const { hero, state } = crawl('>@m', '/');
    expect([hero.lives, state.monsters[0]!.x, state.status]).toEqual([2, 2, 'playing']);
  });

  test('takes the last life and the tile, and no other monster moves after it', () => {
    const { hero, state } = crawl('>m@m', '/', { lives: 1 });
    expect([hero.lives, state.monsters.map(({ x }) => x)]).toEqual([0, [2, 3]]);
    expect([delve.request(state), delve.outcome(state).winners]).toEqual([null, []]);
  });

  test('rests for two turns after bumping into another', () => {
    const places = ['/', '//', '///', '////'].map(
      (script) => crawl('mm.....@>', script).state.monsters[0]!.x,
    );
    expect(places).toEqual([0, 0, 0, 1]);
  });

  test.each([
    ['k', 'key'],
    ['>', 'goal'],
  ])('walks over %s and leaves it there', (thing, tile) => {
    const { state } = crawl(`@.${thing}m>`, '//');
    expect([state.monsters[0]!.x, tileAt(state, second), state.status]).toEqual([1, tile, 'playing']);
  });

  test.each([
    ['closed', '///'],
    ['closed, with a key to it,', 'e///'],
    ['open', 'eew///'],
    ['empty', 'ee.Gw///'],
  ])('is stopped by a chest that is %s so the hero can shelter behind it', (_, script) => {
    const { hero, state } = crawl('@kc.m>', script);
    expect([hero.lives, state.monsters[0]!.x]).toEqual([3, 3]);
  });

  test('still wounds a hero who stands on a chest', () => {
    expect(crawl('@kcm>', 'ee/').hero.lives).toBe(2);
  });
});

describe('with solid chests', () => {
  const solid = (map: string, script: string) => crawl(map, script, { solidChests: true });

  test('a closed chest still needs a key', () => {
    expect(solid('>@c', '').verify('e')).toMatchObject({ ok: false, code: 'needs-key' });
  });

  test('the hero opens, searches and bumps a chest without moving', () => {
    const seen = ['ee', 'eee', 'eeeGe'].map((script) => solid('@kc>', script));
    expect(seen.map(({ hero }) => [hero.x, hero.keys, hero.gold])).toEqual([
      [1, 0, 0],
      [1, 0, 0],
      [1, 0, 100],
    ]);
    expect(seen.map(({ happened }) => happened)).toEqual([['chestOpened'], ['chestSearched'], []]);
  });

  test('the other rows are unchanged', () => {
    expect(solid('@km>', 'eee').state).toEqual({ ...crawl('@km>', 'eee').state, solidChests: true });
  });
});
