import type { Locator, Page } from '@playwright/test';
import type { InlayMove } from '@turnsmith/inlay';
import { SETUP, TOUCHES, WORKBENCH } from '../../../packages/inlay-react/src/test-support/workbench.js';
import { exportRecord, openPosition, presetSettings } from './test-support/app.js';
import { tableOf } from './test-support/inlay-player.js';
import { expect, PHONE, test } from './test-support/test.js';

type Point = { x: number; y: number };

async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragByMouse(page: Page, from: Point, to: Point, meanwhile?: () => Promise<void>) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await meanwhile?.();
  await page.mouse.up();
}

async function dragByFinger(page: Page, from: Point, to: Point) {
  const client = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) =>
    client.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (const part of [0.25, 0.5, 0.75, 1])
    await touch('touchMove', { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  await touch('touchEnd');
}

async function sitDown(page: Page, moves: InlayMove[] = WORKBENCH) {
  await presetSettings(page, { speed: 'instant', autoReward: false });
  await openPosition(page, { game: 'inlay', setup: SETUP, moves });
  const table = tableOf(page);
  await expect(table.tool('Confirm')).toBeVisible();
  return {
    ...table,
    ownSide: page.getByRole('region', { name: 'Your puzzles' }),
    cell: (id: string, cell: number) => table.grid(id).getByRole('gridcell').nth(cell),
    played: async () => (await exportRecord(page)).moves.slice(moves.length),
  };
}

type Table = Awaited<ReturnType<typeof sitDown>>;

/** Each action as the things that are carried from one place to another, and the moves that come of it. */
interface Action {
  readonly start?: InlayMove[];
  readonly carry: (table: Table) => [from: Locator, to: Locator][];
  /** What is tapped instead, where that is not just each `from` and then its `to`. */
  readonly tap?: (table: Table) => Locator[];
  readonly moves: InlayMove[];
}

const DOMINO = { puzzle: 'W2', piece: 'I2', cells: [7, 12] } as const;
const SINGLE = { puzzle: 'W1', piece: 'O1', cells: [6] } as const;

const ACTIONS: Record<string, Action> = {
  'take a puzzle': {
    carry: (table) => [[table.offer('puzzle B2,'), table.ownSide]],
    tap: (table) => [table.offer('puzzle B2,')],
    moves: [{ type: 'takePuzzle', puzzle: 'B2' }],
  },
  'draw from a deck': {
    carry: (table) => [[table.offer('White deck'), table.ownSide]],
    tap: (table) => [table.offer('White deck')],
    moves: [{ type: 'takePuzzle', deck: 'white' }],
  },
  'recycle a row': {
    carry: (table) => [[table.offer('puzzle B3,'), table.offer('Black deck')]],
    tap: (table) => [table.offer('Recycle black row'), table.offer('puzzle B3,')],
    moves: [{ type: 'recycle', row: 'black', order: ['B3', 'B1', 'B2', 'B4'] }],
  },
  'take a piece': {
    carry: (table) => [[table.reserve('O1'), table.supply('I2')]],
    tap: (table) => [table.reserve('O1')],
    moves: [{ type: 'takePiece', piece: 'O1' }],
  },
  'exchange a piece': {
    carry: (table) => [[table.supply('I2'), table.reserve('L2')]],
    moves: [{ type: 'exchangePiece', give: 'I2', take: 'L2' }],
  },
  'place a piece that must turn to fit': {
    carry: (table) => [[table.supply('I2'), table.cell('W2', 12)]],
    moves: [{ type: 'place', ...DOMINO }],
  },
  'use Master': {
    carry: (table) => [
      [table.supply('O1'), table.cell('W1', 6)],
      [table.supply('I2'), table.cell('W2', 7)],
    ],
    moves: [{ type: 'master', placements: [SINGLE, DOMINO] }],
  },
  'move a drafted piece': {
    carry: (table) => [
      [table.supply('O1'), table.cell('W1', 8)],
      [table.cell('W1', 8), table.cell('W1', 6)],
    ],
    moves: [{ type: 'place', ...SINGLE }],
  },
  'choose a reward': {
    start: [...WORKBENCH, { type: 'place', ...DOMINO }],
    carry: (table) => [[table.reserve('L2'), table.ownSide]],
    tap: (table) => [table.reserve('L2')],
    moves: [{ type: 'chooseReward', piece: 'L2' }],
  },
  'add a finishing touch': {
    start: TOUCHES,
    carry: (table) => [[table.supply('I2'), table.cell('W2', 7)]],
    moves: [{ type: 'place', ...DOMINO }],
  },
};

const WAYS = [
  { way: 'mouse drag', device: {}, drag: dragByMouse },
  { way: 'finger drag on a phone', device: PHONE, drag: dragByFinger },
  { way: 'taps on a phone', device: PHONE, drag: null },
];

for (const { way, device, drag } of WAYS) {
  test.describe(`by ${way}`, () => {
    test.use(device);
    for (const [name, { start, carry, tap, moves }] of Object.entries(ACTIONS)) {
      test(name, async ({ page }) => {
        const table = await sitDown(page, start);
        if (drag)
          for (const [from, to] of carry(table)) await drag(page, await middleOf(from), await middleOf(to));
        else for (const control of tap?.(table) ?? carry(table).flat()) await control.tap();
        await table.tool('Confirm')[device === PHONE ? 'tap' : 'click']();
        expect(await table.played()).toEqual(moves);
      });
    }
  });
}

test('the wheel turns a piece in the middle of a drag, and the right button flips it where it lies', async ({
  page,
}) => {
  const corner: InlayMove = { type: 'exchangePiece', give: 'I2', take: 'L2' };
  const table = await sitDown(page, [...WORKBENCH, corner]);
  const drafted = () =>
    table
      .grid('W1')
      .getByRole('gridcell', { name: /drafted/ })
      .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.cell)));
  await dragByMouse(
    page,
    await middleOf(table.supply('L2')),
    await middleOf(table.cell('W1', 6)),
    async () => {
      const shape = () => table.supply('L2').locator('path').first().getAttribute('d');
      const before = await shape();
      await page.mouse.wheel(0, 100);
      await expect.poll(shape).not.toBe(before);
    },
  );
  await expect.poll(drafted).toEqual([6, 7, 11]);
  await table.cell('W1', 6).click({ button: 'right' });
  await expect.poll(drafted).toEqual([6, 7, 12]);
});

