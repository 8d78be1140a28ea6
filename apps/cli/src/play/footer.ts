import type { ButtonState } from '@turnsmith/core';
import type { Canvas, Span } from '../terminal/canvas.js';
import type { KeyHint } from '../terminal/keys.js';
import { ACCENT, BAD, BAR, GOOD, KEY, PLAIN, QUIET, WARNING, type Style } from '../terminal/palette.js';
import { clip, wrap } from '../terminal/text.js';
import type { LogLine, Notice } from './running-game.js';

export interface Footer {
  readonly log: readonly LogLine[];
  readonly saveProblem: string | null;
  readonly notice: Notice | null;
  readonly confirm: ButtonState;
  /** What stands beside Confirm: what it will do, or why it is off. */
  readonly caption: string;
  readonly keyBars: readonly (readonly KeyHint[])[];
}

const ENABLED: Span = ['[Enter: Confirm]', { fg: 16, bg: GOOD.fg, bold: true }];
const DISABLED: Span = [' (Confirm: off) ', { ...QUIET, bg: 238 }];

function hintSpans({ key, label, state }: KeyHint): Span[] {
  if (state === 'pressed') return [[`[${key} ${label}]`, ACCENT]];
  if (state === 'disabled') return [[`(${key} ${label})`, { fg: 243 }]];
  return [
    [` ${key} `, KEY],
    [`${label} `, PLAIN],
  ];
}

export function drawKeyBar(canvas: Canvas, y: number, hints: readonly KeyHint[]): void {
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, BAR);
  canvas.spans(0, y, hints.flatMap(hintSpans));
}

function lines(text: string, columns: number, style: Style): Span[][] {
  const [first, ...rest] = wrap(text, columns);
  return [first!, ...(rest.length > 0 ? [clip(rest.join(' '), columns)] : [])].map((line) => [[line, style]]);
}

function messages({ saveProblem, notice, confirm, caption }: Footer, columns: number): Span[][] {
  const button = confirm.enabled ? ENABLED : DISABLED;
  const indent: Span = [' '.repeat(button[0].length)];
  const beside = lines(caption, columns - button[0].length - 1, confirm.enabled ? GOOD : PLAIN);
  return [
    ...(saveProblem ? lines(`! Not saved: ${saveProblem} Play goes on.`, columns, BAD) : []),
    ...(notice ? lines(`» ${notice.text}`, columns, notice.tone === 'info' ? KEY : WARNING) : []),
    ...beside.map((line, index): Span[] => [index === 0 ? button : indent, [' '], ...line]),
  ];
}

/** Fills the screen from the bottom: keys, Confirm, messages, and as much of the log as fits below `top`. */
export function drawFooter(canvas: Canvas, top: number, footer: Footer): void {
  const columns = canvas.width - 2;
  let y = canvas.height;
  for (const hints of footer.keyBars.toReversed()) drawKeyBar(canvas, --y, hints);
  for (const line of messages(footer, columns).toReversed()) {
    canvas.write(0, --y, ' '.repeat(canvas.width));
    canvas.spans(1, y, line);
  }
  const latest = footer.log.at(-1)?.turn;
  const recent = y > top ? footer.log.slice(top - y) : [];
  const history = recent.flatMap(({ text, turn }) => lines(text, columns, turn === latest ? PLAIN : QUIET));
  for (const line of history.toReversed()) if (--y >= top) canvas.spans(1, y, line);
}
