import { expect, type Locator, type Page } from '@playwright/test';
import { flipShape, orientationsOf, pieceName, PIECES, rotateShape, shapeOf } from '@turnsmith/inlay';
import type { InlayMove, Piece, Placement, Shape } from '@turnsmith/inlay';

/** The parts of Inlay's table, by role and name. */
export function tableOf(page: Page) {
  const zone = (name: string) => page.getByRole('region', { name, exact: true });
  const pile = (name: string, piece: Piece) =>
    zone(name).getByRole('button', { name: new RegExp(`^${pieceName(piece)},`, 'i') });
  return {
    root: zone('Inlay table'),
    offer: (name: string) => zone('Puzzles on offer').getByRole('button', { name }).first(),
    tool: (name: string) => zone('Actions').getByRole('button', { name, exact: true }),
    reserve: (piece: Piece) => pile('Reserve', piece),
    supply: (piece: Piece) => pile('Your pieces', piece),
    grid: (id: string) => zone('Your puzzles').getByRole('grid', { name: `puzzle ${id},` }),
  };
}

/** One way to work the table. */
export interface Hands {
  readonly page: Page;
  press(control: Locator): Promise<void>;
  /** Presses a button that also has a shortcut. */
  use(tool: string, key: string): Promise<void>;
  place(placement: Placement): Promise<void>;
}

const TURNS = { Rotate: rotateShape, Flip: flipShape };

async function turnPiece(hands: Hands, from: Shape, cells: readonly number[]) {
  const ways = [[], ['Flip']].flatMap((first) =>
    [0, 1, 2, 3].map((count) => [...first, ...Array<string>(count).fill('Rotate')]),
  ) as (keyof typeof TURNS)[][];
  const way = ways.find(
    (turns) => turns.reduce((shape, turn) => TURNS[turn](shape), from).join() === shapeOf(cells).join(),
  )!;
  for (const turn of way) await hands.use(turn, turn[0]!.toLowerCase());
}

const columnOf = (cell: number) => cell % 5;
const rowOf = (cell: number) => Math.floor(cell / 5);

/** Clicks, or on a touch screen taps. */
export function pointing(page: Page, gesture: 'click' | 'tap' = 'click'): Hands {
  const table = tableOf(page);
  const hands: Hands = {
    page,
    press: (control) => control[gesture](),
    use: (tool) => table.tool(tool)[gesture](),
    async place({ puzzle, piece, cells }) {
      await table.supply(piece)[gesture]();
      await turnPiece(hands, orientationsOf(piece)[0]!, cells);
      const grid = table.grid(puzzle);
      const { width } = (await grid.boundingBox())!;
      const middle = (of: (cell: number) => number) =>
        ((cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length + 0.5) * width) / 5;
      await grid[gesture]({ position: { x: middle(columnOf), y: middle(rowOf) } });
    },
  };
  return hands;
}

/** Keys alone: it never sets the focus, and fails if any key leaves the focus on nothing. */
export function typing(page: Page): Hands {
  const table = tableOf(page);
  const key = async (name: string) => {
    await page.keyboard.press(name);
    const isKept = () =>
      page.evaluate(
        () => document.activeElement !== document.body && document.activeElement!.checkVisibility(),
      );
    await expect.poll(isKept, `the focus is kept after ${name}`).toBe(true);
  };

  async function tabTo(control: Locator) {
    const target = (await control.elementHandle())!;
    for (let presses = 0; presses < 80; presses++) {
      const next = await target.evaluate((element) => {
        if (element.contains(document.activeElement)) return null;
        return element.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_PRECEDING
          ? 'Tab'
          : 'Shift+Tab';
      });
      if (!next) return;
      await key(next);
    }
    throw new Error(`Tab never reaches ${control.toString()}.`);
  }

  async function arrowTo(cell: number) {
    const from = await page.evaluate(() => Number((document.activeElement as HTMLElement).dataset.cell));
    const [right, down] = [columnOf(cell) - columnOf(from), rowOf(cell) - rowOf(from)];
    for (let step = 0; step < Math.abs(right); step++) await key(right > 0 ? 'ArrowRight' : 'ArrowLeft');
    for (let step = 0; step < Math.abs(down); step++) await key(down > 0 ? 'ArrowDown' : 'ArrowUp');
  }

  const draftedOn = (grid: Locator) =>
    grid
      .getByRole('gridcell')
      .evaluateAll((cells) =>
        cells.flatMap((cell, index) => (cell.ariaLabel!.includes('drafted') ? index : [])),
      );

  const hands: Hands = {
    page,
    async press(control) {
      await expect(control).toBeEnabled();
      await tabTo(control);
      await key('Enter');
    },
    async use(tool, shortcut) {
      await expect(table.tool(tool)).toBeEnabled();
      await key(shortcut);
    },
    // As a player who cannot see the ghost: put it down, hear where it lies, and correct it.
    async place({ puzzle, piece, cells }) {
      const grid = table.grid(puzzle);
      await expect(table.supply(piece)).toBeEnabled();
      await key(String(PIECES.indexOf(piece) + 1));
      await tabTo(grid);
      for (const cell of [cells[0]!, ...cells.toReversed()]) {
        await arrowTo(cell);
        await key('Enter');
        const drafted = await draftedOn(grid);
        if (drafted.join() === cells.join()) return;
        await arrowTo(drafted[0]!);
        await key('Enter');
        await turnPiece(hands, shapeOf(drafted), cells);
      }
      throw new Error(`No key puts the ${piece} on cells ${cells.join()} of ${puzzle}.`);
    },
  };
  return hands;
}

/** Builds a move with the table's own controls, as soon as they allow it. */
export async function draft(hands: Hands, move: InlayMove) {
  const table = tableOf(hands.page);
  switch (move.type) {
    case 'takePuzzle':
      return hands.press(table.offer(move.deck ? `${move.deck} deck` : `puzzle ${move.puzzle},`));
    case 'recycle':
      await hands.press(table.offer(`Recycle ${move.row} row`));
      for (const id of move.order) await hands.press(table.offer(`puzzle ${id},`));
      return;
    case 'exchangePiece':
      await hands.press(table.supply(move.give));
      return hands.press(table.reserve(move.take));
    case 'takePiece':
    case 'chooseReward':
      return hands.press(table.reserve(move.piece));
    case 'place':
      return hands.place(move);
    case 'master':
      await hands.use('Master', 'm');
      for (const placement of move.placements) await hands.place(placement);
      return;
    case 'pass':
      return hands.use('Pass', 'p');
    case 'endFinishingTouches':
      return hands.use('Finish', 'p');
  }
}

export async function play(hands: Hands, move: InlayMove) {
  await draft(hands, move);
  await hands.use('Confirm', 'c');
}
