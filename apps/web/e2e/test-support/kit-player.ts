// Plays a kit table to its end with one kind of input. It reads the whole table in one call, since a game takes
// hundreds of presses, and it goes only by what a player sees: the prompt, and the controls' names.
import type { Page } from '@playwright/test';

export interface Control {
  readonly index: number;
  readonly name: string;
  /** The name of the zone or bar that holds it. */
  readonly group: string;
  readonly glows: boolean;
  readonly isChosen: boolean;
  readonly isOn: boolean;
}

export interface Sight {
  readonly prompt: string;
  readonly controls: readonly Control[];
}

/** Says what to press next. */
export type Strategy = (sight: Sight) => Control | undefined;
export type Input = (page: Page, control: Control) => Promise<void>;

/** Waits until the table differs from `before`, and then asks the player or shows the result. */
function nextSight(page: Page, before: string) {
  return page.evaluate(async (seen) => {
    const read = () => {
      const table = document.querySelector('.tk');
      if (!table) return undefined;
      const controls = [...table.querySelectorAll('button')].map((button, index) => ({
        index,
        name: button.ariaLabel ?? button.textContent,
        group: button.closest('[role="group"]')?.ariaLabel ?? '',
        glows: 'target' in button.dataset,
        isChosen: button.ariaPressed === 'true',
        isOn: button.ariaDisabled !== 'true' && !button.disabled,
      }));
      const isOver = controls.some(({ name }) => name === 'Rematch');
      const isAsked = /^(Your turn|You may answer)$/.test(table.querySelector('h2')!.textContent);
      const prompt = table.querySelector('[aria-label="Your move"] [role="status"]')?.textContent ?? '';
      const all = table.textContent + JSON.stringify(controls);
      return isOver || (isAsked && all !== seen) ? { isOver, prompt, controls, all } : undefined;
    };
    const changed = () =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`The table stands still: ${seen}`)), 40_000);
        const observer = new MutationObserver(() => {
          clearTimeout(timer);
          resolve(observer.disconnect());
        });
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
      });
    for (;;) {
      const sight = read();
      if (sight) return sight;
      await changed();
    }
  }, before);
}

/**
 * A point at which the control can be hit. The table takes a quick second press at the same point for a slip, so this
 * keeps away from the last one, and waits where the control is too small for that.
 */
function aimAt(page: Page, { index }: Control) {
  return page.evaluate(async (at) => {
    const button = document.querySelectorAll('.tk button')[at];
    if (!button) return undefined;
    const memory = window as { lastPress?: { x: number; y: number } };
    const { left, top, width, height } = button.getBoundingClientRect();
    const points = [0.5, 0.2, 0.8]
      .flatMap((right) =>
        [0.5, 0.2, 0.8].map((down) => ({ x: left + right * width, y: top + down * height })),
      )
      .filter(({ x, y }) => button.contains(document.elementFromPoint(x, y)));
    if (points.length === 0) throw new Error(`Nothing of ${button.outerHTML} can be pressed.`);
    const { lastPress } = memory;
    const apart = points.find(({ x, y }) => !lastPress || Math.hypot(x - lastPress.x, y - lastPress.y) > 22);
    if (!apart) await new Promise((resolve) => setTimeout(resolve, 520));
    return (memory.lastPress = apart ?? points[0]!);
  }, index);
}

const mouse: Input = async (page, control) => {
  const point = await aimAt(page, control);
  if (point) await page.mouse.click(point.x, point.y);
};

const touch: Input = async (page, control) => {
  const point = await aimAt(page, control);
  if (point) await page.touchscreen.tap(point.x, point.y);
};

/** N goes to what glows, Tab to any other button, and C confirms. */
const keys: Input = async (page, control) => {
  for (let presses = 0; presses < 100; presses++) {
    const key = await page.evaluate(({ index, name, glows }) => {
      const [wanted, focused] = [document.querySelectorAll('.tk button')[index], document.activeElement!];
      // A rival has moved meanwhile.
      if (!wanted || (wanted.ariaLabel ?? wanted.textContent) !== name) return undefined;
      if (wanted === focused) return 'Enter';
      if (focused.closest('.tk') && (glows || name === 'Confirm')) return glows ? 'n' : 'c';
      return focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    }, control);
    if (key) await page.keyboard.press(key);
    if (!key || key === 'Enter' || key === 'c') return;
  }
  throw new Error(`No keys reach ${control.name}.`);
};

export const INPUTS = { mouse, touch, keys };

/** Uses each input for ten presses, and then the next. */
export function inTurn(...inputs: readonly Input[]): Input {
  let presses = 0;
  return (page, control) => inputs[Math.floor(presses++ / 10) % inputs.length]!(page, control);
}

/** A press that changes nothing fails the test. Gives the number of presses. */
export async function playToTheEnd(page: Page, strategy: Strategy, input: Input) {
  let before = '';
  for (let presses = 0; ; presses++) {
    const sight = await nextSight(page, before);
    if (sight.isOver) return presses;
    const control = strategy(sight);
    if (control) await input(page, control);
    before = sight.all;
  }
}
