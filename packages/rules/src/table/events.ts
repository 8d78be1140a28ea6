import { english, nameOfSeat, type Translate } from '@turnsmith/core';
import { isUncounted } from '../state/knowledge.js';
import type { Layout, SpotName } from '../zones/layout.js';
import { unknowns, type Face, type Owned } from '../zones/pieces.js';

/** What a line of the log or a refusal names. The value named `seat` is a seat, and any other seat is `{ seat }`. */
export type LineValues = Readonly<
  Record<string, Face | boolean | readonly Face[] | { readonly seat: number }>
>;

/** Pieces have gone from one spot to another. */
export interface MovedEvent {
  readonly type: 'moved';
  /** `null` for pieces that were added to the table. */
  readonly from: SpotName | null;
  /** `null` for pieces that were removed from it. */
  readonly to: SpotName | null;
  /** `UNKNOWN` for each that the seat did not see, and none if it did not see how many. */
  readonly pieces: readonly (Face | Owned)[];
  /** Before `filterEvent`: the seats that saw them, if not everyone did. */
  readonly seenBy?: readonly number[];
}

/** What happened in a game from `defineRules`. */
export type RulesEvent =
  | MovedEvent
  | { readonly type: 'shuffled'; readonly at: SpotName }
  | {
      readonly type: 'shown';
      readonly at: SpotName;
      /** None for a seat that was not shown them. */
      readonly pieces: readonly Face[];
      readonly seenBy?: readonly number[];
    }
  | LogLine;

/** A line for the log. Its text stays apart from its values, so that it can be translated. */
export interface LogLine {
  readonly type: 'line';
  /** Such as `'{seat} played {card}.'`. */
  readonly text: string;
  readonly values: LineValues;
}

/** The names of a text's placeholders. In a plural or a select a case may look like one, so there only `known` ones count. */
export function placeholdersOf(text: string, known: readonly string[]): string[] {
  const names = Array.from(text.matchAll(/\{(\w+)[,}]/g), (match) => match[1]!);
  return /\{\w+, *(plural|select)/.test(text) ? names.filter((name) => known.includes(name)) : names;
}

function seatIn(name: string, value: LineValues[string]): number | undefined {
  if (typeof value === 'object') return 'seat' in value ? value.seat : undefined;
  return name === 'seat' && typeof value === 'number' ? value : undefined;
}

/**
 * A line with the seats' names in it.
 * @example
 * wordLine({ text: '{seat} played {card}.', values: { seat: 1, card: 'QS' } }, names);
 */
export function wordLine(
  line: Pick<LogLine, 'text' | 'values'>,
  names: readonly string[] = [],
  t: Translate = english,
): string {
  const values = Object.entries(line.values).map(([name, value]) => {
    const seat = seatIn(name, value);
    if (seat !== undefined) return [name, names[seat] ?? nameOfSeat(t, seat, null)] as const;
    if (Array.isArray(value)) return [name, value.join(', ')] as const;
    return [name, typeof value === 'number' ? value : String(value as Face)] as const;
  });
  return t(line.text, Object.fromEntries(values));
}

export function eventAsSeenBy(layout: Layout, event: RulesEvent, seat: number): RulesEvent {
  if (!('seenBy' in event)) return event;
  const { seenBy, ...told } = event;
  if (seenBy!.includes(seat)) return told;
  const isCounted =
    told.type === 'moved' && !isUncounted(layout.zoneNamed(told.from![0]), layout.zoneNamed(told.to![0]));
  return { ...told, pieces: isCounted ? unknowns(told.pieces.length) : [] };
}

/** Whether an event is meant to tell more than a view keeps: who was shown a spot, or which seats a line names. */
export function isMeantToTell(event: RulesEvent): boolean {
  if (event.type !== 'line') return event.type === 'shown';
  return Object.entries(event.values).every(([name, value]) => seatIn(name, value) !== undefined);
}
