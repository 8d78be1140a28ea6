import type { Key as Keypress } from 'node:readline';

/** A typed character such as `q` or `?`, or a name such as `left`, `enter`, `space`, `shift-tab` or `ctrl-c`. */
export type Key = string;

/** One entry of a key bar. */
export interface KeyHint {
  readonly key: string;
  readonly label: string;
  readonly state?: 'disabled' | 'pressed';
}

export function hints(...pairs: [key: string, label: string][]): KeyHint[] {
  return pairs.map(([key, label]) => ({ key, label }));
}

export type Arrow = 'up' | 'right' | 'down' | 'left';

export const ARROWS: Readonly<Record<Arrow, { readonly x: number; readonly y: number }>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function isArrow(key: Key): key is Arrow {
  return Object.hasOwn(ARROWS, key);
}

/** 1 for Tab, -1 for Shift-Tab, and otherwise 0. */
export function tabStep(key: Key): number {
  return key === 'tab' ? 1 : key === 'shift-tab' ? -1 : 0;
}

/** How far a key moves along a list: Tab, right and down go on, and their opposites go back. */
export function listStep(key: Key): number {
  return isArrow(key) ? ARROWS[key].x + ARROWS[key].y : tabStep(key);
}

/** The item `step` places on from `index`, round and round. From no item (-1), the first or the last. */
export function cycle<Item>(items: readonly Item[], index: number, step: number): Item | undefined {
  return items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length);
}

/** Letters come in lower case, so Caps Lock changes nothing. */
export function keyOf({ name, sequence, ctrl, shift }: Keypress): Key {
  if (name === 'return') return 'enter';
  if (name === 'tab' && shift) return 'shift-tab';
  if (name && ctrl) return `ctrl-${name}`;
  return name ?? sequence ?? '';
}
