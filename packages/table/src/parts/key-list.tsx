import type { ReactNode } from 'react';

/**
 * A table's keys, for its help. Each entry is what they do, and the keys with a space between them.
 * @example
 * <KeyList keys={{ Confirm: 'Enter C', Cancel: 'Esc' }} />
 */
export function KeyList({ keys }: { readonly keys: Readonly<Record<string, string>> }): ReactNode {
  return (
    <dl className="tk-keys">
      {Object.entries(keys).map(([effect, names]) => (
        <div key={effect}>
          <dt>
            {names.split(' ').map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
