import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';

/** @translate */
const NAMED_KEYS = ['Enter', 'Space', 'Esc', 'Tab', 'Ctrl', 'Shift', 'arrows'];

/**
 * A table's keys, for its help. Each entry is what they do, and the keys with a space between them.
 * @example
 * <KeyList keys={{ Confirm: 'Enter C', Cancel: 'Esc' }} />
 */
export function KeyList({ keys }: { readonly keys: Readonly<Record<string, string>> }): ReactNode {
  const t = useTranslate();
  return (
    <dl className="tk-keys">
      {Object.entries(keys).map(([effect, names]) => (
        <div key={effect}>
          <dt>
            {names.split(' ').map((name) => (
              <kbd key={name} dir="ltr">
                {name.replaceAll(/\w+/g, (word) => (NAMED_KEYS.includes(word) ? t(word) : word))}
              </kbd>
            ))}
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
