import { expect, type Page } from '@playwright/test';
import { openPosition } from './app.js';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const advice = (page: Page) => page.getByRole('status', { name: 'Advice' });
export const carried = (page: Page, name: string) => page.getByRole('listitem', { name });
export const treasures = (page: Page) => page.getByRole('radiogroup', { name: 'Choose one treasure' });
export const result = (page: Page) => page.getByRole('region', { name: 'You escaped!' });

export async function openMap(page: Page, map: string[]) {
  await openPosition(page, { game: 'delve', setup: { map, seed: 1 } });
  await expect(button(page, 'Confirm')).toHaveAccessibleDescription('There is no path to confirm yet.');
}

/** The middle of the tile that lies so many tiles from the hero, once the camera is at rest. */
export async function tileFromHero(page: Page, east: number, south: number) {
  await page.waitForFunction(() => document.querySelector('.delve-world')!.getAnimations().length === 0);
  const map = (await page.getByRole('application', { name: 'Dungeon map' }).boundingBox())!;
  const tile = await page.locator('.delve-world').evaluate((world) => world.getBoundingClientRect().width);
  return [map.x + map.width / 2 + east * tile, map.y + map.height / 2 + south * tile] as const;
}
