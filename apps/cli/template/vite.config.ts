import react from '@vitejs/plugin-react';
import { turnsmith } from 'turnsmith/vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

// Caches every file of the built app for offline use, and leaves every other address to the server.
const offline = VitePWA({
  injectRegister: false,
  manifest: { name: 'Windowbox', icons: [{ src: 'icon.svg', sizes: 'any' }] },
  workbox: {
    globPatterns: ['**/*'],
    // Only the language that a person has chosen is fetched, and it is then kept.
    globIgnores: ['**/locales/**'],
    runtimeCaching: [
      {
        urlPattern: /\/locales\/.+\.js$/,
        handler: 'CacheFirst',
        options: { cacheName: 'locales', expiration: { maxEntries: 200 } },
      },
    ],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
  },
});

export default defineConfig({
  base: './',
  plugins: [react(), turnsmith(), offline],
  test: { environment: 'jsdom', globals: true },
});
