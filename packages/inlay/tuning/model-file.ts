import { writeFileSync } from 'node:fs';
import { pack } from '../src/bots/expert/packing.js';

const ROWS_A_LINE = 8;

/** Writes the expert's weights as a module. */
export function writeModel(file: string, weights: Float32Array): void {
  const rows = pack(weights);
  const lines = Array.from({ length: Math.ceil(rows.length / ROWS_A_LINE) }, (_, line) =>
    rows.slice(line * ROWS_A_LINE, (line + 1) * ROWS_A_LINE).join(''),
  );
  const comment = "/** The network's weights, as `tuning/train.ts` writes them and `unpack` reads them. */";
  writeFileSync(file, `${comment}\nexport const MODEL: string =\n  '${lines.join("' +\n  '")}';\n`);
}
