const DOUBLE_PRESS_MS = 500;
const SLIP_PX = 24;

interface Press {
  readonly event: MouseEvent;
  readonly control: Element;
}

function isGone({ control }: Press): boolean {
  // A table guards its own controls.
  if (control.matches('.stage-table')) return false;
  const dialog = document.querySelector('dialog[open]');
  return !control.isConnected || (dialog !== null && !dialog.contains(control));
}

/** A move can bring up a bar, which takes its room from the table. */
function isUnderBar({ control }: Press, { target }: MouseEvent): boolean {
  return control.matches('.stage-table') && (target as Element).closest('.stage-table ~ *') !== null;
}

function repeats({ event: first }: Press, { timeStamp, clientX, clientY }: MouseEvent): boolean {
  const slip = Math.hypot(clientX - first.clientX, clientY - first.clientY);
  return timeStamp - first.timeStamp < DOUBLE_PRESS_MS && slip < SLIP_PX;
}

/** Where a control of the shell comes or goes at a press, the second half of a double press hits nothing new. */
export function ignoreSecondPresses(signal: AbortSignal): void {
  let last: Press | undefined;
  const watch = (event: MouseEvent): void => {
    const isByKeyboard = event.type === 'click' && event.detail === 0;
    if (isByKeyboard) return;
    if (last && repeats(last, event) && (isGone(last) || isUnderBar(last, event))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      const control = (event.target as Element).closest('.button, .save-text, .dialog, .stage-table');
      last = control ? { event, control } : undefined;
    }
  };
  for (const type of ['pointerdown', 'mousedown', 'click'] as const)
    addEventListener(type, watch, { capture: true, signal });
}
