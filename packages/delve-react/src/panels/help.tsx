import { useState, type ReactNode } from 'react';
import { HeroArt, MonsterArt } from '../art/creatures.js';
import { Glyph, Icon } from '../art/icons.js';
import { THING_ART } from '../art/things.js';
import { Dialog } from './dialog.js';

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

const SHORTCUTS = [
  ['Arrows, WASD', 'Step'],
  ['Enter, C', 'Confirm'],
  ['Space', 'Wait a step'],
  ['E', 'End the turn'],
  ['X', 'Explore'],
  ['P', 'Plan first'],
  ['Backspace', 'Erase a step'],
  ['B', 'Restore a dropped path'],
  ['Esc', 'Clear or stop'],
  ['Z, U', 'Undo'],
  ['Shift+Z, Y', 'Redo'],
];

/** A button that opens the rules and the shortcuts. */
export function Help(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="delve-button delve-quiet"
        aria-label="How to play"
        title="How to play"
        onClick={() => setOpen(true)}
      >
        <Glyph name="help" />
      </button>
      {isOpen && (
        <Dialog title="How to play" onClose={() => setOpen(false)}>
          <ul className="delve-rules">
            {RULES.map(([art, text]) => (
              <li key={text}>
                <Icon>{art}</Icon>
                {text}
              </li>
            ))}
          </ul>
          <dl className="delve-shortcuts">
            {SHORTCUTS.map(([keys, effect]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
