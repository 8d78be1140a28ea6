import type { KeyboardEvent } from 'react';

export const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function nearestInColumn(
  buttons: readonly HTMLElement[],
  from: HTMLElement,
  dy: number,
): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  return buttons
    .map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return { button, ahead: (y - origin.y) * dy, aside: Math.abs(x - origin.x) };
    })
    .filter(({ ahead }) => ahead > origin.height / 2)
    .sort((a, b) => a.ahead + a.aside - b.ahead - b.aside)[0]?.button;
}

/** Arrow keys between a zone's cards or pieces. Up and down go by where they lie, which differs by layout. */
export function moveFocusByArrow(event: KeyboardEvent<HTMLElement>): void {
  const step = ARROWS[event.key];
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button[data-spot]')];
  const from = buttons.indexOf(event.target as HTMLElement);
  if (!step || from < 0) return;
  event.preventDefault();
  const [dx, dy] = step;
  (dx ? buttons.at((from + dx) % buttons.length) : nearestInColumn(buttons, buttons[from]!, dy))?.focus();
}
