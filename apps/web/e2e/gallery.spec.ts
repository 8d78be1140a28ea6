import type { Page } from '@playwright/test';
import { sitDown } from './online-support/people.js';
import { test as onlineTest } from './online-support/test.js';
import { expectAccessible } from './test-support/access.js';
import { exportRecord, importFile, openPosition, presetSettings } from './test-support/app.js';
import {
  barOf,
  chosenIn,
  cutOff,
  dragMove,
  dropOn,
  eventually,
  isAskedAgain,
  lift,
  middleOf,
  promptOf,
  resultOf,
  square,
  targetsIn,
  useByKeys,
  zoneOf,
} from './test-support/kit-table.js';
import { button, yourTurn } from './test-support/quick-moves.js';
import { storedMoves } from './test-support/storage.js';
import { expect, test } from './test-support/test.js';

const DRAUGHTS = '/?game=draughts&seats=human,easy&seed=1';
const HEARTS = '/?game=hearts&seats=human,easy,easy,easy&seed=5';
const TRADING = '/?game=trading&seats=human,easy,easy&seed=1';
const WITH_BOTS = [{ name: 'You' }, ...[1, 2, 3].map((n) => ({ name: `Easy bot ${n}`, bot: 'easy' }))];
const SMALL_PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const logOf = (page: Page) => page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
const action = (page: Page, name: string) => barOf(page).getByRole('button', { name, exact: true });

async function open(page: Page, link: string) {
  await presetSettings(page, { speed: 'instant' });
  await page.goto(link);
  await expect(yourTurn(page)).toBeVisible();
}

/** Picks as many cards of Hearts as are asked for, and confirms them. */
async function playCards(page: Page, how: 'tap' | 'click') {
  const count = (await promptOf(page).textContent())!.includes('three') ? 3 : 1;
  const cards = await targetsIn(zoneOf(page, 'Hand')).all();
  const tap = (x: number, y: number) => (how === 'tap' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  for (const card of cards.slice(-count).toReversed()) await tap(...(await middleOf(card)));
  await tap(...(await middleOf(action(page, 'Confirm'))));
}

async function openLastCardOfTrick(page: Page) {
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
async function openMarket(page: Page, seats: { name: string; bot?: string }[]) {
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
      moves: [{ type: 'roll' }],
    }),
  );
}

test('draughts is played to its end by dragging', async ({ page }) => {
  await open(page, DRAUGHTS);
  while (await isAskedAgain(page)) await dragMove(page);
  await expect(resultOf(page).getByRole('listitem')).toHaveCount(2);
  expect((await exportAfterResult(page)).moves.length).toBeGreaterThan(20);
});

async function exportAfterResult(page: Page) {
  await resultOf(page).getByRole('button', { name: 'Close' }).click();
  return exportRecord(page);
}

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);
  test('a card that is flicked onto the table is played, and the next tap counts', async ({ page }) => {
    await openLastCardOfTrick(page);
    const [x, y] = await middleOf(button(page, /^5 of clubs/));
    const finger = await page.context().newCDPSession(page);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const up of [50, 100, 150, 200, 250])
      await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - up }] });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button(page, 'Moves').tap();
    await expect(page.getByRole('dialog', { name: 'Moves' })).toContainText('You played the 5 of clubs.');
  });

  test('Hearts is played to its end by touch, from 65 points each', async ({ page }) => {
    test.slow();
    await presetSettings(page, { speed: 'instant' });
    const setup = { seed: 5, total: [65, 65, 65, 65] };
    await openPosition(page, { game: 'hearts', setup, seats: WITH_BOTS, moves: [] });
    while (await isAskedAgain(page)) await playCards(page, 'tap');
    const totals = (await resultOf(page).getByRole('strong').allTextContents()).map(Number);
    expect(totals).toEqual(totals.toSorted((one, other) => one - other));
    expect(totals[3]).toBeGreaterThanOrEqual(100);
    expect(totals.reduce((sum, total) => sum + total) % 26).toBe(0);
  });
});

