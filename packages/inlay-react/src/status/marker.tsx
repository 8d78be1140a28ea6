import type { RelaySide } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';

/** One of Relay's two markers. It points to its side, so that the two differ by more than colour. */
export function Marker({ side }: { readonly side: RelaySide }): ReactNode {
  const t = useTranslate();
  return (
    <svg
      className="inlay-marker"
      data-side={side}
      viewBox="0 0 20 20"
      role="img"
      aria-label={t('{side, select, left {Left} other {Right}} marker', { side })}
    >
      <circle cx="10" cy="10" r="10" />
      <path d={side === 'left' ? 'M12.5 5v10l-8-5z' : 'M7.5 5v10l8-5z'} />
    </svg>
  );
}
