import type { Page } from '@playwright/test';
import type { InlayMove } from '@turnsmith/inlay';
import { presetSettings } from './test-support/app.js';
import { draft, play, pointing, tableOf, typing, type Hands } from './test-support/inlay-player.js';
import { expect, PHONE, test } from './test-support/test.js';

const coachOn = (page: Page) => page.getByRole('region', { name: 'Tutorial' });

const LATER_LESSONS: [title: string, move: InlayMove][] = [
  ['Complete it', { type: 'place', puzzle: 'W1', piece: 'O1', cells: [17] }],
  ['Earn a reward', { type: 'chooseReward', piece: 'L2' }],
  ['Exchange a piece', { type: 'exchangePiece', give: 'I2', take: 'I3' }],
  ['Plan ahead', { type: 'takePuzzle', puzzle: 'W3' }],
  ['Hold several puzzles', { type: 'takePuzzle', puzzle: 'W2' }],
  [
    'Master',
    {
      type: 'master',
      placements: [
        { puzzle: 'W2', piece: 'L2', cells: [6, 7, 11] },
        { puzzle: 'W3', piece: 'I3', cells: [11, 12, 13] },
      ],
    },
  ],
  ['The final round', { type: 'takePuzzle', puzzle: 'B1' }],
  ['Your last action', { type: 'place', puzzle: 'B1', piece: 'T', cells: [16, 17, 18, 22] }],
  ['Finishing touches', { type: 'place', puzzle: 'B1', piece: 'O2', cells: [6, 7, 11, 12] }],
  ['The end', { type: 'endFinishingTouches' }],
];

/** The coach has come to a lesson, and marks things that are in sight with nothing over them. */
async function expectLesson(page: Page, title: string) {
  await expect(coachOn(page)).toContainText(`${title}.`);
  const marked = page.locator('[data-coached]:visible');
  await expect(marked).not.toHaveCount(0);
  const covered = await marked.evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        ? []
        : element.outerHTML;
    }),
  );
  expect(covered).toEqual([]);
}

async function learn(hands: Hands) {
  const { page } = hands;
  await presetSettings(page, { speed: 'instant' });
  await page.goto('/?page=tutorial');
  await expectLesson(page, 'Take a puzzle');
  await play(hands, { type: 'takePuzzle', puzzle: 'W1' });
  await expectLesson(page, 'Place a piece');
  await hands.place({ puzzle: 'W1', piece: 'I2', cells: [7, 12] });
  await expectLesson(page, 'Rotate');
  await hands.use('Rotate', 'r');
  await expectLesson(page, 'Why Confirm is off');
  await expect(tableOf(page).tool('Confirm')).toHaveAccessibleDescription(/must fit inside the recess/);
  await hands.use('Rotate', 'r');
  await hands.use('Confirm', 'c');

  for (const [title, move] of LATER_LESSONS) {
    await expectLesson(page, title);
    await draft(hands, move);
    await expect(coachOn(page)).toContainText('Now press Confirm.');
    await hands.use('Confirm', 'c');
  }
  await expect(page.getByRole('heading', { name: 'You win with 5 points.' })).toBeVisible();
  await hands.press(coachOn(page).getByRole('button', { name: 'Play a game' }));
  await expect(page.getByRole('region', { name: 'Players' })).toContainText('Easy bot');
}

test('the tutorial is played through with the mouse', ({ page }) => learn(pointing(page)));

test('the tutorial is played through by keyboard', ({ page }) => learn(typing(page)));

for (const [width, height] of [
  [390, 664],
  [320, 568],
  [667, 331],
] as const)
  test.describe(`on a phone of ${width} × ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });
    test('the tutorial is played through by touch', ({ page }) => learn(pointing(page, 'tap')));
  });

test('a game does not load the tutorial', async ({ page }) => {
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  const hasTutorial = async () => {
    const texts = await Promise.all([...scripts].map(async (url) => (await page.request.get(url)).text()));
    return texts.some((text) => text.includes('Why Confirm is off'));
  };
  await page.goto('/?game=inlay&seats=human,human&seed=1');
  await expect(tableOf(page).offer('White deck')).toBeEnabled();
  expect(await hasTutorial()).toBe(false);

  await page.goto('/?page=tutorial');
  await expect(coachOn(page)).toBeVisible();
  expect(await hasTutorial()).toBe(true);
});
