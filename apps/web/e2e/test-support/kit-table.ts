import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './quick-moves.js';

const AVAILABLE = /, available$/;

export const barOf = (page: Page) => page.getByRole('group', { name: 'Your move' });
export const promptOf = (page: Page) => barOf(page).getByRole('status');
export const zoneOf = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
export const action = (page: Page, name: string) => barOf(page).getByRole('button', { name, exact: true });
export const logOf = (page: Page) => page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
export const targetsIn = (within: Page | Locator) => within.getByRole('button', { name: AVAILABLE });
export const chosenIn = (within: Page | Locator) => within.getByRole('button', { pressed: true });
export const square = (page: Page, name: string) => button(page, new RegExp(`^${name}(,|$)`));
export const resultOf = (page: Page) => page.getByRole('dialog', { name: /\bw[io]ns?\b|draw/ });

export function eventually<Value>(read: () => Promise<Value>) {
  return expect.poll(read, { intervals: [10] });
}

/** Waits until the person is asked, or the result shows. Says whether the game goes on. */
export async function isAskedAgain(page: Page) {
  const asked = page.getByRole('heading', { name: /^(Your turn|You may answer)$/ });
  await eventually(() => asked.or(resultOf(page)).count()).toBe(1);
  return !(await resultOf(page).isVisible());
}

export async function middleOf(thing: Locator) {
  const { x, y, width, height } = (await thing.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

export async function lift(piece: Locator) {
  const { mouse } = piece.page();
  const [x, y] = await middleOf(piece);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, y - 12);
}

export async function dropOn(target: Locator) {
  const { mouse } = target.page();
  await mouse.move(...(await middleOf(target)));
  await mouse.up();
}

/** Drags the first piece of draughts that can move, and on from each square where it lands. */
export async function dragMove(page: Page) {
  const board = zoneOf(page, 'Board');
  const free = board.getByRole('button', { name: /^\w\d, available$/ }).first();
  let from = targetsIn(board).first();
  do {
    await lift(from);
    from = square(page, (await free.getAttribute('aria-label'))!.slice(0, 2));
    await dropOn(from);
  } while ((await chosenIn(board).count()) > 0);
}

export type Spot = readonly [x: number, y: number];

/** Moves one finger along each way at once, from its first point to its last, and lifts them. */
export async function swipe(page: Page, ...ways: (readonly [from: Spot, to: Spot])[]) {
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= 5; step++) {
    const touchPoints = ways.map(([[x, y], [endX, endY]], id) => ({
      id,
      x: x + ((endX - x) * step) / 5,
      y: y + ((endY - y) * step) / 5,
    }));
    await screen.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** What scrolls, lies off the screen or is cut off by a box around it. Only the log may scroll. */
export function cutOff(page: Page) {
  return page.evaluate(() => {
    const scrolling = [
      ...document.querySelectorAll(
        'html, .tk, .tk-felt, .tk-board-window, .tk-seats, .tk-seat, .tk-own, .tk-bar, .tk-header, .tk-header h2',
      ),
    ].filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1);
    const outside = [...document.querySelectorAll('.tk :is(.tk-piece, button)')].filter((thing) => {
      const { left, top, right, bottom } = thing.getBoundingClientRect();
      return (
        thing.checkVisibility() &&
        (Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      );
    });
    return [...scrolling, ...outside].map(({ outerHTML }) => outerHTML.slice(0, 80));
  });
}
