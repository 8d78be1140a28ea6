import type { Cell, DelveEvent } from '@turnsmith/delve';
import { useState, type ReactNode } from 'react';
import { MonsterArt } from '../art/creatures.js';
import { TREASURE_ART } from '../art/icons.js';
import { KeyArt } from '../art/things.js';
import { useFeed, useMoveEvents } from '../hooks.js';
import { placeAt } from './geometry.js';

interface Flourish {
  readonly at: Cell;
  readonly motion: 'rise' | 'fall' | 'flash';
  readonly art: ReactNode;
}

/** Each has faded long before this many more have begun. */
const KEPT = 8;

const CLAWS = <path d="M30 14l-14 58M56 12L38 88M82 22L66 80" className="delve-claws" />;

function flourishesOf(event: DelveEvent, hero: Cell): Flourish[] {
  switch (event.type) {
    case 'keyTaken':
      return [{ at: event.at, motion: 'rise', art: <KeyArt /> }];
    case 'treasureTaken':
      return [{ at: hero, motion: 'rise', art: TREASURE_ART[event.treasure] }];
    case 'monsterSlain':
      return [{ at: event.at, motion: 'fall', art: <MonsterArt dazed /> }];
    case 'heroHit':
      return [
        { at: hero, motion: 'flash', art: CLAWS },
        { at: hero, motion: 'rise', art: <g className="delve-lost-life">{TREASURE_ART.life}</g> },
      ];
    default:
      return [];
  }
}

/** Brief animations for what just happened. Undo, resume and jumps in a replay start none. */
export function Flourishes(): ReactNode {
  const feed = useFeed();
  const [shown, setShown] = useState<readonly (Flourish & { id: number })[]>([]);
  useMoveEvents(({ events }) => {
    const fresh = events.flatMap((event) => flourishesOf(event, feed.view().hero));
    if (fresh.length === 0) return;
    setShown((old) => {
      const next = (old.at(-1)?.id ?? 0) + 1;
      return [...old, ...fresh.map((flourish, index) => ({ ...flourish, id: next + index }))].slice(-KEPT);
    });
  });
  return shown.map(({ id, at, motion, art }) => (
    <g key={id} style={{ transform: placeAt(at) }}>
      <g className="delve-flourish" data-motion={motion}>
        {art}
      </g>
    </g>
  ));
}