test('Fenmarket is played to its end by keys', async ({ page }) => {
  test.slow();
  await open(page, TRADING);
  const { keyboard } = page;
  const wishes = [
    'Build hall',
    'Build hut',
    'Buy card',
    'Build road',
    'Roll',
    'Accept',
    'Decline',
    'Let it pass',
    'End turn',
  ];
  while (await isAskedAgain(page)) {
    const offered = await barOf(page).getByRole('button', { disabled: false }).allTextContents();
    const wish = wishes.find((name) => offered.includes(name));
    if (wish) await useByKeys(action(page, wish));
    const confirm = action(page, 'Confirm');
    if (wish && !wish.startsWith('Build')) continue;
    do for (const key of ['n', 'Enter']) await keyboard.press(key);
    while (await confirm.isDisabled());
    await keyboard.press('c');
  }
  await expect(resultOf(page).getByRole('listitem').first()).toContainText(/won[78]$/);
  await useByKeys(button(page, 'Play again'));
  await expect(page.getByText('Founding')).toBeVisible();
});

onlineTest('two people play draughts to its end online, before an onlooker', async ({ host, newDevice }) => {
  const [north, south, onlooker] = [await newDevice(), await newDevice(), await newDevice()];
  await north.goto(host.url);
  await north.getByRole('link', { name: 'Play online: Draughts' }).click();
  await north.getByLabel('Your name').fill('North');
  await button(north, 'Set up the table').click();
  const invite = await north.getByRole('textbox', { name: 'Invite link' }).inputValue();
  await sitDown(south, invite, 'South');

  const players =
    (await north.getByText(/^You play/).textContent()) === 'You play dark' ? [north, south] : [south, north];
  let moves = 0;
  for (; await isAskedAgain(players[moves % 2]!); moves++) {
    await dragMove(players[moves % 2]!);
    for (const page of players)
      await eventually(() =>
        page
          .getByRole('list', { name: 'Moves', includeHidden: true })
          .getByText(/ moved /)
          .count(),
      ).toBe(moves + 1);
  }
  const result = (await resultOf(north).getByRole('heading').textContent())!;
  await onlooker.goto(invite);
  for (const page of [south, onlooker]) await expect(resultOf(page).getByRole('heading')).toHaveText(result);
  expect((await exportAfterResult(south)).moves).toHaveLength(moves);
});

