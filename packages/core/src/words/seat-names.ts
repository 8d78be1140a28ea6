import type { SeatInfo } from '../records/record-data.js';
import { phrase, type Phrase, type Translate } from './phrase.js';

/** A seat's name as a value of a phrase that is worded later, such as a save's summary. See `nameOfSeat`. */
export function phraseOfSeat(seat: number, who: Partial<SeatInfo> | null | undefined): string | Phrase {
  const { name = `Player ${seat + 1}`, bot } = who ?? {};
  if (name === 'You') return phrase('You');
  const [, label = name, number] = /^(.+) (\d+)$/.exec(name) ?? [];
  if (label === 'Player' && number) return phrase('Player {number}', { number });
  if (bot === undefined) return name;
  return number ? phrase('{bot} {number}', { bot: phrase(label), number }) : phrase(label);
}

/**
 * A seat's name as it is shown. What a person typed stays as it is. The names that an app gives, such as “You”,
 * “Player 2” and “Easy bot 2”, are stored in English, and translated here.
 */
export function nameOfSeat(t: Translate, seat: number, who: Partial<SeatInfo> | null | undefined): string {
  const name = phraseOfSeat(seat, who);
  return typeof name === 'string' ? name : t(name);
}

/** The seats' names for the lines of one entry of a log, in which a bot's move must not read as its person's. */
export function namesInEntry(
  t: Translate,
  { seat, isByStandIn }: { readonly seat: number; readonly isByStandIn?: boolean },
  names: readonly string[],
): readonly string[] {
  return isByStandIn ? names.with(seat, t('{name}’s bot', { name: names[seat]! })) : names;
}
