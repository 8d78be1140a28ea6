import type { ReactNode } from 'react';

const SHORTCUTS: readonly (readonly [keys: readonly string[], effect: string])[] = [
  [['Tab'], 'Next control'],
  [['←', '↑', '↓', '→'], 'Next card, piece or cell'],
  [['Enter'], 'Choose, pick up or put down'],
  [['1–9'], 'Pick up a piece, smallest first'],
  [['R'], 'Rotate (with Shift, the other way)'],
  [['F'], 'Flip'],
  [['Backspace'], 'Take back the last piece'],
  [['B'], 'Restore pieces that you drafted and did not play'],
  [['C'], 'Confirm'],
  [['Esc'], 'Put down, or cancel'],
  [['M'], 'Master'],
  [['P'], 'Pass, or finish'],
  [['H'], 'Hint'],
  [['U'], 'Undo'],
  [['Y'], 'Redo'],
  [['L'], 'Move log'],
  [['?'], 'This help'],
];

export function Shortcuts(): ReactNode {
  return (
    <dl className="inlay-help-keys">
      {SHORTCUTS.map(([keys, effect]) => (
        <div key={effect}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
