import { useTranslate } from '@turnsmith/react';
import { useEffect, useRef, type RefObject } from 'react';
import { useServices } from './services.js';

/** Names the tab after a page, and gives the page the focus that the last one took with it. */
export function useArrival(title: string): RefObject<HTMLElement | null> {
  const t = useTranslate();
  const page = useRef<HTMLElement>(null);
  const app = t(useServices().options.title);
  useEffect(() => {
    document.title = title && title !== app ? `${title} · ${app}` : app;
    if (document.activeElement === document.body) page.current?.focus({ preventScroll: true });
  }, [title, app]);
  return page;
}
