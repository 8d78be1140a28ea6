import { KeyList, Sheet } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { HeroArt, MonsterArt } from '../art/creatures.js';
import { Icon } from '../art/icons.js';
import { THING_ART } from '../art/things.js';

const RULES: readonly (readonly [ReactNode, string])[] = [
  [
    THING_ART.goal,
    'Reach the stairs to win. They stand in the middle of a large round hall, far from where you start.',
  ],
  [
    <HeroArt key="hero" />,
    'Take up to three steps a turn. With no monster in sight you walk at once; otherwise you plan a path and confirm it.',
  ],
  [
    <MonsterArt key="monster" />,
    'Step on a monster to slay it. After your turn each one moves a tile, and takes a life if you stopped right beside it. A warning sign marks those tiles; diagonals are safe.',
  ],
  [
    THING_ART.closedChest,
    'A key opens a chest, for a life, a longer stride, a wider light or gold. Monsters cannot cross chests.',
  ],
];

const KEYS = {
  Step: 'Arrows WASD',
  Confirm: 'Enter C',
  'Wait a step': 'Space',
  'End the turn': 'E',
  Explore: 'X',
  'Plan first': 'P',
  'Erase a step': 'Backspace',
  'Restore a dropped path': 'B',
  'Clear or stop': 'Esc',
  Undo: 'Z U',
  Redo: 'Shift+Z Y',
};

/** The rules and the keys. */
export function Help({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Sheet title="How to play" onClose={onClose}>
      <ul className="delve-rules">
        {RULES.map(([art, text]) => (
          <li key={text}>
            <Icon>{art}</Icon>
            {text}
          </li>
        ))}
      </ul>
      <KeyList keys={KEYS} />
    </Sheet>
  );
}
