import type { ReactNode } from 'react';

/** A name that is cut short keeps its last number or letter, which often is all that tells two apart. */
export function Name({ name }: { readonly name: string }): ReactNode {
  const [tail = ''] = /\s\S{1,2}$/u.exec(name) ?? [];
  return (
    <span className="inlay-player-name">
      <span>{name.slice(0, name.length - tail.length)}</span>
      <span>{tail}</span>
    </span>
  );
}
