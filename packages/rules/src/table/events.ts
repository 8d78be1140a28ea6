import { isUncounted } from '../state/knowledge.js';
import type { Layout, SpotName } from '../zones/layout.js';
import { unknowns, type Face, type Owned } from '../zones/pieces.js';

/** What a line of the log or a refusal names. */
export type LineValues = Readonly<Record<string, Face | boolean | readonly Face[]>>;

/** What happened in a game from `defineRules`. */
export type RulesEvent =
  | {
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
  /** Such as `'{seat} plays {card}.'`. */
  readonly text: string;
  /** Those named `seat` and `rival` are seats. */
  readonly values: LineValues;
}

const PLACEHOLDER = /\{(\w+)\}/g;

export function placeholdersOf(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map((match) => match[1]!);
}

/**
 * A line in English, with the seats' names in it.
 * @example
 * wordLine({ text: '{seat} plays {card}.', values: { seat: 1, card: 'QS' } }, ['Ann', 'Bo']); // Bo plays QS.
 */
export function wordLine(line: Pick<LogLine, 'text' | 'values'>, names: readonly string[] = []): string {
  return line.text.replace(PLACEHOLDER, (placeholder, name: string) => {
    const value = Object.hasOwn(line.values, name) ? line.values[name]! : placeholder;
    if (typeof value === 'object') return value.join(', ');
    const isSeat = typeof value === 'number' && (name === 'seat' || name === 'rival');
    return isSeat ? (names[value] ?? `Player ${value + 1}`) : String(value);
  });
}

export function eventAsSeenBy(layout: Layout, event: RulesEvent, seat: number): RulesEvent {
  if (!('seenBy' in event)) return event;
  const { seenBy, ...told } = event;
  if (seenBy!.includes(seat)) return told;
  const isCounted =
    told.type === 'moved' && !isUncounted(layout.zoneNamed(told.from![0]), layout.zoneNamed(told.to![0]));
  return { ...told, pieces: isCounted ? unknowns(told.pieces.length) : [] };
}
