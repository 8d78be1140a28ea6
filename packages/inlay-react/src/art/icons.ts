/** The paths of the icons that only Inlay has. */
export const INLAY_ICONS = {
  rotate: 'M19 13a7 7 0 11-2.5-6L19 9m0-5v5h-5',
  flip: 'M12 3v18M8.5 7L3 17h5.5zm7 0L21 17h-5.5z',
  takeBack: 'M12 4v10m-4-4l4 4 4-4M4 15v4h16v-4',
  restore: 'M12 15V5M8 9l4-4 4 4M4 15v4h16v-4',
  recycle: 'M4 11V10a3 3 0 013-3h12m-3-3l3 3-3 3m4 3v1a3 3 0 01-3 3H5m3 3l-3-3 3-3',
  master: 'M4.5 4.5h6v6h-6zm9 0h6v6h-6zm-9 9h6v6h-6zm9 0h6v6h-6z',
  pass: 'M6 6l8 6-8 6zm12 0v12',
  finish: 'M6 21V4h12l-3 4.5 3 4.5H6',
  wait: 'M6.5 4h11m-11 16h11M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16',
  lock: 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 017 0v3',
} as const;
