import type { ReactNode } from 'react';

const PATHS = {
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6.5 6.5l11 11m0-11l-11 11',
  undo: 'M9 5L4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 010 9.5H11',
  redo: 'M15 5l4.5 4.5L15 14m4-4.5H9.5a4.75 4.75 0 000 9.5H13',
  rotate: 'M19 13a7 7 0 11-2.5-6L19 9m0-5v5h-5',
  flip: 'M12 3v18M8.5 7L3 17h5.5zm7 0L21 17h-5.5z',
  takeBack: 'M12 4v10m-4-4l4 4 4-4M4 15v4h16v-4',
  restore: 'M12 15V5M8 9l4-4 4 4M4 15v4h16v-4',
  recycle: 'M4 11V10a3 3 0 013-3h12m-3-3l3 3-3 3m4 3v1a3 3 0 01-3 3H5m3 3l-3-3 3-3',
  master: 'M4.5 4.5h6v6h-6zm9 0h6v6h-6zm-9 9h6v6h-6zm9 0h6v6h-6z',
  pass: 'M6 6l8 6-8 6zm12 0v12',
  finish: 'M6 21V4h12l-3 4.5 3 4.5H6',
  hint: 'M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0112 0c0 4-3.5 4.5-3.5 7.5z',
  log: 'M9 7h11M9 12h11M9 17h11M4.5 7h.01m0 5h.01m0 5h.01',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2m0 3h.01',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12',
  mute: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zm12 0l5 5m0-5l-5 5',
  wait: 'M6.5 4h11m-11 16h11M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16',
  lock: 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 017 0v3',
  scores: 'M6 20v-7m6 7V5m6 15V10',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="inlay-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
