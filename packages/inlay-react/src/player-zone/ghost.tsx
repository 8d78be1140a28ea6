import type { Translate } from '@turnsmith/core';
import { pieceName, shapeOf, type Shape } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { createElement, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { CardLayer, shiftOnCard } from '../art/card.js';
import { boundsOf } from '../art/outline.js';
import type { Ghost as Landing } from '../hand/hand.js';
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

function landingOn(puzzle: string, ghost: Landing | null): Landing | null {
  return ghost?.puzzle === puzzle ? ghost : null;
}

/** Returns a function that slides the right picture to a landing, and the one before it out of sight. */
function sliderOf(frame: HTMLElement): (landing: Landing | null) => void {
  const pictures = [...frame.querySelectorAll<HTMLElement>('[data-look]')];
  const styles = new Map(pictures.map(({ dataset, style }) => [dataset.look, style]));
  let shown = pictures.find(({ style }) => style.transform)?.style;
  return (landing) => {
    const next = landing ? styles.get(lookOf(shapeOf(landing.cells), landing.fits)) : undefined;
    if (shown && shown !== next) shown.transform = '';
    shown = next;
    if (!landing || !next) return;
    const { left, top } = boundsOf(landing.cells);
    next.transform = shiftOnCard(left, top);
  };
}

/** Each way that the held piece can look on this card is drawn once, beside it. A move only slides one of them in. */
function Pictures({ puzzle }: GhostProps): ReactNode {
  const { hand } = useSurface();
  const held = useHand((state) => state.held);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const slide = sliderOf(frame.current!);
    slide(landingOn(puzzle, hand.ghost.getState()));
    return hand.ghost.subscribe((ghost, before) => {
      const landing = landingOn(puzzle, ghost);
      if (landing !== landingOn(puzzle, before)) slide(landing);
    });
  });

  const fitting = held ? hand.fitsOf(held.piece).filter((fit) => fit.puzzle === puzzle) : [];
  const ways = fitting.map(({ cells }) => ({ cells: shapeOf(cells), fits: true }));
  if (held) ways.push({ cells: held.shape, fits: false });
  const looks = new Map(ways.map((way) => [lookOf(way.cells, way.fits), way]));
  return (
    <div ref={frame} className="inlay-ghost">
      {held &&
        Array.from(looks, ([look, way]) =>
          // A tag that no page styles needs no reset, which would make each slide's style slower to work out.
          createElement(
            'inlay-picture',
            { key: look, 'data-look': look },
            <CardLayer>
              <LoosePiece piece={held.piece} kind="ghost" {...way} />
            </CardLayer>,
          ),
        )}
    </div>
  );
}

function wordsFor(t: Translate, landing: Landing | null): string {
  if (!landing) return '';
  return t(landing.fits ? 'The {piece} fits here.' : 'The {piece} does not fit here.', {
    piece: t(pieceName(landing.piece)),
  });
}

function Commentary({ puzzle }: GhostProps): ReactNode {
  const t = useTranslate();
  const { hand, pointer } = useSurface();
  const [text, setText] = useState('');
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let said = '';
    const say = (): void => {
      said = wordsFor(t, landingOn(puzzle, hand.ghost.getState()));
      setText(said);
    };
    // New words mean a new layout, which a piece that is still on its way would wait for.
    const sayAtRest = (): void => {
      const { position } = pointer;
      timer = setTimeout(() => (pointer.isPressed && pointer.hasLeft(position) ? sayAtRest() : say()), REST);
    };
    const stop = hand.ghost.subscribe((ghost, before) => {
      const landing = landingOn(puzzle, ghost);
      if (pointer.isPressed && landing === landingOn(puzzle, before)) return;
      clearTimeout(timer);
      if (!pointer.isPressed) say();
      else if (wordsFor(t, landing) !== said) sayAtRest();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [t, hand, pointer, puzzle]);
  return (
    <span className="tk-unseen" aria-live="polite">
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
