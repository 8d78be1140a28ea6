const DOUBLE_PRESS_MS = 500;
const SLIP_PX = 24;

interface Press {
  readonly event: MouseEvent;
  readonly control: Element;
}

function isGone({ control }: Press): boolean {
  const dialog = document.querySelector('dialog[open]');
  return !control.isConnected || (dialog !== null && !dialog.contains(control));
}

function repeats({ event: first }: Press, { timeStamp, clientX, clientY }: MouseEvent): boolean {
  const slip = Math.hypot(clientX - first.clientX, clientY - first.clientY);
  return timeStamp - first.timeStamp < DOUBLE_PRESS_MS && slip < SLIP_PX;
}

/** Where a control of the shell goes away at a press, the second half of a double press hits nothing in its place. */
export function ignoreSecondPresses(signal: AbortSignal): void {
  let last: Press | undefined;
  const watch = (event: MouseEvent): void => {
    const isByKeyboard = event.type === 'click' && event.detail === 0;
    if (isByKeyboard) return;
    if (last && repeats(last, event) && isGone(last)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      const control = (event.target as Element).closest('.button, .save-text, .dialog');
      last = control ? { event, control } : undefined;
    }
  };
  for (const type of ['pointerdown', 'mousedown', 'click'] as const)
    addEventListener(type, watch, { capture: true, signal });
}