test('a reload keeps the position, and the replay shows each one before it', async ({ page }) => {
  const position = () =>
    zoneOf(page, 'Board')
      .getByRole('button', { name: /man/ })
      .evaluateAll((squares) => squares.map(({ ariaLabel }) => ariaLabel!.replace(', available', '')));
  await open(page, DRAUGHTS);
  const start = await position();
  for (let move = 0; move < 3; move++) {
    await dragMove(page);
    await isAskedAgain(page);
  }
  const reached = await position();
  expect(reached).not.toEqual(start);
  await expect.poll(async () => (await storedMoves(page))[0]).toHaveLength(6);
  await page.reload();
  await expect(logOf(page)).toHaveCount(6);
  expect(await position()).toEqual(reached);

  await button(page, 'Game menu').click();
  await button(page, 'Replay').click();
  await expect.poll(position).toEqual(start);
  await button(page, 'Last position').click();
  await expect.poll(position).toEqual(reached);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  const flies = reducedMotion === 'no-preference';
  test(`a finished trick stays in sight, and ${flies ? 'cards fly' : 'with reduced motion nothing flies'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await openLastCardOfTrick(page);
    const trick = zoneOf(page, 'Trick').locator('[data-piece]');
    await button(page, /^5 of clubs/).click();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await action(page, 'Confirm').click();
    await expect(logOf(page).last()).toHaveText('You took the trick.');
    await expect(trick).toHaveCount(4);
    await expect(page.locator('.tk-flying')).toHaveCount(flies ? 1 : 0);
    await page.clock.runFor(900);
    await expect(trick).toHaveCount(4);
    await page.clock.runFor(900);
    await expect(trick).toHaveCount(0);
    await expect(page.locator('.tk-flying')).toHaveCount(flies ? 4 : 0);
  });
}

test('a refused pick says why, and no refusal, double click or drag that ends nowhere loses the draft', async ({
  page,
}) => {
  await open(page, DRAUGHTS);
  const chosen = chosenIn(zoneOf(page, 'Board'));
  await lift(square(page, 'c3'));
  await dropOn(yourTurn(page));
  await expect(chosen).toHaveAccessibleName(/^c3/);
  await square(page, 'c5').click();
  await expect(promptOf(page)).toHaveText('The move cannot go there.');
  await expect(chosen).toHaveAccessibleName(/^c3/);
  await lift(square(page, 'd6'));
  await dropOn(square(page, 'd4'));
  await expect(chosen).toHaveAccessibleName(/^c3/);
  await lift(square(page, 'e3'));
  await dropOn(square(page, 'd4'));
  await expect(logOf(page).first()).toHaveText('You moved e3–d4.');

  await openLastCardOfTrick(page);
  await button(page, /^5 of clubs/).dblclick();
  await lift(button(page, /^6 of diamonds/));
  await dropOn(zoneOf(page, 'Trick'));
  await expect(promptOf(page)).toHaveText('You must follow suit.');
  await expect(chosenIn(zoneOf(page, 'Hand'))).toHaveAccessibleName('5 of clubs');
});

test('a double jump is dragged square by square', async ({ page }) => {
  const seatAt: Record<number, number> = { 56: 0, 49: 1, 35: 1, 7: 1 };
  const squares = Array.from({ length: 64 }, (_, at) =>
    at in seatAt ? { kind: 'man', seat: seatAt[at] } : null,
  );
  await openPosition(page, { game: 'draughts', setup: { squares } });
  await dragMove(page);
  await expect(logOf(page)).toHaveText([/moved a1–c3–e5/]);
});

test('people at one screen trade, and veto a card that was dropped on the map', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await openMarket(page, [{ name: 'North' }, { name: 'East' }, { name: 'South' }]);
  const passTo = async (name: string) => {
    await expect(zoneOf(page, 'Goods')).toBeHidden();
    await button(page, `I am ${name}`).press('Enter');
  };
  await passTo('North');
  await action(page, 'Offer').click();
  await zoneOf(page, 'Goods').getByRole('button', { name: /iron/ }).click();
  await zoneOf(page, 'Get').getByRole('button', { name: /wool/ }).click();
  await action(page, 'Confirm').click();
  await button(page, 'Answer as East').click();
  await passTo('East');
  await expect(barOf(page)).toContainText('North: iron for wool');
  await action(page, 'Accept').click();
  await passTo('North');
  await action(page, 'Trade with…').click();
  await button(page, 'East, available').click();
  await action(page, 'Confirm').click();
  await expect(zoneOf(page, 'Goods').getByRole('button', { name: /^2 wool/ })).toBeVisible();

  await lift(button(page, /^tithe/));
  await dropOn(zoneOf(page, 'Map'));
  await passTo('East');
  await action(page, 'Veto').click();
  await passTo('North');
  await expect(action(page, 'End turn')).toBeVisible();
  await expect(button(page, /^tithe/)).toBeHidden();
});

const FULLEST: Record<string, (page: Page) => Promise<void>> = {
  draughts: async (page) => {
    await page.goto(DRAUGHTS);
    await square(page, 'c3').click();
  },
  Hearts: async (page) => {
    await page.goto(HEARTS);
    await isAskedAgain(page);
    await playCards(page, 'click');
    await expect(promptOf(page)).toHaveText('Pick a card to play.');
    await targetsIn(page).last().click();
  },
  Fenmarket: async (page) => {
    await openMarket(page, WITH_BOTS);
    await expect(action(page, 'End turn')).toBeVisible();
  },
  'an offer in Fenmarket': async (page) => {
    await openMarket(page, WITH_BOTS);
    await action(page, 'Offer').click();
    await zoneOf(page, 'Goods').getByRole('button', { name: /iron/ }).click();
  },
};

for (const [index, [game, reach]] of Object.entries(FULLEST).entries()) {
  test(`${game} fits each screen, and axe finds nothing`, async ({ page }) => {
    await presetSettings(page, { speed: 'instant' });
    await reach(page);
    for (const [at, [width, height]] of (
      [
        [1280, 720],
        [375, 667],
        [740, 360],
      ] as const
    ).entries()) {
      await page.setViewportSize({ width, height });
      await page.screenshot({ path: test.info().outputPath(`${game}-${width}x${height}.png`) });
      expect.soft(await cutOff(page), `${width}x${height}`).toEqual([]);
      await expectAccessible(page, [(index + at) % 2 === 0 ? 'light' : 'dark']);
    }
  });
}
