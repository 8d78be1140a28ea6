import type { Page } from '@playwright/test';
import { sitDown } from './online-support/people.js';
import { test as onlineTest } from './online-support/test.js';
import { DRAUGHTS, FENMARKET, HEARTS, openLink, SMALL_PHONE } from './test-support/gallery-positions.js';
import * as strategies from './test-support/gallery-strategies.js';
import { INPUTS, inTurn, playToTheEnd } from './test-support/kit-player.js';
import { dragMove, isAskedAgain, resultOf } from './test-support/kit-table.js';
import { button } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

const scoresOf = async (page: Page) =>
  (await resultOf(page).getByRole('listitem').getByRole('strong').allTextContents()).map(Number);

const GAMES = {
  Draughts: {
    link: DRAUGHTS,
    strategy: strategies.draughts,
    expectResult: (page: Page) => expect(resultOf(page).getByRole('listitem')).toHaveCount(2),
  },
  Hearts: {
    link: `${HEARTS}&goal=1`,
    strategy: strategies.hearts,
    expectResult: async (page: Page) => {
      const scores = await scoresOf(page);
      expect(scores).toEqual(scores.toSorted((one, other) => one - other));
      expect([26, 78]).toContain(scores.reduce((sum, score) => sum + score));
    },
  },
  Fenmarket: {
    link: `${FENMARKET}&goal=4`,
    strategy: strategies.fenmarket,
    expectResult: async (page: Page) => expect((await scoresOf(page))[0]).toBeGreaterThanOrEqual(4),
  },
};

for (const [name, input] of Object.entries(INPUTS)) {
  test.describe(`against bots, by ${name} alone`, () => {
    if (name === 'touch') test.use(SMALL_PHONE);
    for (const [title, { link, strategy, expectResult }] of Object.entries(GAMES)) {
      test(`${title} is played to its end`, async ({ page }) => {
        test.slow();
        await openLink(page, link);
        if (title === 'Draughts' && name === 'mouse') while (await isAskedAgain(page)) await dragMove(page);
        else expect(await playToTheEnd(page, strategy, input)).toBeGreaterThan(15);
        await expectResult(page);
      });
    }
  });
}

/** Goes from the menu to the lobby, and returns the invite. */
async function setUpTable(page: Page, url: string, title: string, choices: readonly string[] = []) {
  await page.goto(url);
  await page.getByRole('link', { name: `Play online: ${title}` }).click();
  await page.getByLabel('Your name').fill('North');
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Set up the table').click();
  return page.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

async function expectSameResult(first: Page, ...others: Page[]) {
  const result = (await resultOf(first).getByRole('list').textContent())!;
  for (const page of others) await expect(resultOf(page).getByRole('list')).toHaveText(result);
}

onlineTest(
  'Draughts is played to its end online by keys, and by touch and mouse, before an onlooker',
  async ({ host, newDevice }) => {
    const [north, south] = [await newDevice(), await newDevice({ hasTouch: true })];
    const invite = await setUpTable(north, host.url, 'Draughts');
    await sitDown(south, invite, 'South');
    await Promise.all([
      playToTheEnd(north, strategies.draughts, INPUTS.keys),
      playToTheEnd(south, strategies.draughts, inTurn(INPUTS.touch, INPUTS.mouse)),
    ]);
    const onlooker = await newDevice();
    await onlooker.goto(invite);
    await expectSameResult(north, south, onlooker);
    await GAMES.Draughts.expectResult(onlooker);
    await expect(resultOf(north).getByRole('button', { name: 'Rematch' })).toBeVisible();
    await expect(button(onlooker, 'Rematch')).toHaveCount(0);
  },
);

for (const [title, choices] of [
  ['Hearts', ['One hand']],
  ['Fenmarket', ['3', '4 points']],
] as const) {
  onlineTest(
    `${title} is played to its end online by three people: by mouse, by touch and by keys`,
    async ({ host, newDevice }) => {
      onlineTest.slow();
      const { strategy, expectResult } = GAMES[title];
      const [north, east, south] = [await newDevice(), await newDevice(SMALL_PHONE), await newDevice()];
      const invite = await setUpTable(north, host.url, title, choices);
      if (title === 'Hearts')
        await north
          .getByRole('group', { name: /^Put a bot/ })
          .first()
          .getByRole('button', { name: 'Easy' })
          .click();
      await sitDown(east, invite, 'East');
      await sitDown(south, invite, 'South');
      await Promise.all([
        playToTheEnd(north, strategy, INPUTS.mouse),
        playToTheEnd(east, strategy, INPUTS.touch),
        playToTheEnd(south, strategy, INPUTS.keys),
      ]);
      await expectSameResult(north, east, south);
      await expectResult(north);
    },
  );
}
