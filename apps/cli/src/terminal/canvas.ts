import { ACCENT, FAINT, type Style } from './palette.js';
import { glyphsOf } from './text.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Area = Point & Size;

/** A text and how it looks. */
export type Span = readonly [text: string, style?: Style];

interface Spot extends Style {
  /** Empty for the column that a wide character to its left runs into. */
  readonly text: string;
}

function codesOf({ fg, bg, bold }: Style): string {
  return `\u001b[0${bold ? ';1' : ''}${fg === undefined ? '' : `;38;5;${fg}`}${bg === undefined ? '' : `;48;5;${bg}`}m`;
}

function colored(row: readonly Spot[]): string {
  let [line, current] = ['', ''];
  for (const spot of row) {
    const codes = codesOf(spot);
    line += codes === current ? spot.text : codes + spot.text;
    current = codes;
  }
  return `${line}\u001b[0m`;
}

/**
 * A grid of characters to draw on. All that reaches the screen goes through `write`, which cuts it at the edge
 * and takes out control codes, so no name can move the cursor or break the layout.
 */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly #rows: Spot[][];

  constructor({ width, height }: Size, bg?: number) {
    this.width = width;
    this.height = height;
    this.#rows = Array.from({ length: height }, () => Array<Spot>(width).fill({ text: ' ', bg }));
  }

  /** Returns the column after the text. A style with no background keeps the one that is there. */
  write(x: number, y: number, text: string, style: Style = {}): number {
    const row = this.#rows[y] ?? [];
    for (const glyph of glyphsOf(text)) {
      if (x >= 0 && x + glyph.width <= row.length) {
        const bg = style.bg ?? row[x]!.bg;
        for (let part = 0; part < glyph.width; part++)
          row[x + part] = { text: part === 0 ? glyph.text : '', fg: style.fg, bg, bold: style.bold };
      }
      x += glyph.width;
    }
    return x;
  }

  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((column, [text, style]) => this.write(column, y, text, style), x);
  }

  fill({ x, y, width, height }: Area, style: Style): void {
    for (let row = y; row < y + height; row++) this.write(x, row, ' '.repeat(width), style);
  }

  /** Without colour the lines hold no escape code at all, so every state must show in the characters too. */
  toLines(color: boolean): string[] {
    const plain = (row: readonly Spot[]): string => row.reduce((line, { text }) => line + text, '').trimEnd();
    return this.#rows.map(color ? colored : plain);
  }
}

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
