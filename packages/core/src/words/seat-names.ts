import type { SeatInfo } from '../records/record-data.js';
import type { Translate } from './phrase.js';

/**
 * A seat's name as it is shown. What a person typed stays as it is. The names that an app gives, such as “You”,
 * “Player 2” and “Easy bot 2”, are stored in English, and translated here.
 */
export function nameOfSeat(t: Translate, seat: number, who: Partial<SeatInfo> | null | undefined): string {
  const { name = `Player ${seat + 1}`, bot } = who ?? {};
  if (name === 'You') return t('You');
  const [, label = name, number] = /^(.+) (\d+)$/.exec(name) ?? [];
  if (label === 'Player' && number) return t('Player {number}', { number });
  if (bot === undefined) return name;
  return number ? `${t(label)} ${number}` : t(label);
}

/** The seats' names for the lines of one entry of a log, in which a bot's move must not read as its person's. */
export function namesInEntry(
  t: Translate,
  { seat, isByStandIn }: { readonly seat: number; readonly isByStandIn?: boolean },
  names: readonly string[],
): readonly string[] {
  return isByStandIn ? names.with(seat, t('{name}’s bot', { name: names[seat]! })) : names;
}