test('a drafted piece that is dragged off its puzzle goes back to the supply', async ({ page }) => {
  const table = await sitDown(page);
  await dragByMouse(page, await middleOf(table.supply('I2')), await middleOf(table.cell('W2', 7)));
  await expect(table.supply('I2')).toHaveAccessibleName('Domino, 0 in supply');
  await dragByMouse(page, await middleOf(table.cell('W2', 7)), await middleOf(table.offer('White deck')));
  await expect(table.supply('I2')).toHaveAccessibleName('Domino, 1 in supply');
  await expect(table.tool('Confirm')).toHaveAccessibleDescription('Choose an action first.');
});

test('a move is animated, and its undo is not', async ({ page }) => {
  await openPosition(page, { game: 'inlay', setup: SETUP, moves: WORKBENCH });
  const table = tableOf(page);
  const flights = await page.evaluateHandle(() => {
    const seen: Element[] = [];
    const animate = Reflect.get(Element.prototype, 'animate');
    Element.prototype.animate = function (...options) {
      seen.push(this);
      return animate.apply(this, options);
    };
    return seen;
  });
  const count = () => flights.evaluate((seen) => seen.length);
  const takeSingle = async (total: number) => {
    await table.reserve('O1').click();
    await table.tool('Confirm').click();
    await expect(table.supply('O1')).toHaveAccessibleName(`Single, ${total} in supply`);
  };
  await takeSingle(3);
  await expect.poll(count).toBe(1);
  await table.tool('Undo').click();
  await table.tool('Redo').click();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await takeSingle(4);
  expect(await count()).toBe(1);
});
