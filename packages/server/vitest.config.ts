import { defineConfig } from 'vitest/config';

// `npm test` needs no PostgreSQL. `npm run test:servers` runs faults/, which does.
export default defineConfig({ test: { include: ['src/**/*.test.ts'] } });
