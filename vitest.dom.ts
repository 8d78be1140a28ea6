import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { catalogs } from './vite.catalogs.js';

// For the workspaces with component tests. Globals let Testing Library clean up after each test by itself.
const config: ViteUserConfig = defineConfig({
  plugins: [catalogs()],
  test: {
    environment: 'jsdom',
    globals: true,
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: [`${import.meta.dirname}/vitest.dom-setup.ts`],
  },
});

export default config;
