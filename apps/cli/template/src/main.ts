import { createShell } from 'turnsmith/shell';
import 'turnsmith/shell/style.css';
import { entry } from './table.js';

createShell({
  games: [entry],
  storageName: 'my-game',
  translations: import.meta.glob('./locales/*.po'),
  studio: import.meta.env.DEV ? () => import('turnsmith/studio') : undefined,
  serviceWorker: import.meta.env.PROD ? 'sw.js' : undefined,
}).mount(document.getElementById('root')!);
