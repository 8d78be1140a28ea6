import { pieceName, shapeOf, type Shape } from '@turnsmith/inlay';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { CardLayer, shiftOnCard } from '../art/card.js';
import { boundsOf } from '../art/outline.js';
import type { Ghost as Landing, HandState } from '../hand/hand.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { LoosePiece } from './loose-piece.js';

interface GhostProps {
  readonly puzzle: string;
}

/** In milliseconds: how long a dragged piece rests before a screen reader is told whether it fits. */
const REST = 300;

function lookOf(shape: Shape, fits: boolean): string {
  return `${shape.join()} ${fits}`;
}

function landingOn(puzzle: string, { ghost }: HandState): Landing | null {
  return ghost?.puzzle === puzzle ? ghost : null;
}

function slide(pictures: Iterable<HTMLElement>, landing: Landing | null): void {
  const look = landing && lookOf(shapeOf(landing.cells), landing.fits);
  const corner = landing && boundsOf(landing.cells);
  for (const { dataset, style } of pictures)
    style.transform = corner && dataset.look === look ? shiftOnCard(corner.left, corner.top) : '';
}

/** Each way that the held piece can look on this card is drawn once, beside it. A move only slides one of them in. */
function Pictures({ puzzle }: GhostProps): ReactNode {
  const { hand } = useSurface();
  const held = useHand((state) => state.held);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pictures = frame.current!.querySelectorAll<HTMLElement>('[data-look]');
    slide(pictures, landingOn(puzzle, hand.state));
    return hand.store.subscribe((state, before) => {
      const landing = landingOn(puzzle, state);
      if (landing !== landingOn(puzzle, before)) slide(pictures, landing);
    });
  });

  const fitting = held ? hand.fitsOf(held.piece).filter((fit) => fit.puzzle === puzzle) : [];
  const ways = fitting.map(({ cells }) => ({ cells: shapeOf(cells), fits: true }));
  if (held) ways.push({ cells: held.shape, fits: false });
  const looks = new Map(ways.map((way) => [lookOf(way.cells, way.fits), way]));
  return (
    <div ref={frame} className="inlay-ghost">
      {held &&
        Array.from(looks, ([look, way]) => (
          <div key={look} data-look={look}>
            <CardLayer>
              <LoosePiece piece={held.piece} kind="ghost" {...way} />
            </CardLayer>
          </div>
        ))}
    </div>
  );
}

function Commentary({ puzzle }: GhostProps): ReactNode {
  const { hand, pointer } = useSurface();
  const [text, setText] = useState('');
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const say = (): void => {
      const landing = landingOn(puzzle, hand.state);
      setText(
        landing ? `The ${pieceName(landing.piece)} ${landing.fits ? 'fits' : 'does not fit'} here.` : '',
      );
    };
    const stop = hand.store.subscribe(() => {
      clearTimeout(timer);
      if (pointer.isPressed) timer = setTimeout(say, REST);
      else say();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [hand, pointer, puzzle]);
  return (
    <span className="inlay-sr" aria-live="polite">
      {text}
    </span>
  );
}

/** Where on a puzzle the held piece would land, for the eye and for a screen reader. */
export function Ghost({ puzzle }: GhostProps): ReactNode {
  return (
    <>
      <Pictures puzzle={puzzle} />
      <Commentary puzzle={puzzle} />
    </>
  );
}
