import { createRoot } from 'react-dom/client';
import { runApp } from './app/run-app.js';
import { workOffline } from './offline/service-worker.js';
import { createSaveStore } from './saves/carry-over.js';
import { createSettingsStore } from './settings/settings.js';
import { followTheme } from './settings/theme.js';
import './styles/index.css';

const settings = createSettingsStore();
followTheme(settings);
void runApp(createRoot(document.getElementById('root')!), { settings, saves: createSaveStore() }).then(
  workOffline,
);
