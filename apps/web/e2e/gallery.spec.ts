import { openPosition, presetSettings } from './test-support/app.js';
import {
  DRAUGHTS,
  HEARTS,
  WITH_BOTS,
  openLastCardOfTrick,
  openLink,
  openMarket,
  SMALL_PHONE,
} from './test-support/gallery-positions.js';
import {
  action,
  chosenIn,
  dragMove,
  dropOn,
  isAskedAgain,
  lift,
  logOf,
  middleOf,
  promptOf,
  square,
  swipe,
  targetsIn,
  zoneOf,
} from './test-support/kit-table.js';
import { button, yourTurn } from './test-support/quick-moves.js';
import { storedMoves } from './test-support/storage.js';
import { expect, test } from './test-support/test.js';

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);
  test('a card that is flicked onto the table is played, and the next tap counts', async ({ page }) => {
    await openLastCardOfTrick(page);
    const [x, y] = await middleOf(button(page, /^5 of clubs/));
    await swipe(page, [
      [x, y],
      [x, y - 250],
    ]);
    await button(page, 'Moves').tap();
    await expect(page.getByRole('dialog', { name: 'Moves' })).toContainText('You played the 5 of clubs.');
  });
});

test('a reload keeps the position, and the replay shows each one before it', async ({ page }) => {
  const position = () =>
    zoneOf(page, 'Board')
      .getByRole('button', { name: /man/ })
      .evaluateAll((squares) => squares.map(({ ariaLabel }) => ariaLabel!.replace(', available', '')));
  await openLink(page, DRAUGHTS);
  const start = await position();
  for (let move = 0; move < 3; move++) {
    await dragMove(page);
    await isAskedAgain(page);
  }
  const reached = await position();
  expect(reached).not.toEqual(start);
  await expect.poll(async () => (await storedMoves(page))[0]).toHaveLength(6);
  await page.reload();
  await expect(logOf(page).filter({ hasText: ' moved ' })).toHaveCount(6);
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
  await openLink(page, DRAUGHTS);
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
  await expect(logOf(page)).toHaveText([/moved a1–c3–e5/, 'That took 2 pieces.']);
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
  await expect(zoneOf(page, 'Offers')).toMatchAriaSnapshot(`
    - text: North offered
    - img "iron"
    - text: for
    - img "wool"
  `);
  await expect(button(page, 'No answer')).toBeHidden();
  await action(page, 'Accept').click();
  await passTo('North');
  await button(page, /^East ✓\saccepted$/).click();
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

test('a hint names its cards and a press drafts them, and a picked card shows on the table', async ({
  page,
}) => {
  await openLink(page, HEARTS);
  await button(page, 'Hint').click();
  const hint = button(page, /^Pass: \w+ of \w+s, \w+ of \w+s and \w+ of \w+s$/).first();
  const named = (await hint.textContent())!.match(/\w+ of \w+/g)!;
  await hint.click();
  for (const name of named) await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  await expect(zoneOf(page, 'Trick').getByRole('img')).toHaveCount(0);
  await page.keyboard.press('c');
  await expect(promptOf(page)).toHaveText('Pick a card to play.');
  await targetsIn(page).first().click();
  await expect(zoneOf(page, 'Trick').getByRole('img', { name: /not yet confirmed$/ })).toBeVisible();
});

test('the menu gives a saved game’s score as its table does, and none for draughts', async ({ page }) => {
  await openPosition(page, { game: 'hearts', setup: { seed: 5, total: [1, 2, 3, 20] }, seats: WITH_BOTS });
  await openLink(page, DRAUGHTS);
  await dragMove(page);
  await expect.poll(async () => (await storedMoves(page)).map(({ length }) => length)).toContain(2);
  await page.goto('/');
  await expect(page.getByText('1 : 2 : 3 : 20')).toBeVisible();
  await expect(page.getByText('Turn 3')).not.toContainText(' : ');
});
