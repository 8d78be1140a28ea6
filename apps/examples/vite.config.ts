import { defineConfig } from 'vitest/config';
import { catalogs } from '../../vite.catalogs.js';

export default defineConfig({
  // Inside this repository, `turnsmith` is its source. A project that installs the package needs no such line.
  resolve: { tsconfigPaths: true },
  plugins: [catalogs()],
  define: {
    __VUE_OPTIONS_API__: false,
    __VUE_PROD_DEVTOOLS__: false,
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
  },
  test: { environment: 'jsdom', globals: true },
});
