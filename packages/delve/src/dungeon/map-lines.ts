import type { GridLine } from '../cells/text-grid.js';

const TILES = /[#.@>kcm]/gi;
/** `//`, or a `#` that is followed by words and so is no rock. */
const COMMENT = /(^|\s)(\/\/|#+\s(\p{L}\s)?\p{L}{2})/u;
const SEPARATED = /^\S([,;\t ])\S(\1\S)*$/;

/** Undoes what editors and spreadsheets do to a line, and drops its comment. `null` if it is only a comment. */
function tidy(raw: string): string | null {
  const line = raw
    .replaceAll('…', '...')
    .replace(/[\p{Cf}"]/gu, '')
    .replace(/[^\S\t ]/g, ' ');
  const comment = line.search(COMMENT);
  let end = comment < 0 ? line.length : comment;
  while (end > 0 && ',;\t '.includes(line[end - 1]!)) end--;
  return comment >= 0 && end === 0 ? null : line.slice(0, end);
}

/** A line that is mostly tiles is a row, however damaged, and is never dropped as a title or a note. */
function isRow({ text }: GridLine): boolean {
  const marks = text.replace(/[,;\s]/g, '');
  return (
    marks !== '' && /[#.@>]|^[kcm]+$/i.test(marks) && 2 * (marks.match(TILES)?.length ?? 0) > marks.length
  );
}

/** The lines from the first row to the last. Text that touches them and is as long may be a damaged row, and stays. */
function withoutProse(lines: readonly GridLine[]): readonly GridLine[] {
  let [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  if (first < 0) return lines.filter(({ text }) => text !== '');
  const width = lines[first]!.text.length;
  const mayBeRow = (line: GridLine | undefined): boolean =>
    line?.text.length === width && /^\S*[#.@>]\S*$/.test(line.text);
  while (mayBeRow(lines[first - 1])) first--;
  while (mayBeRow(lines[last + 1])) last++;
  return lines.slice(first, last + 1);
}

function withoutDoubleSpacing(lines: readonly GridLine[]): readonly GridLine[] {
  const isDoubleSpaced =
    lines.length > 3 && lines.every(({ text }, index) => (text === '') === (index % 2 === 1));
  return isDoubleSpaced ? lines.filter(({ text }) => text !== '') : lines;
}

/** Without the indentation that all rows share, and without the commas, tabs or spaces between all tiles. */
function tilesOnly(lines: readonly GridLine[]): GridLine[] {
  const indent = lines.reduce(
    (least, { text }) => (text ? Math.min(least, text.search(/[^,;\s]/)) : least),
    Infinity,
  );
  const rows = lines.map(({ text }) => text.slice(indent));
  // In a lone row such as "@ >", a space is more likely meant as floor.
  const isSeparated = SEPARATED.test(rows[0] ?? '') && (rows.length > 1 || /[.,;\t]/.test(rows[0]!));
  return rows.map((row, index) => ({
    number: lines[index]!.number,
    text: (isSeparated && SEPARATED.test(row) ? row.replace(/[,;\t ]/g, '') : row).replace(/[KCM]/g, (tile) =>
      tile.toLowerCase(),
    ),
  }));
}

/** The rows of a map as people save it. */
export function mapLines(text: string): GridLine[] {
  const lines = text.split('\n').flatMap((raw, index) => {
    const line = raw && tidy(raw);
    return line === null ? [] : [{ number: index + 1, text: line }];
  });
  return tilesOnly(withoutDoubleSpacing(withoutProse(lines)));
}
