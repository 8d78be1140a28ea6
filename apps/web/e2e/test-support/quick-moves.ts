import { expect, type Page } from '@playwright/test';

export const TWO_PEOPLE_LINK = '/?game=inlay&seats=human,human&seed=1';
export const BOT_LINK = '/?game=inlay&seats=human,easy&seed=1';

export const TAKE_WHITE = { type: 'takePuzzle', deck: 'white' };
export const TAKE_BLACK = { type: 'takePuzzle', deck: 'black' };
export const TAKE_SINGLE = { type: 'takePiece', piece: 'O1' };

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function confirmButton(page: Page) {
  return page.getByRole('region', { name: 'Actions', exact: true }).getByRole('button', { name: 'Confirm' });
}

/** The cards and tools work out of turn too, so only the heading says whose turn it is. */
export function yourTurn(page: Page) {
  return page.getByRole('heading', { name: 'Your turn' });
}

export async function pressAndConfirm(page: Page, name: string | RegExp) {
  await button(page, name).click();
  await confirmButton(page).click();
}

export function takeFromDeck(page: Page, color: 'White' | 'Black') {
  return pressAndConfirm(page, new RegExp(`^${color} deck`));
}

export function takeSingle(page: Page) {
  return pressAndConfirm(page, /^Single, \d+ in reserve/);
}

export function expectSinglesHeld(page: Page, count: number) {
  return expect(button(page, new RegExp(`^Single, ${count} in supply`))).toBeVisible();
}

export async function goToMenu(page: Page) {
  await button(page, 'Game menu').click();
  await page.getByRole('link', { name: 'Main menu' }).click();
}

export function shelf(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true }).getByRole('listitem');
}
