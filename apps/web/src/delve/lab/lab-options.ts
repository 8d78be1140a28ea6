import {
  DUNGEON_DEFAULTS,
  type ConnectionStyle,
  type DungeonOptions,
  type RoomKind,
  type RoomMix,
} from 'turnsmith/delve';
import { InputError, phrase } from 'turnsmith';
import { numberIn } from 'turnsmith/shell';

export type Colouring = 'room' | 'distance';

export interface LabOptions extends Required<DungeonOptions> {
  readonly mix: Required<RoomMix>;
  readonly colouring: Colouring;
}

export const SHAPES: readonly (keyof RoomMix)[] = ['diamond', 'round', 'cave', 'winding'];
/** @translate */
export const ROOM_NAMES: Record<RoomKind, string> = {
  diamond: 'Diamond',
  round: 'Round',
  cave: 'Cave',
  winding: 'Winding',
  corridor: 'Corridor',
  drawn: 'Drawn',
};
export const SIDES = { least: 4, most: 200 } as const;
export const MOST_WEIGHT = 10;

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

function choiceIn<Choice extends string>(
  link: URLSearchParams,
  name: string,
  choices: readonly [Choice, Choice],
): Choice {
  const choice = choices.find((candidate) => candidate === (link.get(name) ?? candidate));
  if (choice) return choice;
  throw new InputError(
    'bad-link',
    phrase('“{name}” must be {one} or {other}.', { name, one: choices[0], other: choices[1] }),
  );
}

/** Reads the lab's address. Numbers beyond a control's range are brought to its end. */
export function readLabLink(link: URLSearchParams): LabOptions {
  const side = (name: 'width' | 'height'): number =>
    within(numberIn(link, name) ?? DUNGEON_DEFAULTS[name], SIDES.least, SIDES.most);
  const weight = (shape: keyof RoomMix): number =>
    within(numberIn(link, shape) ?? DUNGEON_DEFAULTS.mix[shape] ?? 0, 0, MOST_WEIGHT);
  return {
    seed: numberIn(link, 'seed') ?? 1,
    width: side('width'),
    height: side('height'),
    mix: {
      diamond: weight('diamond'),
      round: weight('round'),
      cave: weight('cave'),
      winding: weight('winding'),
    },
    connection: choiceIn<ConnectionStyle>(link, 'connection', ['winding', 'corridors']),
    colouring: choiceIn<Colouring>(link, 'colouring', ['room', 'distance']),
  };
}

export function writeLabLink({ mix, ...others }: LabOptions): string {
  const pairs = Object.entries({ page: 'lab', ...others, ...mix });
  return new URLSearchParams(pairs.map(([name, value]) => [name, String(value)])).toString();
}
