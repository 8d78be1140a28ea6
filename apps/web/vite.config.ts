import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { catalogs } from '../../vite.catalogs.js';

/** With all that these import. A module that another game shares with Inlay belongs here, or it would fetch Inlay for it. */
const SHARED_BY_GAMES =
  /src.main\.tsx|table.src.parts.(?!key-list)|packages.react.src.(buttons|use-game)\.|secure-random/;

const offline = VitePWA({
  // A new version waits until the menu asks for it, or until every tab is closed.
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Turnsmith',
    short_name: 'Turnsmith',
    description: 'Inlay, a game of polyomino puzzles, and Delve, a short dungeon crawl.',
    categories: ['games'],
    background_color: '#f6f0e4',
    theme_color: '#f6f0e4',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
    // Only the language that a person has chosen is fetched, and it is then kept.
    globIgnores: ['**/locales/**'],
    runtimeCaching: [
      {
        urlPattern: /\/locales\/.+\.js$/,
        handler: 'CacheFirst',
        options: { cacheName: 'locales', expiration: { maxEntries: 200 } },
      },
    ],
    // Every page of the app is index.html with a query. Any other address, such as api/…, is the server's.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative paths, so that the built app works in any folder of any static host.
  base: './',
  resolve: {
    // Inside this repository, `turnsmith` is its source.
    tsconfigPaths: true,
    // RxJS otherwise comes compiled for ES5.
    conditions: ['es2015', ...defaultClientConditions],
  },
  plugins: [react(), catalogs(), offline],
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    // The list of what to preload would cost every first visit more than it saves the smaller pages.
    modulePreload: false,
    rolldownOptions: {
      // The cipher's module makes its Poly1305 with these, which nothing here uses.
      treeshake: { manualPureFunctions: ['wrapConstructorWithKey', '_poly1305_aead'] },
      output: {
        // Many small files compress worse than two, and a link to Inlay has a budget.
        codeSplitting: {
          groups: [
            { name: 'app', test: SHARED_BY_GAMES, priority: 1 },
            { name: 'inlay', test: /src.inlay.entry/ },
          ],
        },
      },
    },
  },
});
