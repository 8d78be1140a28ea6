import { UNITS } from './network.js';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const ZERO = 31;
/** The size of one step of a row's weights, for the digit that starts the row. */
const stepOf = (digit: number): number => ((4 + (digit & 3)) * (1 << (digit >> 2))) / 2 ** 13;

/** Writes weights as text: for each row a digit for its scale, and then a digit for each weight. */
export function pack(weights: Float32Array): string[] {
  return Array.from({ length: weights.length / UNITS }, (_, index) => {
    const row = [...weights.subarray(index * UNITS, (index + 1) * UNITS)];
    const largest = Math.max(...row.map(Math.abs));
    const scale = DIGITS.split('').findIndex((__, digit) => stepOf(digit) * ZERO >= largest);
    return DIGITS[scale] + row.map((weight) => DIGITS[ZERO + Math.round(weight / stepOf(scale))]).join('');
  });
}

export function unpack(text: string): Float32Array {
  const values = new Uint8Array(128);
  for (let digit = 0; digit < DIGITS.length; digit++) values[DIGITS.charCodeAt(digit)] = digit;
  const weights = new Float32Array((text.length / (UNITS + 1)) * UNITS);
  for (let at = 0, next = 0; at < text.length;) {
    const step = stepOf(values[text.charCodeAt(at++)]!);
    for (let unit = 0; unit < UNITS; unit++) weights[next++] = step * (values[text.charCodeAt(at++)]! - ZERO);
  }
  return weights;
}
