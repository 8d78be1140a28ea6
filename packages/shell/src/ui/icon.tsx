import type { ReactNode } from 'react';

export type IconName =
  | 'back'
  | 'chart'
  | 'chat'
  | 'close'
  | 'download'
  | 'enlarge'
  | 'eye'
  | 'first'
  | 'flag'
  | 'hint'
  | 'home'
  | 'last'
  | 'menu'
  | 'next'
  | 'pause'
  | 'people'
  | 'play'
  | 'previous'
  | 'replay'
  | 'settings'
  | 'trash'
  | 'upload';

const PATHS: Readonly<Record<IconName, string>> = {
  back: 'M19 12H5m6-7-7 7 7 7',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  chat: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z',
  close: 'M6 6l12 12M18 6 6 18',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  enlarge: 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  first: 'M6 6v12M18 6l-7 6 7 6',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  hint: 'M10 21h4M9.5 17.5h5c0-3.5 3.5-4.5 3.5-8.5a6 6 0 0 0-12 0c0 4 3.5 5 3.5 8.5z',
  home: 'M4 11l8-7 8 7M6 10v10h12V10',
  last: 'M18 6v12M6 6l7 6-7 6',
  menu: 'M4 7h16M4 12h16M4 17h16',
  next: 'M9 6l7 6-7 6',
  pause: 'M8 5v14M16 5v14',
  people:
    'M3 20a6 6 0 0 1 12 0M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.8a6 6 0 0 1 3 5.2',
  play: 'M8 5v14l11-7z',
  previous: 'M15 6l-7 6 7 6',
  replay: 'M4 5v5h5M4.5 10A8 8 0 1 1 5 15.5M12 8v4.5l3 1.5',
  settings: 'M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5v5M8.5 14.5v5',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
};

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
