import { describeInlayEvent, type InlayPhase } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { useMoveEvents, useView } from '../hooks.js';
import { useNames } from '../names.js';

/** Shows for a few seconds that the game has entered a new phase. The prompt reads the same sentence out. */
export function PhaseBanner(): ReactNode {
  const t = useTranslate();
  const phase = useView((view) => view.phase);
  const names = useNames();
  const [entered, setEntered] = useState<InlayPhase>();
  useMoveEvents(({ events }) => {
    for (const event of events) if (event.type === 'phase') setEntered(event.phase);
  });
  if (entered !== phase || phase === 'finished') return null;
  return (
    <p
      key={phase}
      className="inlay-banner"
      aria-hidden="true"
      onAnimationEnd={({ animationName }) => animationName === 'inlay-banner' && setEntered(undefined)}
    >
      {describeInlayEvent({ type: 'phase', phase }, names, t)}
    </p>
  );
}
