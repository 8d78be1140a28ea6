// The tables on which `bench:drag` drags a piece, and the way that the pointer takes over each.
import type { Locator, Page } from '@playwright/test';
import { openPosition } from '../e2e/test-support/app.js';
import { tableOf } from '../e2e/test-support/inlay-player.js';
import { square } from '../e2e/test-support/kit-table.js';
import { planGame } from '../e2e/test-support/planned-game.js';

export type Point = { x: number; y: number };

export interface Scene {
  /** Where the piece is pressed. */
  readonly start: Point;
  /** The pointer swings between these two, and wavers within `height` of that line. */
  readonly first: Point;
  readonly last: Point;
  readonly height: number;
  /** Selects what must change as the piece passes over its targets. */
  readonly targets: string;
}

async function centerOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Late in a game, with a long log, where the player holds the most puzzles. */
async function openInlay(page: Page): Promise<Scene> {
  const { setup, steps, own } = planGame();
  const placings = own.filter(({ move }) => move.type === 'master');
  const held = placings.map(({ view }) => view.players[0]!.puzzles.length);
  const step = placings[held.lastIndexOf(Math.max(...held))]!;
  if (step.move.type !== 'master') throw new Error('The planned game has no Master.');
  await openPosition(page, {
    game: 'inlay',
    setup,
    moves: steps.slice(0, steps.indexOf(step)).map(({ move }) => move),
  });
  const start = await centerOf(tableOf(page).supply(step.move.placements[0]!.piece));
  const grids = page.getByRole('grid');
  return {
    start,
    first: await centerOf(grids.first()),
    last: await centerOf(grids.last()),
    height: (await grids.first().boundingBox())!.height,
    targets: '[data-zone="puzzles"]',
  };
}

/** The first move, with all 24 men on the board. The man crosses the whole row in which both its targets lie. */
async function openDraughts(page: Page): Promise<Scene> {
  await openPosition(page, { game: 'draughts', setup: { seed: 1 } });
  return {
    start: await centerOf(square(page, 'e3')),
    first: await centerOf(square(page, 'a4')),
    last: await centerOf(square(page, 'h4')),
    height: 2 * (await square(page, 'a4').boundingBox())!.height,
    targets: '.tk-board',
  };
}

export type OpenScene = (page: Page) => Promise<Scene>;

export const SCENES: Readonly<Record<string, OpenScene>> = {
  Inlay: openInlay,
  draughts: openDraughts,
};

/** Where the pointer is after so many moves. */
export function pointAt({ first, last, height }: Scene, move: number): Point {
  const across = (1 - Math.cos(move / 20)) / 2;
  return {
    x: first.x + (last.x - first.x) * across + (Math.sin(move / 3) * height) / 5,
    y: first.y + (last.y - first.y) * across + (Math.sin(move / 5) * height) / 3,
  };
}
