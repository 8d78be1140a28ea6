import { defineConfig } from 'vitest/config';

// Inside this repository, `turnsmith` is its source. A project that installs the package needs no such line.
export default defineConfig({ resolve: { tsconfigPaths: true } });
