import type { ReactNode } from 'react';
import { usePlan } from '../context.js';

const KEYS = {
  'Tab, arrows': 'Go to a zone, and to a piece in it',
  N: 'The next piece or place that glows',
  'Enter, Space': 'Pick it, or put it back',
  C: 'Confirm',
  Escape: 'Cancel',
  'Ctrl+Z': 'Undo',
};

export function Help(): ReactNode {
  const { help } = usePlan();
  return (
    <div className="tk-help" role="region" aria-label="Rules and keys" tabIndex={0}>
      {typeof help === 'string'
        ? help.split(/\n\s*\n/).map((paragraph) => <p key={paragraph}>{paragraph}</p>)
        : help}
      <p>What you can pick glows. Tap it, or drag it to where it should go.</p>
      <dl>
        {Object.entries(KEYS).map(([key, meaning]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
