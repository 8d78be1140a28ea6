import { drawFrame, type Canvas, type Size } from '../terminal/canvas.js';
import type { Key } from '../terminal/keys.js';
import { ACCENT, BACKDROP, BAR, PLAIN, QUIET, STRONG } from '../terminal/palette.js';
import { widthOf, wrap } from '../terminal/text.js';
import { drawKeyBar } from './footer.js';

export const SMALLEST: Size = { width: 80, height: 24 };

/** A text that covers the game, such as the help. Lines that start with `# ` are headings. */
export interface Page {
  readonly title: string;
  readonly lines: readonly string[];
  /** The first line in sight. */
  readonly top: number;
}

const roomIn = ({ height }: Size): number => height - 2;

export function scrolled(page: Page, key: Key, size: Size): Page | null {
  const room = roomIn(size);
  const last = Math.max(0, page.lines.length - room);
  const steps = { up: -1, down: 1, pageup: -room, pagedown: room, space: room, home: -last, end: last };
  if (!Object.hasOwn(steps, key)) return null;
  const top = Math.min(page.top, last) + steps[key as keyof typeof steps];
  return { ...page, top: Math.max(0, Math.min(last, top)) };
}

export function drawTitleBar(canvas: Canvas, title: string): number {
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, BAR);
  return canvas.write(1, 0, title, ACCENT);
}

export function drawPage(canvas: Canvas, { title, lines, top }: Page): void {
  const room = roomIn(canvas);
  const first = Math.max(0, Math.min(top, lines.length - room));
  const x = drawTitleBar(canvas, title);
  if (lines.length > room)
    canvas.write(x + 2, 0, `lines ${first + 1}-${first + room} of ${lines.length}`, QUIET);
  for (const [row, line] of lines.slice(first, first + room).entries())
    canvas.write(1, row + 1, line.replace(/^# /, ''), line.startsWith('# ') ? STRONG : PLAIN);
  const scroll = lines.length > room ? [{ key: '↑↓ PgUp PgDn', label: 'scroll' }] : [];
  drawKeyBar(canvas, canvas.height - 1, [...scroll, { key: 'Esc', label: 'back to the game' }]);
}

/** The final score, in a box over the table. The first line of `sheet` is the result. */
export function drawResult(canvas: Canvas, [result = '', ...running]: readonly string[]): void {
  const heading = wrap(result, SMALLEST.width - 8);
  const lines = [...heading, ...running];
  const textWidth = Math.max(...lines.map(widthOf));
  // A box that leaves only slivers of the table at its sides takes the whole width.
  const size = {
    width: textWidth + 20 > canvas.width ? canvas.width : textWidth + 6,
    height: lines.length + 4,
  };
  const box = {
    ...size,
    x: (canvas.width - size.width) >> 1,
    y: Math.max(1, (canvas.height - 5 - size.height) >> 1),
  };
  canvas.fill(box, { bg: BACKDROP });
  drawFrame(canvas, box, 'target');
  for (const [row, line] of lines.entries())
    canvas.write(
      (canvas.width - textWidth) >> 1,
      box.y + 2 + row,
      line,
      row < heading.length ? ACCENT : PLAIN,
    );
}

export function drawTooSmall(canvas: Canvas): void {
  const { width, height } = canvas;
  const text = `The window is too small: it is ${width}x${height}, and the game needs ${SMALLEST.width}x${SMALLEST.height}. Enlarge it, or press q to quit.`;
  for (const [row, line] of wrap(text, width).entries()) canvas.write(0, row, line, STRONG);
}
