import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { dir: import.meta.dirname, fileParallelism: false, testTimeout: 400_000, hookTimeout: 120_000 },
});
