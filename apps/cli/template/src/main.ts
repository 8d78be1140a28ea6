import { createShell } from 'turnsmith/shell';
import 'turnsmith/shell/style.css';
import { entry } from './table.js';

const serviceWorker = import.meta.env.PROD ? 'sw.js' : undefined;
createShell({ games: [entry], storageName: 'my-game', serviceWorker }).mount(
  document.getElementById('root')!,
);
