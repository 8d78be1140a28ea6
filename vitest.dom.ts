import { defineConfig, type ViteUserConfig } from 'vitest/config';

// For the workspaces with component tests. Globals let Testing Library clean up after each test by itself.
const config: ViteUserConfig = defineConfig({
  test: {
    environment: 'jsdom',
    globals: true,
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: [`${import.meta.dirname}/vitest.dom-setup.ts`],
  },
});

export default config;
