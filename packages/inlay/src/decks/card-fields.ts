import { asNumber } from './check-deck.js';

export type CardFields = Readonly<Record<'id' | 'color' | 'points' | 'reward' | 'rows', unknown>>;

function tidy(value: unknown, convert: (text: string) => unknown = String): unknown {
  return typeof value === 'string' ? convert(value.replaceAll('…', '...').trim()) : value;
}

/** `W`, `white` or `White` as `white`. Other text stays as it is, for the message that refuses it. */
function asColor(text: string): string {
  if (/^w(hite)?$/i.test(text)) return 'white';
  return /^b(lack)?$/i.test(text) ? 'black' : text;
}

/** A card's fields, from JSON or a spreadsheet, as `checkDeck` expects them. */
export function tidyCard({ id, color, points, reward, rows }: Partial<CardFields>): CardFields {
  return {
    id: typeof id === 'number' ? String(id) : id,
    color: tidy(color, asColor),
    points: tidy(points, asNumber),
    reward: tidy(reward, (text) => text.toUpperCase()),
    rows: Array.isArray(rows) ? rows.map((row) => tidy(row, (text) => text.replace(/\s/g, ''))) : rows,
  };
}
