import type { ReactNode } from 'react';
import { draftedPlacements } from '../hand/use-placing.js';
import { useActionState, useView } from '../hooks.js';
import { flag } from './spots.js';
import { useHand } from './surface-context.js';

/** The grid that holds the zones. It takes them as children, so that a change of layout renders none of them. */
export function ZoneGrid({ children }: { readonly children: ReactNode }): ReactNode {
  const seats = useView(({ players }) => players.length);
  const isPlacing = useActionState((state) => draftedPlacements(state).length > 0);
  const isCloseUp = useHand(({ closeUp, held }) => closeUp && (held !== null || isPlacing));
  return (
    <div className="inlay-zones" data-seats={seats} data-close-up={flag(isCloseUp)}>
      {children}
    </div>
  );
}
