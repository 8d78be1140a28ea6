import { expect, type Page } from '@playwright/test';
import { importFile, openPosition, presetSettings } from './app.js';
import { yourTurn } from './quick-moves.js';

export const DRAUGHTS = '/?game=draughts&seats=human,easy&seed=1';
export const HEARTS = '/?game=hearts&seats=human,easy,easy,easy&seed=5';
export const FENMARKET = '/?game=trading&seats=human,easy,easy&seed=1';
export const WITH_BOTS = [{ name: 'You' }, ...[1, 2, 3].map((n) => ({ name: `Easy bot ${n}`, bot: 'easy' }))];
export const SMALL_PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export async function openLink(page: Page, link: string) {
  await presetSettings(page, { speed: 'instant' });
  await page.goto(link);
  await expect(yourTurn(page)).toBeVisible();
}

export async function openLastCardOfTrick(page: Page) {
  await openPosition(page, {
    game: 'hearts',
    setup: {
      seed: 1,
      pass: 0,
      stock: [],
      hands: [
        ['5C', '6D'],
        ['2C', '3D'],
        ['3C', '4D'],
        ['4C', '5D'],
      ],
    },
    seats: [{ name: 'You' }, ...['West', 'North', 'East'].map((name) => ({ name, bot: 'easy' }))],
    moves: ['2C', '3C', '4C'].map((card) => ({ type: 'play', card })),
  });
}

/** A turn of Fenmarket in which the first seat has rolled no 7, and can afford every action. */
export async function openMarket(
  page: Page,
  seats: { name: string; bot?: string }[],
  moves: object[] = [],
  movers: number[] = [],
) {
  const goods = ['timber', 'clay', 'wool', 'barley', 'barley', 'iron', 'iron', 'iron'];
  await importFile(
    page,
    JSON.stringify({
      format: 'turnsmith-record',
      version: 1,
      game: 'trading',
      setup: {
        seed: 1,
        players: seats.length,
        at: 'turns',
        lands: [...goods, ...goods, 'waste', 'wool', 'clay'],
        goods: seats.map((_, seat) => (seat === 0 ? goods : ['wool', 'timber'])),
        cards: seats.map((_, seat) => (seat === 0 ? ['tithe', 'warden', 'relic'] : ['veto'])),
      },
      seats,
      moves: [{ type: 'roll' }, ...moves],
      movers: [0, ...movers],
    }),
  );
}

/** The first seat has rolled a 7 and moved the bandit to a hex by which all three rivals live. */
export async function openRobbery(page: Page) {
  const seats = [{ name: 'You' }, ...[1, 2, 3].map((n) => ({ name: `Medium bot ${n}`, bot: 'medium' }))];
  const huts = [18, 30, 29];
  await openPosition(page, {
    game: 'trading',
    setup: {
      seed: 39,
      players: 4,
      at: 'turns',
      houses: Array.from({ length: 54 }, (_, corner) =>
        huts.includes(corner) ? { kind: 'hut', seat: huts.indexOf(corner) + 1 } : null,
      ),
      goods: seats.map(() => ['timber', 'clay', 'wool', 'barley', 'iron']),
      cards: seats.map((_, seat) => (seat === 0 ? ['tithe', 'warden', 'relic'] : ['veto'])),
    },
    seats,
    moves: [{ type: 'roll' }, { type: 'moveBandit', hex: 9 }],
    movers: [0, 0],
  });
}
