import stringify from 'json-stringify-pretty-compact';

/** JSON that keeps on one line whatever fits. */
export function jsonText(value: unknown, maxLength = 72): string {
  return stringify(value, { maxLength }) ?? 'undefined';
}

const CODE_WIDTH = 100;

/** A value as a person would write it in code: with bare keys, and with a long list of pieces filling its lines. */
export function codeText(value: unknown): string {
  const lines: string[] = [];
  let isFilling = false;
  for (const line of jsonText(value, CODE_WIDTH).split('\n')) {
    const isPiece = /^ +("([^"\\]|\\.)*"|[^"[\]{}]+),?$/.test(line);
    if (isPiece && isFilling && lines.at(-1)!.length + line.trim().length < CODE_WIDTH)
      lines.push(`${lines.pop()} ${line.trim()}`);
    else lines.push(line);
    isFilling = isPiece;
  }
  return lines.join('\n').replaceAll(/(?<!\\)"([a-z]\w*)":/gi, '$1:');
}

/** A move or a pick on one line, such as `play card: "QS"`. */
export function briefText(value: unknown): string {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return jsonText(value, Infinity);
  return Object.entries(value)
    .map(([name, member]) => (name === 'type' ? String(member) : `${name}: ${jsonText(member, Infinity)}`))
    .join(' ');
}

/** A part of a state. An object has a line for each member, and so has a list of lists, such as the seats' hands. Any other list runs on. */
export function partText(part: unknown): string {
  if (typeof part !== 'object' || part === null) return jsonText(part);
  if (!Array.isArray(part)) {
    const members = Object.entries(part).filter(([, member]) => member !== undefined);
    return `{${members.map(([name, member]) => `${jsonText(name)}: ${jsonText(member, Infinity)}`).join(',\n ')}}`;
  }
  const isByRows = part.some((row) => Array.isArray(row) && row.length > 0);
  if (!isByRows) return jsonText(part, Infinity);
  return `[${part.map((row) => jsonText(row, Infinity)).join(',\n ')}]`;
}
