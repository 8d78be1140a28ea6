import { shortcutKey } from '@turnsmith/react';
import { useLayoutEffect, useRef, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';

/** Each arrow key, as steps to the right and down. */
export const ARROWS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const picksIn = (group: Element): HTMLElement[] => [...group.querySelectorAll<HTMLElement>('[data-pick]')];

function centreOf(element: Element): readonly [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest in a direction, where a step aside counts double. */
function neighbourOf(
  from: HTMLElement,
  among: readonly HTMLElement[],
  [right, down]: readonly [number, number],
): HTMLElement | undefined {
  const [x, y] = centreOf(from);
  const ways = among.map((element) => {
    const [otherX, otherY] = centreOf(element);
    const ahead = (otherX - x) * right + (otherY - y) * down;
    return { element, ahead, cost: ahead + 2 * Math.abs((otherX - x) * down + (otherY - y) * right) };
  });
  return ways.filter(({ ahead }) => ahead > 4).sort((one, other) => one.cost - other.cost)[0]?.element;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const from = event.target as HTMLElement;
  const direction = ARROWS[event.key];
  let next: HTMLElement | undefined;
  // With Shift, an arrow moves a piece along its hand, or pans a board.
  if (direction && !event.shiftKey) next = neighbourOf(from, picksIn(event.currentTarget), direction);
  else if (shortcutKey(event) === 'n') {
    const picks = picksIn(from.closest('.tk') ?? event.currentTarget);
    const after = picks.indexOf(from) + 1;
    next = [...picks.slice(after), ...picks.slice(0, after)].find((pick) => 'target' in pick.dataset);
    // Where nothing glows, the table has another use for the key.
    if (!next) return;
  } else return;
  event.preventDefault();
  next?.focus();
}

/** Things to pick that are one stop for Tab. The arrow keys move among them, and N to the next that glows on the table. */
export function PickGroup({
  label,
  ...props
}: ComponentProps<'div'> & { readonly label: string }): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const chooseStop = (): void => {
    const picks = picksIn(group.current!);
    const stop =
      picks.find((pick) => pick === document.activeElement) ??
      picks.find((pick) => 'target' in pick.dataset) ??
      picks[0];
    for (const pick of picks) pick.tabIndex = pick === stop ? 0 : -1;
  };
  useLayoutEffect(chooseStop);
  return (
    <div {...props} ref={group} role="group" aria-label={label} onKeyDown={moveFocus} onFocus={chooseStop} />
  );
}
