import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { inlay, inlayActionConstructors, type InlayActionConstructors } from '@turnsmith/inlay';
import { renderZone, type RenderZoneOptions } from '@turnsmith/testing/react';
import type { ReactNode } from 'react';
import { Surface } from '../table/surface.js';
import { SETUP, WORKBENCH } from './workbench.js';

export type Options = Partial<RenderZoneOptions<InlayActionConstructors>>;

export function renderAtWorkbench(content: ReactNode, options: Options = {}) {
  return renderZone(content, {
    game: inlay,
    constructors: inlayActionConstructors,
    setup: SETUP,
    moves: WORKBENCH,
    ...options,
  });
}

/** Some zones on a table that has no others. */
export function renderZones(zones: ReactNode, options?: Options) {
  return renderAtWorkbench(<Surface>{zones}</Surface>, options);
}

export const button = (name: string | RegExp) => screen.getAllByRole('button', { name }).at(-1)!;
export const click = (name: string | RegExp) => userEvent.click(button(name));
/** Why a button is off: its description, or else its tooltip. */
export function reasonOf(name: string) {
  const off = button(name);
  if (off.ariaDisabled !== 'true') return null;
  return document.getElementById(off.getAttribute('aria-describedby')!)?.textContent || off.title;
}
export const prompt = () => screen.getByRole('status').querySelector('p')!.textContent;

export const gridOf = (id: string) => screen.getByRole('grid', { name: new RegExp(`puzzle ${id},`) });
export const cellOf = (id: string, cell: number) => within(gridOf(id)).getAllByRole('gridcell')[cell]!;

/** The spots or cells that are highlighted as legal. */
export const targetsIn = (element: Element) =>
  [...element.querySelectorAll<HTMLElement>('[data-target]')].map(
    ({ dataset }) => dataset.spot ?? Number(dataset.cell),
  );
