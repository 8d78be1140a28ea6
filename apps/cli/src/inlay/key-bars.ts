import type { ActionType, ActionZonesState } from '@turnsmith/core';
import type { InlayActionConstructors } from '@turnsmith/inlay';
import { hints, type Key, type KeyHint } from '../terminal/keys.js';

export type InlayAction = keyof InlayActionConstructors;

/** The labels are shorter than the constructors' own, so that all fit in 80 columns. */
export const ACTION_KEYS: readonly {
  readonly key: Key;
  readonly type: InlayAction;
  readonly label: string;
}[] = [
  { key: 't', type: 'takePuzzle', label: 'Take puzzle' },
  { key: 'p', type: 'place', label: 'Place' },
  { key: 'g', type: 'takePiece', label: 'Get piece' },
  { key: 'x', type: 'exchangePiece', label: 'Exchange' },
  { key: 'c', type: 'recycle', label: 'Recycle' },
  { key: 'm', type: 'master', label: 'Master' },
  { key: 's', type: 'pass', label: 'Pass' },
  { key: 'e', type: 'endFinishingTouches', label: 'Finish' },
];

export function actionBar({ buttons }: ActionZonesState, isFinishing: boolean): KeyHint[] {
  return ACTION_KEYS.filter(
    ({ type }) => type === 'place' || (type === 'endFinishingTouches') === isFinishing,
  ).map(({ key, type, label }) => {
    const { enabled, pressed } = buttons.find((button) => button.type === type)!;
    return { key, label, state: pressed ? 'pressed' : enabled ? undefined : 'disabled' };
  });
}

export const WATCHING_KEYS: readonly KeyHint[] = hints(
  ['v', 'boards'],
  ['l', 'log'],
  ['?', 'help'],
  ['q', 'quit'],
);

export function draftKeys(type: ActionType<InlayActionConstructors> | null, isHolding: boolean): KeyHint[] {
  const usual = hints(['Esc', 'cancel'], ['h', 'hint'], ['?', 'help']);
  switch (type) {
    case null:
      return [...hints(['1-9', 'pick up a piece'], ['h', 'hint'], ['u', 'undo']), ...WATCHING_KEYS];
    case 'place':
    case 'master':
      return isHolding
        ? hints(
            ['←↑↓→', 'move'],
            ['r', 'rotate'],
            ['f', 'flip'],
            ['Tab', 'next fit'],
            ['n', 'next puzzle'],
            ['Space', 'leave it'],
          )
        : [...hints(['1-9', 'pick up a piece'], ['Bksp', 'take one back']), ...usual];
    case 'takePuzzle':
      return [...hints(['←↑↓→', 'choose a puzzle or a deck']), ...usual];
    case 'recycle':
      return [...hints(['←↑↓→', 'choose a card'], ['Space', 'make it next in order']), ...usual];
    case 'exchangePiece':
      return [...hints(['1-9 ←→', 'choose a piece'], ['↑↓', 'give or take']), ...usual];
    case 'takePiece':
      return [...hints(['1-9 ←→', 'choose a piece']), ...usual];
    case 'reward':
      return hints(['1-9 ←→', 'choose a piece'], ['h', 'hint'], ['u', 'undo'], ['?', 'help']);
    case 'pass':
      return [...hints(['←→', 'one action, or the rest of the turn']), ...usual];
    case 'endFinishingTouches':
      return usual;
  }
}
