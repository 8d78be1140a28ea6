import { useTranslate } from '@turnsmith/react';
import { KeyList, Sheet } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { HeroArt, MonsterArt } from '../art/creatures.js';
import { Icon } from '../art/icons.js';
import { THING_ART } from '../art/things.js';

/** @translate */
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

/** The rules and the keys. */
export function Help({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const keys = {
    [t('Step')]: `${t('Arrows')} WASD`,
    [t('Confirm')]: 'Enter C',
    [t('Wait a step')]: 'Space',
    [t('End the turn')]: 'E',
    [t('Explore')]: 'X',
    [t('Plan first')]: 'P',
    [t('Erase a step')]: t('Backspace'),
    [t('Restore a dropped path')]: 'B',
    [t('Clear or stop')]: 'Esc',
    [t('Undo')]: 'Z U',
    [t('Redo')]: 'Shift+Z Y',
  };
  return (
    <Sheet title={t('How to play')} onClose={onClose}>
      <ul className="delve-rules">
        {RULES.map(([art, text]) => (
          <li key={text}>
            <Icon>{art}</Icon>
            {t(text)}
          </li>
        ))}
      </ul>
      <KeyList keys={keys} />
    </Sheet>
  );
}
