import { useEffect, useRef, type RefObject } from 'react';

/** Names the tab after a page, and gives the page the focus that the last one took with it. */
export function useArrival(title: string): RefObject<HTMLElement | null> {
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = title ? `${title} · Turnsmith` : 'Turnsmith';
    if (document.activeElement === document.body) page.current?.focus({ preventScroll: true });
  }, [title]);
  return page;
}
