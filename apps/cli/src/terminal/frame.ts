import type { Area, Canvas } from './canvas.js';
import { ACCENT, FAINT, type Style } from './palette.js';

/** How a thing takes part in the move being built. */
export type Emphasis = 'plain' | 'target' | 'chosen';

const FRAMES: Readonly<Record<Emphasis, readonly [strokes: string, style: Style]>> = {
  plain: ['╭╮╰╯─│', FAINT],
  target: ['┏┓┗┛━┃', { fg: 71 }],
  chosen: ['╔╗╚╝═║', { ...ACCENT, bg: 58 }],
};

export function drawFrame(canvas: Canvas, { x, y, width, height }: Area, emphasis: Emphasis): void {
  const [[topLeft, topRight, bottomLeft, bottomRight, across, down], style] = FRAMES[emphasis];
  const edge = across!.repeat(width - 2);
  canvas.write(x, y, topLeft + edge + topRight, style);
  canvas.write(x, y + height - 1, bottomLeft + edge + bottomRight, style);
  for (let row = y + 1; row < y + height - 1; row++) {
    canvas.write(x, row, down!, style);
    canvas.write(x + width - 1, row, down!, style);
  }
}
