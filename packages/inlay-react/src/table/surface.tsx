import { useLanguage, useTranslate } from '@turnsmith/react';
import { TableRoot } from '@turnsmith/table';
import { useEffect, useMemo, useRef, type MouseEvent, type ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { Carried } from '../hand/carried.js';
import { Hand } from '../hand/hand.js';
import { Pointer } from '../hand/pointer.js';
import { useManager } from '../hooks.js';
import { useMouseShortcuts } from './mouse-shortcuts.js';
import { clearStaleNotices, type Notice } from './notice.js';
import type { InlayTableOptions } from './props.js';
import { SurfaceContext } from './surface-context.js';

type SurfaceProps = Pick<InlayTableOptions, 'theme' | 'animationSpeed' | 'label' | 'className' | 'children'>;

/** The table's root element, with the hand and the pointer that its zones share. */
export function Surface(props: SurfaceProps): ReactNode {
  const t = useTranslate();
  const { theme = 'auto', animationSpeed = 'normal', label = t('Inlay table'), className, children } = props;
  const manager = useManager();
  const root = useRef<HTMLElement>(null);
  const parts = useMemo(() => {
    const hand = new Hand(manager);
    return { root, hand, pointer: new Pointer(root, hand), notice: createStore<Notice | null>(() => null) };
  }, [manager]);
  const { hand, pointer, notice } = parts;

  useMouseShortcuts(root, hand);
  useEffect(() => clearStaleNotices(manager, notice), [manager, notice]);
  useEffect(() => {
    // Safari lets a drag cancel a touch's moves only if a listener was there when the touch began.
    const element = root.current!;
    const listener = (): void => {};
    element.addEventListener('touchmove', listener, { passive: false });
    return () => {
      element.removeEventListener('touchmove', listener);
      pointer.release();
    };
  }, [pointer]);

  // The styles make room for words that are longer than the English ones.
  const { language } = useLanguage();

  function onClickCapture(event: MouseEvent): void {
    if (pointer.dragged && event.detail > 0) event.stopPropagation();
  }

  return (
    <SurfaceContext value={parts}>
      <TableRoot
        ref={root}
        className={className ? `inlay inlay-table ${className}` : 'inlay inlay-table'}
        lang={language}
        theme={theme}
        speed={animationSpeed}
        aria-label={label}
        layoutAttribute="data-close-up"
        onRefused={(text) => notice.setState({ kind: 'refusal', text }, true)}
        onPointerDownCapture={(event) => pointer.notePress(event)}
        onPointerMove={(event) => pointer.hover(event)}
        onPointerLeave={() => pointer.rest()}
        onClickCapture={onClickCapture}
      >
        <div className="inlay-frame">{children}</div>
        <Carried />
      </TableRoot>
    </SurfaceContext>
  );
}
