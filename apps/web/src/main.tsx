import { lazy } from 'react';
import { createShell } from 'turnsmith/shell';
import 'turnsmith/shell/style.css';
import './art.css';
import './font.css';
import { GAMES } from './games.js';

createShell({
  games: GAMES,
  pages: {
    tutorial: lazy(async () => ({ default: (await import('./inlay/tutorial-page.js')).TutorialPage })),
    lab: lazy(async () => ({ default: (await import('./delve/lab/lab-page.js')).LabPage })),
  },
  storageName: 'turnsmith',
  title: 'Turnsmith',
  tagline: 'Take your time. It’s your turn.',
  logo: 'icon.svg',
  footer:
    'Inlay has the mechanics of Boardcubator’s Project L. Turnsmith is not affiliated with Boardcubator.',
  translations: { de: () => import('../locales/app/de.po'), es: () => import('../locales/app/es.po') },
  settings: ['sound', 'autoReward'],
  studio: import.meta.env.DEV ? () => import('turnsmith/studio') : undefined,
  serviceWorker: import.meta.env.PROD ? 'sw.js' : undefined,
}).mount(document.getElementById('root')!);
