import type { ReactNode } from 'react';
import { partText } from './json-text.js';

type Parts = Readonly<Record<string, unknown>>;

/** The names of the parts that are not the same in all of `others`. */
export function differingParts(parts: Parts, others: readonly Parts[]): string[] {
  return Object.keys(parts).filter((name) =>
    others.some((other) => JSON.stringify(other[name]) !== JSON.stringify(parts[name])),
  );
}

interface PartListProps {
  readonly parts: readonly (readonly [name: string, part: unknown])[];
  readonly marked: readonly string[];
  /** What a mark means. */
  readonly meaning: string;
}

export function PartList({ parts, marked, meaning }: PartListProps): ReactNode {
  return (
    <dl>
      {parts.map(([name, part]) => (
        <div key={name}>
          <dt>{marked.includes(name) ? <mark title={meaning}>{name}</mark> : name}</dt>
          <dd>
            <code>{partText(part)}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}
