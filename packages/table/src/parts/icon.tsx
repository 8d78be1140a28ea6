import type { ReactNode } from 'react';

type IconName = 'check' | 'close' | 'undo' | 'redo' | 'hint' | 'log' | 'help' | 'sound' | 'mute' | 'scores';

/** Ready paths for `Icon`, `IconButton` and `Tool`. */
export const ICONS: Readonly<Record<IconName, string>> = {
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6.5 6.5l11 11m0-11l-11 11',
  undo: 'M9 5L4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 010 9.5H11',
  redo: 'M15 5l4.5 4.5L15 14m4-4.5H9.5a4.75 4.75 0 000 9.5H13',
  hint: 'M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0112 0c0 4-3.5 4.5-3.5 7.5z',
  log: 'M9 7h11M9 12h11M9 17h11M4.5 7h.01m0 5h.01m0 5h.01',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2m0 3h.01',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12',
  mute: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zm12 0l5 5m0-5l-5 5',
  scores: 'M6 20v-7m6 7V5m6 15V10',
};

/** A line drawing in the colour of its text. `path` is SVG path data in a box of 24 by 24. */
export function Icon({ path }: { readonly path: string }): ReactNode {
  return (
    <svg className="tk-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
